#pragma once

// Writes the response to a text mode request, as prose or as JSON. Both functions flush the stream, because the
// player or program may wait for the response before sending the next line.

#include "game/text_mode/text_request_executor.hpp"

#include <iosfwd>

namespace game::text_mode {

/// Writes the response as sentences, in the order that suits a screen reader: warnings first, then messages,
/// changes, the status line and nearby enemies.
void write_prose(const TextRequestExecutor& executor, const Run& run, const content::Localizer& localizer,
                 std::ostream& out);
/// Writes the response as one line of JSON. Other programs depend on the keys, so never change a key's name or
/// meaning.
void write_json(const TextRequestExecutor& executor, const Run& run, const content::Localizer& localizer,
                std::ostream& out);

} // namespace game::text_mode
