#include "game/rules/items/identification.hpp"

#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {

std::vector<UnidentifiedItemKind> assign_item_looks(const Catalog& catalog, std::uint64_t seed) {
    Random random{seed, 0, 3};
    std::map<Ref<SpawnTable>, std::vector<Ref<Prototype>>> unused_looks;
    std::vector<UnidentifiedItemKind> assigned;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Ref<SpawnTable> table = catalog[kind].find<Item>().value_or(Item{}).guise;
        if (!table) {
            continue;
        }
        const auto [looks, is_new_table] = unused_looks.try_emplace(table);
        if (is_new_table) {
            std::ranges::transform(catalog[table].entities, std::back_inserter(looks->second),
                                   [](const auto& entry) { return entry.first; });
            random.shuffle(looks->second);
        }
        // If a table has fewer appearances than there are kinds of item, the remaining kinds start identified.
        if (!looks->second.empty()) {
            assigned.push_back({kind, looks->second.back()});
            looks->second.pop_back();
        }
    }
    return assigned;
}

Ref<Prototype> apparent_kind(const FormulaContext& context, const PlayerMemory& memory, ecs::Entity entity) {
    Ref<Prototype> kind = context.map.kind(entity);
    if (const auto& ai = context.map.catalog[kind].mind; ai && ai->poses_as && context.moods.is_unaware(entity)) {
        const std::optional<Cell> cell = context.creatures.find_cell(entity);
        kind =
            cell && !(context.lighting.reveals && context.lighting.cells[*cell].by_lantern) ? ai->poses_as : kind;
    }
    const auto entry = std::ranges::find(memory.unidentified, kind, &UnidentifiedItemKind::kind);
    return entry != memory.unidentified.end() ? entry->look : kind;
}

bool is_identified(const ecs::World& world, ecs::Entity item) {
    return std::ranges::count(world.resource<PlayerMemory>().unidentified, world.get<PrototypeRef>(item).prototype,
                              &UnidentifiedItemKind::kind) == 0;
}

bool learn_item_kind(PlayerMemory& memory, Ref<Prototype> kind) {
    const auto entry = std::ranges::find(memory.unidentified, kind, &UnidentifiedItemKind::kind);
    if (entry == memory.unidentified.end()) {
        return false;
    }
    for (KnownEntity& remembered : memory.entities) {
        remembered.kind = remembered.kind == entry->look ? kind : remembered.kind;
    }
    memory.unidentified.erase(entry);
    return true;
}

bool identify(ecs::World& world, ecs::Entity item) {
    const bool learned = learn_item_kind(world.resource<PlayerMemory>(), world.get<PrototypeRef>(item).prototype);
    if (learned) {
        world.send(WorldEvent{EventType::identified, player_of(world), player_cell(world), item});
    }
    return learned;
}

bool identify_inventory(ecs::World& world) {
    bool learned = false;
    for (const ecs::Entity item : ecs::Tree{world}.descendants(player_of(world))) {
        learned = identify(world, item) || learned;
    }
    return learned;
}

} // namespace game::rules
