#pragma once

// What the player can do with an item that they carry.

#include "ecs/world.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

Verdict use_item(ecs::World& world, ecs::Entity item, std::optional<Cell> aim);
Verdict burn_item(ecs::World& world, ecs::Entity item);
Verdict assign_item(ecs::World& world, ecs::Entity item, int slot);
Verdict drop_item(ecs::World& world, ecs::Entity item);
Verdict throw_item(ecs::World& world, ecs::Entity item, Cell target);

} // namespace game::rules
