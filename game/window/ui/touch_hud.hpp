#pragma once

#include "game/window/run_state/stage_mode.hpp"
#include "game/window/ui/hud_parts.hpp"

namespace game::window {

/// Builds the HUD of the touch layout. The status is a strip along the top. The buttons are under the thumbs: along
/// the bottom of an upright screen, and in the bottom corners of a screen on its side.
void draw_touch_hud(const WidgetBuilder& ui, StageDisplayMode mode, const Perception& perception,
                    const MessageLog& message_log, const HudTip& tip, const BossEncounter& boss);

} // namespace game::window
