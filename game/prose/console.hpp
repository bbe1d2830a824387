#pragma once

#include "game/prose/prose.hpp"

namespace game::prose {

/// The command for `spawn NAME`, `reveal` or `depth NUMBER`; or else what to say of the line.
std::variant<Command, std::string> read_console(const Words& words, std::string_view line);

} // namespace game::prose
