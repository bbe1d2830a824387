#pragma once

#include "game/content/value.hpp"

namespace game::content {

/// All of the file that is sound. What is not is reported, and added to `source.dropped`.
Value parse(Source& source, Problems& problems);

} // namespace game::content
