#pragma once

#include "ecs/world.hpp"

namespace game {

/// Of every field of every component and resource that is state, and of the hierarchy.
std::uint64_t hash_state(const ecs::World& world);

} // namespace game
