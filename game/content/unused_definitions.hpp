#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Warns of what the mods that were asked for define, and no run can ever meet. What can appear is what a run can
/// start from, what a generator can draw, and all that those name.
void warn_about_unused(LoadedContent& content);

} // namespace game::content
