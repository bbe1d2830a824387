// A system that runs once a turn, and belongs with no other rule, is written here and listed in `world_turn`.

#include "game/rules/world/world_turn.hpp"

#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/lifecycle.hpp"
#include "game/rules/light/gloom.hpp"
#include "game/rules/light/healing.hpp"
#include "game/rules/light/lantern.hpp"
#include "game/rules/world/chasms.hpp"
#include "game/rules/world/fire.hpp"
#include "game/rules/world/gas.hpp"

namespace game::rules {
namespace {

/// Everything on the map is cued that a turn has passed, and what lies under a creature that it is touched.
void send_turn_triggers(ecs::View<const Position, ecs::Maybe<const Actor>> things, MapQuery map,
                        CreatureQuery creatures, const RunState& run, EventWriters events) {
    if (const Ref<Region> region = map.catalog.region_at(run.depth)) {
        events(TriggerEvent{.when = TriggerType::turn,
                            .thing = run.player,
                            .self = run.player,
                            .cell = creatures.cell_of(run.player),
                            .region = region});
    }
    for (const auto [thing, position, actor] : things) {
        const Cell cell = position.cell;
        if (creatures.tree.child_count(thing) > 0 || map.prototype(thing).has_trigger(TriggerType::turn)) {
            events(TriggerEvent{TriggerType::turn, thing, thing, cell});
        }
        if (actor == nullptr) {
            continue;
        }
        if (!map.terrain(cell).on.empty() && !creatures.flies(thing)) {
            events(TriggerEvent{TriggerType::touch, {}, {}, cell, thing, cell, map.level.terrain[cell]});
        }
        for (const ecs::Entity beneath : map.index.at(cell)) {
            if (beneath != thing) {
                events(TriggerEvent{TriggerType::touch, beneath, beneath, cell, thing});
            }
        }
    }
}

struct TimerExpired {
    ecs::Entity entity;
};

void run_timers(ecs::View<Timer, ecs::Maybe<const StatusEffect>> timers, CreatureQuery creatures,
                EventWriters events, ecs::Writer<TimerExpired> expired) {
    for (auto [thing, timer, status] : timers) {
        if (creatures.is_active(thing) && --timer.turns == 0) {
            events(TriggerEvent{TriggerType::expire, thing, creatures.bearer(thing), creatures.cell_of(thing)});
            if (status != nullptr) {
                events(WorldEvent{EventType::recovered, creatures.bearer(thing), creatures.cell_of(thing), thing});
            }
            expired.send({thing});
        }
    }
}

void remove_expired(ecs::World& world, ecs::Reader<TimerExpired> expired) {
    for (const auto [entity] : expired) {
        world.remove<Timer>(entity);
        discard(world, entity);
    }
}

/// The run is won when the rules' own condition holds.
void check_victory(FormulaContext context, Random& random, ecs::Writer<PendingEffects> pending) {
    static const Effect victory{effect::WinRun{}};
    if (const TriggerEvent event = context.about_player();
        context.is_true(context.map.rules().win, event, random)) {
        pending.send({{&victory, 1}, event});
    }
}

} // namespace

void gain_energy(ecs::View<Actor> actors, CreatureQuery creatures, RunState& run) {
    constexpr IntRange speeds{10, 400};
    // However much slows the player, no monster of ordinary speed gets more than two blows to their one.
    constexpr int slowest_player = 50;
    ++run.turn;
    for (auto [creature, actor] : actors) {
        // One that has no mind never spends any.
        actor.energy = actor.energy % Actor::action_cost +
                       std::clamp(actor.speed + creatures.stats(creature).speed,
                                  creature == run.player ? slowest_player : speeds.min, speeds.max);
    }
}

ecs::Dispatcher world_turn() {
    // The systems in the first list all see the same map. The handlers in the second list then change it.
    return ecs::Dispatcher{}
        .add<send_turn_triggers, send_shine_triggers, spread_fire, drift_clouds, burn_oil, heal_in_light,
             build_gloom, run_timers, check_victory>()
        .add<burn_heated_cells, move_clouds, drop_into_chasms, spawn_gloom, remove_expired>();
}

} // namespace game::rules
