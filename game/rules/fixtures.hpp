#pragma once

#include "ecs/world.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// The player works a sconce, a beacon or anything else that answers to `use` where it stands.
Verdict work(ecs::World& world, ecs::Entity fixture);

/// They turn a mirror, or open a lock.
Verdict work(ecs::World& world, Cell cell);

/// They must choose one before anything else.
void offer_boons(ecs::World& world);
Verdict choose_boon(ecs::World& world, int number);

} // namespace game::rules
