#include "game/rules/light/gloom.hpp"

#include "game/model/distance_map.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"

namespace game::rules {

void build_gloom(RunState& run, MapQuery map, CreatureQuery creatures, const LevelLighting& lighting,
                 Random& random, EventWriters events, ecs::Writer<GloomArrival> arrivals) {
    const GameRules& rules = map.rules();
    const Cell here = creatures.cell_of(run.player);
    if (!rules.gloom || lighting.is_lit(here)) {
        run.gloom = std::max(0, run.gloom - 100 * rules.gloom_relief);
        return;
    }
    const int full_meter = 100 * rules.gloom_turns;
    const int before = std::exchange(run.gloom, run.gloom + std::max(10, 100 - creatures.stats(run.player).gloom));
    for (const auto& [threshold, warning] :
         {std::pair{full_meter / 2, EventType::gloom_stirred}, {full_meter * 5 / 6, EventType::gloom_neared}}) {
        if (before < threshold && run.gloom >= threshold) {
            events(WorldEvent{warning, run.player, here});
        }
    }
    if (run.gloom < full_meter) {
        return;
    }
    constexpr IntRange spawn_distance{3, 5};
    const DistanceMap distances{map.size(), here,
                                [&](Cell cell) { return map.is_free(cell) ? 1 : DistanceMap::impassable; },
                                spawn_distance.max};
    std::vector<Cell> spawn_cells;
    for (const Cell cell : CellRect::around(here, spawn_distance.max)) {
        if (spawn_distance.contains(distances[cell]) && !lighting.is_lit(cell)) {
            spawn_cells.push_back(cell);
        }
    }
    run.gloom = full_meter * 2 / 3;
    events(WorldEvent{EventType::gloom_came, run.player, here});
    arrivals.send({spawn_cells.empty() ? here : random.pick(spawn_cells), here});
}

void spawn_gloom(ecs::World& world, ecs::Reader<GloomArrival> arrivals) {
    for (const GloomArrival& arrival : arrivals) {
        const ecs::Entity gloom = spawn(world, world.resource<Catalog>().rules().gloom, arrival.cell);
        if (world.has<Monster>(gloom)) {
            MoodStates::enter(world, gloom, Hunting{arrival.player_cell});
        }
    }
}

} // namespace game::rules
