#pragma once

#include "game/window/session.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// The resource that holds a line of advice for the top of the screen. Scenes set it.
struct Tip {
    std::string line;
};

/// In points: the corner that the HUD leaves to a replay's controls.
inline constexpr render::Vec2 viewer_room{470, 150};

/// Health, oil and depth; the creatures in view; the tip; the log; and a button for each common key. They are one
/// panel, so that none can run into another.
void draw_hud(const Session& session, const Perception& perception, const Log& log, const Tip& tip, Widgets ui);

/// "The Cellars, depth 2".
std::string whereabouts(const content::Words& words, const Perception& now);

} // namespace game::window
