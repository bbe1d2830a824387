#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// What no field list can say: that definitions make sense together.
void check_together(Content& content);

} // namespace game::content
