#pragma once

// Hides the real prototype of unidentified items and of disguised monsters from the player.

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Assigns a random appearance to each kind of item that starts unidentified. The result depends only on the mods
/// and the seed.
std::vector<UnidentifiedItemKind> assign_item_looks(const Catalog& catalog, std::uint64_t seed);

/// Returns the prototype that the player sees for an entity: an unidentified appearance, a monster's disguise, or
/// the real prototype. The output of the rules names entities by this prototype, so it reveals no secrets.
Ref<Prototype> apparent_kind(const FormulaContext& context, const PlayerMemory& memory, ecs::Entity entity);

bool is_identified(const ecs::World& world, ecs::Entity item);
/// Marks a kind of item as identified, and updates the items that the player remembers. Returns false if the kind
/// was already identified.
bool learn_item_kind(PlayerMemory& memory, Ref<Prototype> kind);
/// Identifies an item that the player carries, and sends an `identified` event. Returns false if the item was
/// already identified.
bool identify(ecs::World& world, ecs::Entity item);
/// Identifies every item that the player carries. Returns true if at least one was unidentified.
bool identify_inventory(ecs::World& world);

} // namespace game::rules
