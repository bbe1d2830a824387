#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// That each line of text has only the placeholders that it will be given, and its language's plurals.
void check_placeholders(LoadedContent& content);

} // namespace game::content
