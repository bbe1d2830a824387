#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Checks that each text template uses only placeholders that the game will fill, and has the right number of
/// plural forms for its language.
void check_placeholders(LoadedContent& content);

/// Does the same for a line that a mod has written in place of the name of a line.
void check_inline_placeholders(LoadedContent& content, const TomlValue& line, Ref<Language> language);

} // namespace game::content
