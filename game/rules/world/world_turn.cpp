// The rules that run once a turn are listed in `world_turn`, at the end of this file. Most are defined in the file
// for their subject, such as fire or gas. The rest are defined here.

#include "game/rules/world/world_turn.hpp"

#include "game/rules/effects/formula_context.hpp"
#include "game/rules/entities/creature_forms.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/light/gloom.hpp"
#include "game/rules/light/healing.hpp"
#include "game/rules/light/lantern.hpp"
#include "game/rules/world/chasms.hpp"
#include "game/rules/world/fire.hpp"
#include "game/rules/world/gas.hpp"

namespace game::rules {
namespace {

/// Sends a `touch` trigger event to the terrain and the other entities in a creature's cells. A large creature
/// touches each kind of terrain or entity only in the first cell where it finds that kind.
void send_touch_triggers(ecs::Entity creature, const MapQuery& map, const CreatureQuery& creatures,
                         const EventWriters& events) {
    const CellRect area = creatures.area_of(creature);
    const auto is_first_with = [&](Cell cell, auto has_it) {
        for (const Cell earlier : area) {
            if (earlier == cell || has_it(earlier)) {
                return earlier == cell;
            }
        }
        return false;
    };
    for (const Cell cell : area) {
        const Ref<Terrain> terrain = map.level.terrain[cell];
        if (!map.catalog[terrain].on.empty() && !creatures.flies(creature) &&
            is_first_with(cell, [&](Cell other) { return map.level.terrain[other] == terrain; })) {
            events(TriggerEvent{TriggerType::touch, {}, {}, cell, creature, cell, terrain});
        }
        for (const ecs::Entity occupant : map.spatial_index.at(cell)) {
            const auto is_alike = [&](ecs::Entity other) { return map.kind(other) == map.kind(occupant); };
            if (occupant != creature &&
                is_first_with(cell, [&](Cell other) { return static_cast<bool>(map.find_if(other, is_alike)); })) {
                events(TriggerEvent{TriggerType::touch, occupant, occupant, cell, creature});
            }
        }
    }
}

/// Sends a `turn` trigger event to the whole game and to the entities on the map, and the `touch` trigger events.
void send_turn_triggers(ecs::View<const Position, ecs::Maybe<const Actor>> entities, MapQuery map,
                        CreatureQuery creatures, const RunState& run, EventWriters events) {
    events(for_whole_game({TriggerType::turn, run.player, run.player, creatures.cell_of(run.player)}, run.region));
    for (const auto [entity, position, actor] : entities) {
        const Cell cell = position.cell;
        if (creatures.tree.child_count(entity) > 0 || map.prototype(entity).has_trigger(TriggerType::turn)) {
            events(TriggerEvent{TriggerType::turn, entity, entity, cell});
        }
        if (actor != nullptr) {
            send_touch_triggers(entity, map, creatures, events);
        }
    }
}

/// Event for an entity whose timer has reached zero. `remove_expired` then discards the entity.
struct TimerExpired {
    ecs::Entity entity;
};

/// Counts down the timers by one turn. The timer of an unequipped item in the inventory is paused.
void run_timers(ecs::View<Timer, ecs::Maybe<const StatusEffect>> timers, CreatureQuery creatures,
                EventWriters events, ecs::Writer<TimerExpired> expired) {
    for (auto [entity, timer, status] : timers) {
        if (creatures.is_active(entity) && --timer.turns == 0) {
            events(TriggerEvent{TriggerType::expire, entity, creatures.bearer(entity), creatures.cell_of(entity)});
            if (status != nullptr) {
                events(WorldEvent{EventType::recovered, creatures.tree.parent(entity), creatures.cell_of(entity),
                                  entity});
            }
            expired.send({entity});
        }
    }
}

void remove_expired(ecs::World& world, ecs::Reader<TimerExpired> expired) {
    for (const auto [entity] : expired) {
        world.remove<Timer>(entity);
        discard(world, entity);
    }
}

/// Sends the effect that wins the run, if the `win` condition of the game rules is true.
void check_victory(FormulaContext context, Random& random, ecs::Writer<PendingEffects> pending) {
    static const Effect victory{effect::WinRun{}};
    if (const TriggerEvent event = context.player_trigger_event();
        context.is_true(context.map.rules().win, event, random)) {
        pending.send({{&victory, 1}, event});
    }
}

} // namespace

void gain_energy(ecs::View<Actor, ecs::Without<NeverTakesTurns>> actors, CreatureQuery creatures, RunState& run) {
    constexpr IntRange speed_limits{10, 400};
    // The player's speed is at least 50, so a monster of normal speed never gets more than two actions for each
    // player action.
    constexpr int min_player_speed = 50;
    ++run.turn;
    for (auto [creature, actor] : actors) {
        // Keep only the leftover energy that is less than the cost of one action. Otherwise a creature with no AI,
        // which never acts, would collect energy without limit.
        actor.energy = actor.energy % Actor::action_cost +
                       std::clamp(actor.speed + creatures.stat(creature, &Stats::speed),
                                  creature == run.player ? min_player_speed : speed_limits.min, speed_limits.max);
    }
}

ecs::Dispatcher world_turn() {
    // The systems come first, so they all see the entities and terrain in the same places. The handlers at the end
    // then change the map. Trigger events and effects are processed afterwards, by the `resolution` dispatcher.
    return ecs::Dispatcher{}
        // Send the trigger events that mods can react to in every turn: `turn`, `touch`, `shine` and `dazzle`.
        .add<send_turn_triggers, send_shine_triggers>()
        // The rising dark puts out the lights that it has reached.
        .add<gutter_lights>()
        // Decide where fire and gas spread, and what falls.
        .add<spread_fire, drift_clouds, find_entities_over_chasms>()
        // Lanterns burn oil. The player heals in light, and the gloom meter rises in the dark.
        .add<burn_oil, heal_in_light, build_gloom>()
        // Count down the timers, and check whether the player has won.
        .add<run_timers, check_victory>()
        // Handlers: apply the changes that the systems have sent as events.
        .add<burn_heated_cells, move_clouds, fall_after_turn, spawn_gloom, remove_expired, end_temporary_forms>();
}

} // namespace game::rules
