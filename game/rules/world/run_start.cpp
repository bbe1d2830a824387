#include "game/rules/world/run_start.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/world/level_change.hpp"

namespace game::rules {

namespace {

RunState starting_state(const Catalog& catalog, const RunStartOptions& start) {
    RunState run{.seed = start.seed,
                 .practice_mode = start.practice_mode,
                 .region = catalog.region_at(1),
                 .options = start.options};
    if (start.scenario) {
        const TestScenario& scenario = catalog[start.scenario];
        run.depth = scenario.region ? std::clamp(scenario.depth, catalog[scenario.region].depths.min,
                                                 catalog[scenario.region].depths.max)
                                    : scenario.depth;
        run.region = catalog.place_at(run.depth, scenario.region).region;
        run.options = scenario.options;
    }
    std::ranges::sort(run.options);
    run.options.erase(std::ranges::unique(run.options).begin(), run.options.end());
    return run;
}

/// The formulas of the first level may read the player, so the player is created first, on a level of one cell.
void create_player(ecs::World& world, Ref<Prototype> body) {
    auto& run = world.resource<RunState>();
    world.add_resource(LevelTerrain{Grid{{1, 1}, world.resource<Catalog>().rules().terrain.at(GameRules::floor)}});
    world.add_resource(Random{run.seed, 0, 4});
    resize_level_caches(world);
    run.player = make_entity(world, body, {});
    world.remove<Monster, Roaming>(run.player);
    world.add(run.player, Position{}, HealsInLight{});
    world.get<Actor>(run.player).energy = Actor::action_cost;
}

} // namespace

void begin_run(ecs::World& world, const RunStartOptions& start) {
    const auto& catalog = world.resource<Catalog>();
    const PlayerClass& player_class = catalog[catalog.class_or_default(start.player_class)];
    const RunState& run = world.add_resource(starting_state(catalog, start));
    world.add_resource(PlayerMemory{{}, {}, {}, 0, assign_item_looks(catalog, start.seed)});
    world.add_resource(KeptLevels{});
    world.add_resource(OpenMenus{});
    create_player(world, player_class.body);
    const auto context = ecs::fetch<FormulaContext>(world);
    enter_first_level(world, levels::make_first_level(catalog, start, run.place(),
                                                      context.evaluator(context.player_trigger_event())));

    const auto grant = [&](const std::vector<Ref<Prototype>>& kit) {
        for (const Ref<Prototype> kind : kit) {
            grant_and_equip(world, kind);
        }
    };
    if (start.scenario) {
        auto& health = world.get<Health>(run.player);
        health.max_bonus = catalog[start.scenario].health.value_or(health.max) - health.max;
        grant(catalog[start.scenario].kit);
    }
    grant(player_class.kit);
    for (const Ref<StartOption> option : run.options) {
        grant(catalog[option].kit);
    }
    grant_lantern_abilities(world);
    world.send(TriggerEvent{TriggerType::start, run.player, run.player, world.get<Position>(run.player).cell});
}

bool grant_lantern_abilities(ecs::World& world) {
    auto& run = world.resource<RunState>();
    if (std::exchange(run.has_abilities, true) || !run.lantern) {
        return false;
    }
    for (const auto& [action, kind] : world.resource<Catalog>().rules().abilities) {
        if (kind && !find_child(world, run.player, kind)) {
            // The ability has its own button, so it leaves the quick slots free.
            world.remove<QuickSlot>(grant_and_equip(world, kind));
        }
    }
    return true;
}

} // namespace game::rules
