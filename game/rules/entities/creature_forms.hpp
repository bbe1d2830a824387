#pragma once

#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Turns a creature into another kind. The entity stays the same, so it keeps all that it holds. Does nothing
/// unless the new kind is a creature of the same size, and has a mind if the creature is a monster. If
/// `while_status` is set, the creature must have that status, and changes back when it is gone.
void change_form(ecs::World& world, ecs::Entity creature, Ref<Prototype> kind, Ref<Prototype> while_status = {});

/// Handler that changes back each creature whose status has ended.
void end_temporary_forms(ecs::World& world);

/// Gives `health` the same percentage of its maximum as `old` had. If `old` was dead, `health` is full.
void keep_share_of_health(Health& health, Health old);

} // namespace game::rules
