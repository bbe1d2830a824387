// What is not what it seems: items that are not yet known, and monsters that pose.
#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Which kind of item looks like what, by the seed alone.
std::vector<UnidentifiedKind> assign_item_looks(const Catalog& catalog, std::uint64_t seed);

/// What the player takes it for. All that leaves the rules is named by this.
Ref<Prototype> apparent_kind(const FormulaContext& context, const PlayerMemory& memory, ecs::Entity entity);

bool is_identified(const ecs::World& world, ecs::Entity item);
/// The player comes to know this kind of item. False if they did already.
bool learn_item_kind(PlayerMemory& memory, Ref<Prototype> kind);
/// The same for one that they carry, and they are told.
bool identify(ecs::World& world, ecs::Entity item);
bool identify_inventory(ecs::World& world);

} // namespace game::rules
