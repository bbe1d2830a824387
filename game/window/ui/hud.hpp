#pragma once

#include "game/window/message_log.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/stage/boss_encounter.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// A resource that holds the line of advice at the top of the screen. The current scene sets the text.
struct HudTip {
    std::string text;
};

/// The size, in points, of the screen corner that the HUD leaves free for the replay controls.
inline constexpr render::Vec2 replay_controls_size{470, 150};

/// Builds the HUD: health, oil and depth, the visible creatures, the boss's bar, the tip, the message log and the
/// toolbar. All these parts are in one panel, so that the layout cannot make them overlap.
void draw_hud(const StageDisplayMode& mode, const Perception& perception, const MessageLog& log, const HudTip& tip,
              const BossEncounter& boss, WidgetBuilder ui);

/// Returns the player's location as text, such as "The Cellars, depth 2".
std::string format_location(const content::Localizer& localizer, const Perception& perception);

} // namespace game::window
