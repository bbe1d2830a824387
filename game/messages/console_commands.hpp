#pragma once

#include "game/messages/messages.hpp"

namespace game::messages {

/// Parses a debug console line: `spawn NAME`, `reveal` or `depth NUMBER`. Returns the command, or a help or error
/// message if the line is invalid.
std::variant<Command, std::string> parse_console_command(const Localizer& localizer, std::string_view line);

} // namespace game::messages
