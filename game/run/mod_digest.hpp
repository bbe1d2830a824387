#pragma once

// A digest is a hash of a mod's TOML files. It does not depend on the order of the files or on their line endings
// (LF or CRLF), because the mod loader accepts any order and both line endings.

#include "game/content/mod_files.hpp"

namespace game {

/// Returns a hash of the mod's whole text, including comments. This hash is fast to compute, and it is the only one
/// that version 1 of the save format stores.
std::uint64_t compute_text_digest(const content::Mod& mod);
/// Returns the digest of the mod's text without its comments, blank lines and spaces at the ends of lines. Text
/// inside a string always counts, such as the `#` of a wall in a map.
std::uint64_t compute_content_digest(const content::Mod& mod);

} // namespace game
