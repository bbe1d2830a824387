#pragma once

namespace game::window {

/// A resource that tracks whether the player is using the window. No frames are painted while the player is
/// inactive and all animations have finished.
struct WindowIdleState {
    /// Seconds without input after which ambient animation, such as flickering light, stops.
    static constexpr double ambient_timeout = 10;
    /// Seconds that the longest movement or transition needs to finish, at the slowest animation speed.
    static constexpr double easing_seconds = 1.5;

    bool focused = true;
    double seconds_since_input = 0;
    double seconds_since_change = 0;
    /// True if the window's contents may have been lost, so the next frame must be painted.
    bool needs_repaint = true;
    bool has_painted = false;

    [[nodiscard]] bool is_user_active() const { return focused && seconds_since_input < ambient_timeout; }
};

} // namespace game::window
