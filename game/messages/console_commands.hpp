#pragma once

// The debug console, which both the window and the text mode offer in practice mode.

#include "game/messages/messages.hpp"
#include "game/model/command.hpp"
#include "game/model/update.hpp"

#include <functional>
#include <string>
#include <variant>

namespace game::messages {

/// Parses a line of the debug console. Returns a command for the rules, or the formula of an `eval` line, or else a
/// help or error message.
std::variant<Command, Formula, std::string> parse_console_command(const Localizer& localizer,
                                                                  std::string_view line);

/// Lists the current value of each variable in a formula, such as "other.health = 3, count(rat) = 2".
std::string variable_values_text(const Formula& formula, const std::function<int(const Formula&)>& evaluate);

/// Returns the answer to an `eval` line: the formula's value, and the value of each of its variables.
std::string evaluation_text(const Formula& formula, const std::function<int(const Formula&)>& evaluate);

/// Returns a message for each line of the update's trace. They hold the paths of mod files, so they are never
/// stored.
std::vector<MessageLine> trace_messages(const Localizer& localizer, const Update& update);

/// In a formula of the console, `other` is the nearest entity with this tag.
inline const EntityTagFilter console_other{"@monster"};

} // namespace game::messages
