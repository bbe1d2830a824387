#include "game/rules/light/gloom.hpp"

#include "game/model/distance_map.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {

namespace {

/// Adds to the meter, and calls `send` with the event of each stage and each warning that it passes.
void advance_meter(RunState& run, const GameRules& rules, int amount, Cell here, const auto& send) {
    constexpr int max_meter = 9'999'999;
    const int before = std::exchange(run.gloom, std::clamp(run.gloom + amount, 0, max_meter));
    const auto passes = [&](int threshold) { return before < threshold && run.gloom >= threshold; };
    for (const DarkStage& stage : rules.dark_stages) {
        if (passes(100 * stage.turns)) {
            send(WorldEvent{.type = EventType::gloom_stirred, .who = run.player, .from = here, .text = stage.text});
        }
    }
    for (const auto& [sixths, warning] : {std::pair{3, EventType::gloom_stirred}, {5, EventType::gloom_neared}}) {
        if (rules.gloom && passes(100 * rules.last_stage_turns() + 100 * rules.gloom_turns * sixths / 6)) {
            send(WorldEvent{warning, run.player, here});
        }
    }
}

bool is_meter_stopped(const GameRules& rules, bool has_source) {
    return rules.dark_stages.empty() ? !rules.gloom : !has_source;
}

} // namespace

int dark_stage_at(const GameRules& rules, int meter) {
    return static_cast<int>(std::ranges::count_if(
        rules.dark_stages, [&](const DarkStage& stage) { return 100 * stage.turns <= meter; }));
}

int dark_reach_at(const GameRules& rules, int meter) {
    DarkStage last;
    for (const DarkStage& next : rules.dark_stages) {
        if (meter < 100 * next.turns) {
            return last.reach + (next.reach - last.reach) * (meter / 100 - last.turns) / (next.turns - last.turns);
        }
        last = next;
    }
    return last.reach;
}

int gloom_per_turn(const GameRules& rules, bool is_lit, int resistance) {
    return rules.gloom_in_light + (is_lit ? -100 * rules.gloom_relief
                                          : (100 - rules.gloom_in_light) * std::max(10, 100 - resistance) / 100);
}

void move_gloom_meter(ecs::World& world, int amount) {
    // The light of a new level has not been computed yet when `arrive` runs, so the sources are looked up here.
    bool has_source = false;
    world.view<ecs::With<Position>, ecs::With<DarkSource>>().each(
        [&](ecs::Entity /*source*/) { has_source = true; });
    if (const GameRules& rules = world.resource<Catalog>().rules(); !is_meter_stopped(rules, has_source)) {
        advance_meter(world.resource<RunState>(), rules, amount, player_cell(world),
                      [&](const WorldEvent& event) { world.send(event); });
    }
}

void gutter_lights(UntendedLights lights, const LevelLighting& lighting, EventWriters events) {
    if (lighting.dark.stage == 0) {
        return;
    }
    for (auto [entity, light, position] : lights) {
        if (light.lit && !light.fierce && !light.rays && !light.devours && lighting.dark.covers(position.cell)) {
            light.lit = false;
            events(WorldEvent{EventType::snuffed, entity, position.cell});
        }
    }
}

void build_gloom(RunState& run, MapQuery map, CreatureQuery creatures, const LevelLighting& lighting,
                 Random& random, EventWriters events, ecs::Writer<GloomArrival> arrivals) {
    const GameRules& rules = map.rules();
    if (is_meter_stopped(rules, !lighting.dark.sources.empty())) {
        return;
    }
    const Cell here = creatures.cell_of(run.player);
    advance_meter(run, rules,
                  gloom_per_turn(rules, lighting.is_lit(here), creatures.stat(run.player, &Stats::gloom)), here,
                  events);
    const int full_meter = 100 * (rules.last_stage_turns() + rules.gloom_turns);
    if (!rules.gloom || run.gloom < full_meter) {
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
    run.gloom = 100 * rules.last_stage_turns() + 100 * rules.gloom_turns * 2 / 3;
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
