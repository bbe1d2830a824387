#pragma once

#include "ecs/ecs.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// Makes the current level and the kept levels of a loaded world fit the current mods. A kept level that is
/// invalid, or whose region no longer exists, is removed. Returns false if the current level is invalid.
bool repair_levels(ecs::World& world, const Catalog& catalog);

} // namespace game::rules
