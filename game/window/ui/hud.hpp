#pragma once

#include "game/window/run_state/stage_mode.hpp"
#include "game/window/ui/hud_parts.hpp"

namespace game::window {

/// Builds the HUD: health, oil and depth, the visible creatures, the boss's bar, the tip, the message log and the
/// toolbar. All these parts are in one panel, so that the layout cannot make them overlap.
void draw_hud(const StageDisplayMode& mode, const Perception& perception, const MessageLog& log, const HudTip& tip,
              const BossEncounter& boss, WidgetBuilder ui);

} // namespace game::window
