#pragma once

#include "game/rules/awareness.hpp"
#include "game/rules/facts.hpp"

namespace game::rules {

/// A system parameter: all that a monster may decide to do.
struct Intents {
    ecs::Writer<Walk> walks;
    ecs::Writer<Strike> strikes;
    ecs::Writer<Performance> performances;
    ecs::Writer<Happening> happenings;
    ecs::Commands commands;

    static Intents gather(ecs::Writer<Walk> walks, ecs::Writer<Strike> strikes,
                          ecs::Writer<Performance> performances, ecs::Writer<Happening> happenings,
                          ecs::Commands commands) {
        return {walks, strikes, performances, happenings, commands};
    }
};

/// A monster whose turn it is follows the first of its urges that it can.
void think(ecs::Reader<TakeTurn> turns, ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<Poised>> monsters,
           Watch watch, Facts facts, Random& random, Intents intents);

} // namespace game::rules
