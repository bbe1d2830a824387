#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/effects/triggers.hpp"

namespace game::rules {

/// System parameter with the event writers and the command buffer through which a monster acts.
struct MonsterIntentWriters {
    ecs::Writer<MoveIntent> moves;
    ecs::Writer<AttackIntent> attacks;

    ecs::Writer<WorldEvent> world_events;
    ecs::Commands commands;

    static MonsterIntentWriters gather(ecs::Writer<MoveIntent> moves, ecs::Writer<AttackIntent> attacks,
                                       ecs::Writer<WorldEvent> world_events, ecs::Commands commands) {
        return {moves, attacks, world_events, commands};
    }
};

/// Chooses an action for each monster that has a `MonsterActionRequest` event. The monster follows the first of its
/// AI rules that is possible, or continues an attack that it has announced.
void decide_monster_actions(ecs::Reader<MonsterActionRequest> turns,
                            ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<AttackWindUp>> monsters,
                            MonsterSenseQuery senses, TriggerMatcher triggers, MonsterIntentWriters intents);

} // namespace game::rules
