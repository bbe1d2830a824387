#include "game/rules/items/inventory_letters.hpp"

namespace game::rules {
namespace {

int next_free_letter(int last_letter, const std::vector<int>& used) {
    constexpr int alphabet = 26;
    const auto is_free = [&](int letter) { return std::ranges::count(used, letter) == 0; };
    for (int step = 0; step < alphabet; ++step) {
        if (const int letter = (last_letter + step) % alphabet + 1; is_free(letter)) {
            return letter;
        }
    }
    int letter = alphabet + 1;
    while (!is_free(letter)) {
        ++letter;
    }
    return letter;
}

} // namespace

void assign_inventory_letters(ecs::View<PlayerVisibleId, ecs::With<Item>> items, ecs::Tree tree,
                              const RunState& run, PlayerMemory& memory) {
    std::vector<int> used;
    std::vector<PlayerVisibleId*> unlettered;
    const auto visit = [&](ecs::Entity entity) {
        if (auto* item = items.find<PlayerVisibleId>(entity)) {
            if (item->letter == 0 || std::ranges::count(used, item->letter) > 0) {
                unlettered.push_back(item);
            } else {
                used.push_back(item->letter);
            }
        }
    };
    // A lantern that the player has put on the floor keeps its inventory letter, and so do the lenses in it.
    if (run.lantern && !tree.parent(run.lantern)) {
        visit(run.lantern);
        for (const ecs::Entity lens : tree.children(run.lantern)) {
            visit(lens);
        }
    }
    for (const ecs::Entity carried : tree.descendants(run.player)) {
        visit(carried);
    }
    for (PlayerVisibleId* item : unlettered) {
        item->letter = memory.last_letter = used.emplace_back(next_free_letter(memory.last_letter, used));
    }
}

} // namespace game::rules
