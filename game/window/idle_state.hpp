#pragma once

namespace game::window {

/// The resource that says whether anybody is looking. When nobody is, and nothing is left to show, no frames are
/// drawn.
struct IdleState {
    /// Seconds with no input after which ambient motion stops.
    static constexpr double ambient_timeout = 10;
    /// Seconds in which all that eases into place has done so, at the slowest pace.
    static constexpr double easing_seconds = 1.5;

    bool focused = true;
    double seconds_since_input = 0;
    double seconds_since_change = 0;
    /// What is on the screen has been lost, or may have been.
    bool needs_repaint = true;
    bool has_painted = false;

    [[nodiscard]] bool is_user_active() const { return focused && seconds_since_input < ambient_timeout; }
};

} // namespace game::window
