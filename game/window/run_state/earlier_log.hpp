#pragma once

#include "game/window/message_log.hpp"
#include "game/window/run_state/current_run.hpp"

namespace game::window {

/// Adds the messages from before the current run was resumed to the start of the log. A save has only the last few
/// messages, which are enough for the HUD, so this system runs when the player opens the whole log.
void restore_earlier_log(CurrentRun& current, MessageLog& log);

} // namespace game::window
