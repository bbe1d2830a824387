#include "game/rules/world/kept_levels.hpp"

namespace game::rules {

namespace {

std::vector<ecs::Entity> with_descendants(const ecs::World& world, ecs::Entity root) {
    std::vector entities{root};
    for (const ecs::Entity descendant : ecs::Tree{world}.descendants(root)) {
        entities.push_back(descendant);
    }
    return entities;
}

std::vector<ecs::Entity> entities_on(const ecs::World& world, Place place) {
    std::vector<ecs::Entity> entities;
    for (const auto [entity, kept] : world.view<const OnKeptLevel, ecs::EvenDisabled>()) {
        if (kept.place == place) {
            entities.push_back(entity);
        }
    }
    return entities;
}

} // namespace

void keep_level(ecs::World& world, Place place, Cell player_cell) {
    std::vector<KeptLevel>& levels = world.resource<KeptLevels>().levels;
    if (levels.size() >= KeptLevels::max_levels) {
        world.destroy_many(entities_on(world, levels.front().place));
        levels.erase(levels.begin());
    }
    const PlayerMemory& memory = world.resource<PlayerMemory>();
    levels.push_back({place,
                      world.resource<LevelTerrain>(),
                      {memory.terrain, memory.entities, {}},
                      player_cell,
                      world.resource<RunState>().gloom});
    for (const auto [entity] : world.view<ecs::With<Position>>()) {
        world.add(entity, OnKeptLevel{place, world.get<Position>(entity).cell});
        world.remove<Position, AttackWindUp>(entity);
        std::ranges::for_each(with_descendants(world, entity),
                              [&](ecs::Entity each) { world.add(each, ecs::Disabled{}); });
    }
}

std::optional<KeptLevel> take_kept_level(ecs::World& world, Place place) {
    std::vector<KeptLevel>& levels = world.resource<KeptLevels>().levels;
    const auto found = std::ranges::find(levels, place, &KeptLevel::place);
    if (found == levels.end()) {
        return std::nullopt;
    }
    KeptLevel level = std::move(*found);
    levels.erase(found);
    return level;
}

void restore_kept_entities(ecs::World& world, Place place) {
    for (const ecs::Entity entity : entities_on(world, place)) {
        std::ranges::for_each(with_descendants(world, entity),
                              [&](ecs::Entity each) { world.remove<ecs::Disabled>(each); });
        world.add(entity, Position{world.get<OnKeptLevel>(entity).cell});
        world.remove<OnKeptLevel>(entity);
    }
}

void update_way_back(KeptLevels& kept, Place from, Place to) {
    if (const auto earlier = std::ranges::find(kept.way_back, to.region, &Place::region);
        earlier != kept.way_back.end()) {
        kept.way_back.erase(earlier, kept.way_back.end());
    } else if (from.region && from.region != to.region) {
        kept.way_back.push_back(from);
    }
}

} // namespace game::rules
