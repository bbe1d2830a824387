#pragma once

#include "ecs/world.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// The resource that keeps consequences going while there are any, and stops triggers that set
/// each other off for ever. It starts afresh with each command.
struct Unrest {
    bool stirred = false;
    int effects_left = 50'000;
};

/// Does the effects that are due. An effect may change anything, so this takes the world.
void perform(ecs::World& world, ecs::Reader<Performance> performances, Unrest& unrest);

} // namespace game::rules
