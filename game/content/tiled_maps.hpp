#pragma once

// Reads maps that the editor Tiled (mapeditor.org) has saved as JSON. The *class* of each tile or object says what
// it is: the name of a terrain, an entity or a table, or one character as it would stand in a drawn map.

#include "game/content/definition_index.hpp"

namespace game::content {

/// For each level, vault and scenario that has the key `tiled`, reads that map and adds the keys `map`, `legend`,
/// `tables` and `terrain` that say the same. The rest of the loader then treats it like any hand-made map.
void convert_tiled_maps(DefinitionIndex& definitions, ModLoadProblems& problems);

} // namespace game::content
