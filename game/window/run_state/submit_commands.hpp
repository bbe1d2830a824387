#pragma once

#include "ecs/events.hpp"
#include "game/profile/discoveries.hpp"
#include "game/window/input/key_repeat_guard.hpp"
#include "game/window/message_log.hpp"
#include "game/window/run_state/current_auto_action.hpp"
#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/save_errors.hpp"
#include "game/window/run_state/shown_hint.hpp"
#include "game/window/run_state/stage_reset.hpp"
#include "game/window/widget_rebuild_request.hpp"

namespace game::window {

/// Gives each `Command` event to the current run, logs the resulting messages and hints, and sends the run's
/// `Update` as an event. Commands are discarded if there is no run or if a stage reset is pending.
void submit_commands(ecs::Reader<Command> commands, const content::Localizer& localizer,
                     const PendingStageReset& pending, CurrentRun& current, SaveErrors& save_errors,
                     PlayerDiscoveries& discoveries, ShownHint& shown_hint, CurrentAutoAction& auto_action,
                     KeyRepeatGuard& repeat_guard, MessageLog& log, ecs::Writer<Update> updates,
                     ecs::Writer<WidgetRebuildRequest> rebuild);

/// Copies the perception from each `Update` event into the `Perception` resource.
void store_perception(ecs::Reader<Update> updates, Perception& perception,
                      ecs::Writer<WidgetRebuildRequest> rebuild);

} // namespace game::window
