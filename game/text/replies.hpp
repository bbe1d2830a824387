#pragma once

// The two ways in which an exchange is answered. Each is flushed, since the next line may wait on it.

#include "game/text/exchange.hpp"

#include <iosfwd>

namespace game::text {

/// In the order in which a listener needs it.
void write_prose(const Exchange& exchange, const Run& run, const content::Words& words, std::ostream& out);
/// One line. Programs rely on its keys, so none may change its name or its meaning.
void write_json(const Exchange& exchange, const Run& run, const content::Words& words, std::ostream& out);

} // namespace game::text
