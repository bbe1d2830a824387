#pragma once

#include "game/window/message_log.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// The resource that holds a line of advice for the top of the screen. Scenes set it.
struct HudTip {
    std::string text;
};

/// In points: the corner that the HUD leaves to a replay's controls.
inline constexpr render::Vec2 replay_controls_size{470, 150};

/// Health, oil and depth; the creatures in view; the tip; the log; and a button for each common key. They are one
/// panel, so that none can run into another.
void draw_hud(const StageMode& mode, const Perception& perception, const MessageLog& log, const HudTip& tip,
              WidgetBuilder ui);

/// "The Cellars, depth 2".
std::string format_location(const content::Localizer& localizer, const Perception& perception);

} // namespace game::window
