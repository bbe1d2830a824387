#pragma once

#include "game/messages/messages.hpp"

namespace game::messages {

/// The log's lines for an update. For a deed such as `struck` the text is `event_struck_you` if the
/// player did it, `event_struck_at_you` if it was done to them, `event_struck_itself` if it was its own doing, and
/// otherwise or failing those `event_struck`. A deed with no text, or an empty one, goes unsaid.
std::vector<MessageLine> messages_for_update(const Localizer& localizer, const Update& update);

/// Why an errand stopped, or nothing if that goes without saying.
std::string stop_reason_text(const Localizer& localizer, std::string_view reason, Ref<Prototype> about);

/// How the run ended, in a sentence.
std::string run_end_text(const Localizer& localizer, const Perception& perception);

/// What is told after a win: the lines `ending_1` and on.
std::vector<MessageLine> victory_lines(const Localizer& localizer, const Perception& perception);

} // namespace game::messages
