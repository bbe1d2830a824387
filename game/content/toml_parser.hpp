#pragma once

#include "game/content/toml_value.hpp"

namespace game::content {

/// Parses a TOML file and returns its valid parts. Invalid statements are reported and appended to
/// `source.unparsed_text`.
TomlValue parse_toml(TomlSourceFile& source, ModLoadProblems& problems);

} // namespace game::content
