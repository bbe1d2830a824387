#pragma once

#include "game/content/definitions.hpp"

namespace game::content {

/// Gives each definition its value, by laying its layers over what it extends, and numbers those that are concrete.
void extend_all(Definitions& definitions, Problems& problems);

} // namespace game::content
