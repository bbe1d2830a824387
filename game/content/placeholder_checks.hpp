#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Checks that each text template uses only placeholders that the game will fill, and has the right number of
/// plural forms for its language.
void check_placeholders(LoadedContent& content);

} // namespace game::content
