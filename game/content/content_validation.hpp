#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// What no one field can tell: that each definition has what it needs of itself and of those that it names.
void validate_content(LoadedContent& content);

} // namespace game::content
