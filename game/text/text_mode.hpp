#pragma once

// The game by typed lines. `requests` reads a line, `reports` puts the perception into words, and
// this file joins them to a run.

#include "game/model/update.hpp"

#include <iosfwd>

namespace game::text {

enum class Format { prose, json };

/// Plays until `quit` or the end of the input; in prose, or until the run ends. With JSON there is
/// one line of output at the start and exactly one for each line of input.
void play(const Catalog& catalog, const Start& start, Format format, std::istream& in, std::ostream& out);

} // namespace game::text
