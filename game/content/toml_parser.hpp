#pragma once

#include "game/content/toml_value.hpp"

namespace game::content {

/// All of the file that is sound. What is not is reported, and added to `source.dropped`.
TomlValue parse_toml(TomlSourceFile& source, LoadProblems& problems);

} // namespace game::content
