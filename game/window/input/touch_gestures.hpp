#pragma once

#include "game/window/input/input_events.hpp"

#include <map>
#include <variant>

namespace game::window {

/// A resource that recognizes gestures from the fingers on a touch screen. A pinch is reported as the action that
/// zooms. In doubt, a touch is not a tap: a finger that has moved, or that was joined by another, does nothing when
/// it is lifted.
class TouchGestures {
public:
    using Gesture = std::variant<ScreenTouched, PointerDragged, ActionPressed>;
    using FingerId = std::int64_t;

    // Positions are in screen pixels, and `density` is the number of those in a CSS pixel.
    void press(FingerId finger, render::Vec2 at);
    std::optional<Gesture> move(FingerId finger, render::Vec2 to, float density);
    std::optional<Gesture> lift(FingerId finger);
    /// Ends the drag that goes on after a flick, so that the next touch can be a tap.
    void stop_glide() { state_ = state_ == GestureState::gliding ? GestureState::finished : state_; }
    /// Forgets the fingers, as when the system takes a gesture for itself.
    void cancel() { *this = {}; }
    /// Advances time. Returns a long press once it is due, or the drag that goes on for a moment after a flick.
    std::optional<Gesture> advance(double seconds);

    /// True while time must advance for a gesture to be recognized or to finish.
    [[nodiscard]] bool is_active() const { return !fingers_.empty() || state_ == GestureState::gliding; }

private:
    enum class GestureState { finished, undecided, dragging, pinching, gliding };

    [[nodiscard]] float finger_spread() const;

    std::map<FingerId, render::Vec2> fingers_;
    GestureState state_ = GestureState::finished;
    render::Vec2 start_;
    double seconds_held_ = 0;
    /// True if the touch only stopped a list that was gliding.
    bool stopped_glide_ = false;
    /// The distance between two fingers at the last step of the zoom.
    float spread_ = 0;
    /// The drag since time last advanced, and the smoothed speed in pixels per second.
    render::Vec2 recent_drag_;
    render::Vec2 velocity_;
};

} // namespace game::window
