#pragma once

#include "game/rules/commands/command_result.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"

namespace game::rules {

/// The player works a sconce, a beacon or anything else that answers to `use` where it stands.
CommandResult activate(ecs::World& world, ecs::Entity fixture);

/// They turn a mirror, or open a lock.
CommandResult activate(ecs::World& world, Cell cell);

/// They must choose one before anything else.
void offer_boons(ecs::World& world);
CommandResult choose_boon(ecs::World& world, int number);

} // namespace game::rules
