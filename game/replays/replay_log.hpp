#pragma once

#include "game/content/localizer.hpp"

namespace game {

/// Returns the messages in a replay file, oldest first, up to and including the frame `last_step`. This reads only
/// the messages, so it needs no catalog and is much faster than opening a `Replay`. Damaged chunks are skipped.
std::vector<content::MessageLine> read_replay_log(std::string_view file, int last_step);

} // namespace game
