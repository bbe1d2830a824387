#pragma once

#include "game/content/definition_index.hpp"

namespace game::content {

/// Computes each definition's final TOML value by merging its table and patches over the parent that it extends.
/// Also assigns a catalog index to each definition that is not abstract or removed.
void resolve_inheritance(DefinitionIndex& definitions, ModLoadProblems& problems);

} // namespace game::content
