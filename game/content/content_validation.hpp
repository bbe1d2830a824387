#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Runs the checks that involve more than one field: each definition must be consistent in itself, and the
/// definitions that it refers to must be suitable.
void validate_content(LoadedContent& content);

} // namespace game::content
