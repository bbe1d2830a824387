#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Warns about definitions that are valid, but almost surely do not do what their author meant. Examples are a
/// trigger that can never run, and an urge that is never reached. Only the lines of the mods that the user selected
/// get a warning. The content must have no errors.
void warn_about_likely_mistakes(LoadedContent& content);

} // namespace game::content
