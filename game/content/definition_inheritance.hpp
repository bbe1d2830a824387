#pragma once

#include "game/content/definition_index.hpp"

namespace game::content {

/// Gives each definition its value, by laying its layers over what it extends, and numbers those that are concrete.
void resolve_inheritance(DefinitionIndex& definitions, LoadProblems& problems);

} // namespace game::content
