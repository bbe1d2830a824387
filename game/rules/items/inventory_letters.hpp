#pragma once

#include "ecs/hierarchy.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// Assigns an inventory letter, by which commands name an item, to each carried item that has none. Letters are
/// assigned in a cycle, so a freed letter is reused as late as possible. This keeps a repeated command from using a
/// different item by accident. Abilities take their letters from the end of the alphabet.
void assign_inventory_letters(ecs::View<PlayerVisibleId, ecs::With<Item>> items,
                              ecs::View<ecs::With<Ability>> abilities, ecs::Tree tree, const RunState& run,
                              PlayerMemory& memory);

} // namespace game::rules
