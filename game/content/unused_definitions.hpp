#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Warns about definitions in the user's selected mods that can never appear in a run. A definition can appear if a
/// run starts with it, a level generator can pick it, or another such definition refers to it.
void warn_about_unused(LoadedContent& content);

} // namespace game::content
