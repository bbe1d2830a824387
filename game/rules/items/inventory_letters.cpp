#include "game/rules/items/inventory_letters.hpp"

namespace game::rules {
namespace {

constexpr int alphabet = 26;

int next_free_letter(int last_letter, const std::vector<int>& used) {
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

int last_free_letter(const std::vector<int>& used) {
    for (int letter = alphabet; letter > 0; --letter) {
        if (std::ranges::count(used, letter) == 0) {
            return letter;
        }
    }
    return next_free_letter(0, used);
}

} // namespace

void assign_inventory_letters(ecs::View<PlayerVisibleId, ecs::With<Item>> items,
                              ecs::View<ecs::With<Ability>> abilities, ecs::Tree tree, const RunState& run,
                              PlayerMemory& memory) {
    std::vector<int> used;
    std::vector<ecs::Entity> unlettered;
    const auto visit = [&](ecs::Entity entity) {
        if (auto* item = items.find<PlayerVisibleId>(entity)) {
            if (item->letter == 0 || std::ranges::count(used, item->letter) > 0) {
                unlettered.push_back(entity);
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
    for (const ecs::Entity item : unlettered) {
        const int letter =
            abilities.contains(item) ? last_free_letter(used) : next_free_letter(memory.last_letter, used);
        memory.last_letter = abilities.contains(item) ? memory.last_letter : letter;
        items.get<PlayerVisibleId>(item).letter = used.emplace_back(letter);
    }
}

} // namespace game::rules
