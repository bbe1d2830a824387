#pragma once

#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// The player works a sconce, a beacon or anything else that answers to `use` where it stands.
Verdict work(ecs::World& world, ecs::Entity fixture);

/// They turn a mirror, or open a lock.
Verdict work(ecs::World& world, Cell cell);

/// They must choose one before anything else.
void offer_boons(Ground ground, Bodies bodies, Progress& progress);
Verdict choose_boon(ecs::World& world, int number);

} // namespace game::rules
