#pragma once

namespace game::window {

/// The resource that says whether anybody is looking. When nobody is, and nothing is left to show, no frames are
/// drawn.
struct Attention {
    /// Seconds with no input after which ambient motion stops.
    static constexpr double patience = 10;
    /// Seconds in which all that eases into place has done so, at the slowest pace.
    static constexpr double settling = 1.5;

    bool focused = true;
    double since_input = 0;
    double since_change = 0;
    /// What is on the screen has been lost, or may have been.
    bool owes_a_frame = true;
    bool has_been_seen = false;

    [[nodiscard]] bool is_paid() const { return focused && since_input < patience; }
};

} // namespace game::window
