#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// A system parameter: all that a monster may decide to do.
struct IntentWriters {
    ecs::Writer<MoveIntent> moves;
    ecs::Writer<AttackIntent> attacks;
    ecs::Writer<PendingEffects> pending;
    ecs::Writer<WorldEvent> world_events;
    ecs::Commands commands;

    static IntentWriters gather(ecs::Writer<MoveIntent> moves, ecs::Writer<AttackIntent> attacks,
                                ecs::Writer<PendingEffects> pending, ecs::Writer<WorldEvent> world_events,
                                ecs::Commands commands) {
        return {moves, attacks, pending, world_events, commands};
    }
};

/// A monster whose turn it is follows the first of its urges that it can.
void decide_monster_actions(ecs::Reader<MonsterTurn> turns,
                            ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<WindUp>> monsters, SenseQuery senses,
                            FormulaContext context, Random& random, IntentWriters intents);

} // namespace game::rules
