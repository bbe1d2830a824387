#pragma once

#include "ecs/world.hpp"
#include "game/model/catalog.hpp"

namespace game::rules {

/// Repairs a world that was loaded from a snapshot, so that the rules can continue with it. The mods may have
/// changed since the save, so each entity gets its prototype's current values, except for the values that change
/// during play. An entity that is no longer valid in its place is destroyed, and its prototype is appended to
/// `dropped`. If the mods are the same, nothing changes.
///
/// The saved data is not trusted. Returns false if the world is in a state that no run could have produced.
bool repair_after_load(ecs::World& world, const Catalog& catalog, std::vector<Ref<Prototype>>& dropped);

/// Throws `std::logic_error` if a rule has changed a component member that is declared with `field` or `required`.
/// Loading a save resets such a member to the prototype's value, so the change would be lost. Debug builds call
/// this after every command.
void check_constant_fields(const ecs::World& world);

} // namespace game::rules
