// What is not what it seems: items that are not yet known, and monsters that pose.
#pragma once

#include "game/rules/combat.hpp"

namespace game::rules {

/// Which kind of item looks like what, by the seed alone.
std::vector<Disguise> deal_disguises(const Catalog& catalog, std::uint64_t seed);

/// What the player takes it for. All that leaves the rules is named by this.
Ref<Prototype> seeming(const Duel& duel, const Memory& memory, ecs::Entity entity);

/// The player comes to know this kind of item. False if they did already.
bool learn(Memory& memory, Ref<Prototype> kind);
/// The same, and they are told.
bool learn(ecs::World& world, ecs::Entity item);
bool learn_pack(ecs::World& world);

} // namespace game::rules
