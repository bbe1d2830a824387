#pragma once

// The two ways in which an exchange is answered. Each is flushed, since the next line may wait on it.

#include "game/text_mode/request_executor.hpp"

#include <iosfwd>

namespace game::text_mode {

/// In the order in which a listener needs it.
void write_prose(const RequestExecutor& executor, const Run& run, const content::Localizer& localizer,
                 std::ostream& out);
/// One line. Programs rely on its keys, so none may change its name or its meaning.
void write_json(const RequestExecutor& executor, const Run& run, const content::Localizer& localizer,
                std::ostream& out);

} // namespace game::text_mode
