#pragma once

#include "ecs/hierarchy.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// Gives a letter to each carried item that has none. Letters are handed out in a cycle, so the letter of an item
/// that is gone names nothing for as long as possible, and a repeated command cannot use the wrong item.
void assign_inventory_letters(ecs::View<PlayerVisibleId, ecs::With<Item>> items, ecs::Tree tree,
                              const RunState& run, PlayerMemory& memory);

} // namespace game::rules
