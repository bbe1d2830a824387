#pragma once

#include "ecs/world.hpp"
#include "game/model/catalog.hpp"

namespace game::rules {

/// Makes a world that was read from a snapshot one that the rules can go on with. The mods may have changed since,
/// so each entity takes from its prototype all but what play has changed, and what can no longer be where it is
/// gets destroyed, and named in `dropped`. Under the same mods it changes nothing.
///
/// Nothing is taken on trust. False if no run could have left the world so.
bool repair_after_load(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped);

/// Throws `std::logic_error` if a rule has changed a component member that is declared with `field` or `required`.
/// Loading a save resets such a member to the prototype's value, so the change would be lost. Debug builds call
/// this after every command.
void check_constant_fields(const ecs::World& world);

} // namespace game::rules
