#pragma once

#include "game/messages/messages.hpp"

namespace game::messages {

/// The command for `spawn NAME`, `reveal` or `depth NUMBER`; or else what to say of the line.
std::variant<Command, std::string> parse_console_command(const Localizer& localizer, std::string_view line);

} // namespace game::messages
