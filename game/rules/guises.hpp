// What is not what it seems: items that are not yet known, and monsters that pose.
#pragma once

#include "game/rules/facts.hpp"

namespace game::rules {

/// Which kind of item looks like what, by the seed alone.
std::vector<Disguise> deal_disguises(const Catalog& catalog, std::uint64_t seed);

/// What the player takes it for. All that leaves the rules is named by this.
Ref<Prototype> seeming(const Facts& facts, const Memory& memory, ecs::Entity entity);

bool is_unknown(const Memory& memory, Ref<Prototype> kind);
/// The player comes to know this kind of item. False if they did already.
bool learn(Memory& memory, Ref<Prototype> kind);
/// The same for one that they carry, and they are told.
bool identify(ecs::Entity item, Ground ground, Bodies bodies, Memory& memory, ecs::Writer<Happening> happenings);
bool identify_pack(Ground ground, Bodies bodies, const Progress& progress, Memory& memory,
                   ecs::Writer<Happening> happenings);

} // namespace game::rules
