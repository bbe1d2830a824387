#include "game/rules/items/identification.hpp"

namespace game::rules {

std::vector<UnidentifiedKind> assign_item_looks(const Catalog& catalog, std::uint64_t seed) {
    Random random{seed, 0, 3};
    std::map<Ref<SpawnTable>, std::vector<Ref<Prototype>>> decks;
    std::vector<UnidentifiedKind> assigned;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Ref<SpawnTable> table = catalog[kind].find<Item>().value_or(Item{}).guise;
        if (!table) {
            continue;
        }
        const auto [deck, fresh] = decks.try_emplace(table);
        if (fresh) {
            std::ranges::transform(catalog[table].entities, std::back_inserter(deck->second),
                                   [](const auto& entry) { return entry.first; });
            random.shuffle(deck->second);
        }
        // With more kinds than looks, the rest are known from the start.
        if (!deck->second.empty()) {
            assigned.push_back({kind, deck->second.back()});
            deck->second.pop_back();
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
    const auto disguise = std::ranges::find(memory.unidentified, kind, &UnidentifiedKind::kind);
    return disguise != memory.unidentified.end() ? disguise->look : kind;
}

bool is_unidentified(const PlayerMemory& memory, Ref<Prototype> kind) {
    return std::ranges::count(memory.unidentified, kind, &UnidentifiedKind::kind) > 0;
}

bool learn_item_kind(PlayerMemory& memory, Ref<Prototype> kind) {
    const auto disguise = std::ranges::find(memory.unidentified, kind, &UnidentifiedKind::kind);
    if (disguise == memory.unidentified.end()) {
        return false;
    }
    for (KnownEntity& thing : memory.entities) {
        thing.kind = thing.kind == disguise->look ? kind : thing.kind;
    }
    memory.unidentified.erase(disguise);
    return true;
}

bool identify(ecs::Entity item, MapQuery map, CreatureQuery creatures, PlayerMemory& memory,
              ecs::Writer<WorldEvent> world_events) {
    const bool learned = learn_item_kind(memory, map.kind(item));
    if (learned) {
        world_events.send({EventType::identified, creatures.bearer(item), creatures.cell_of(item), item});
    }
    return learned;
}

bool identify_inventory(MapQuery map, CreatureQuery creatures, const RunState& run, PlayerMemory& memory,
                        ecs::Writer<WorldEvent> world_events) {
    bool learned = false;
    for (const ecs::Entity item : creatures.tree.descendants(run.player)) {
        learned = identify(item, map, creatures, memory, world_events) || learned;
    }
    return learned;
}

} // namespace game::rules
