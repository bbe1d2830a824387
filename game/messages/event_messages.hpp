#pragma once

#include "game/messages/messages.hpp"

#include <span>

namespace game::messages {

/// Returns the log messages for an update. The text key depends on who took part in the event. For the event type
/// `struck`, the key is:
///
///     event_struck_at_you    if the player is the target
///     event_struck_you       if the player did it
///     event_struck_itself    if an entity did it to itself
///     event_struck           in other cases, or if the more specific text does not exist
///
/// An event whose text is missing or empty produces no message.
std::vector<MessageLine> messages_for_update(const Localizer& localizer, const Update& update);

/// Returns the same messages, but with one line for each exchange with a monster: "You hit the rat for 6. It dies."
/// A sentence that continues a line uses the text whose key ends with `_next`, if there is one.
std::vector<MessageLine> log_lines_for_update(const Localizer& localizer, const Update& update);

/// Adds a placeholder for each counter, such as `{gold}`. Its value comes from the first of the sources that has
/// the counter.
void add_counter_placeholders(const Localizer& localizer,
                              std::initializer_list<std::span<const CounterValue>> sources,
                              std::vector<PlaceholderValue>& values);

/// Returns one sentence that says how the run ended.
std::string run_end_text(const Localizer& localizer, const Perception& perception);

/// Returns the name of the text and of the sprite for a page of the run's ending, such as `ending_1` for index 0.
std::string ending_page_name(const Catalog& catalog, const Perception& perception, std::size_t index);
/// Returns the story text shown after a win, one line for each page. Empty if the run was not won.
std::vector<MessageLine> victory_lines(const Localizer& localizer, const Perception& perception);

} // namespace game::messages
