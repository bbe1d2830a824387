#include "game/window/input/touch_gestures.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// How far a finger may move, in CSS pixels, and still tap.
constexpr float max_tap_movement = 10;
constexpr double long_press_seconds = 0.45;
/// The factor by which the distance between two fingers changes for one step of the zoom.
constexpr float pinch_step = 1.18F;
/// The slowest drag that glides on, in screen pixels per second.
constexpr float min_glide_speed = 200;

float length_of(Vec2 line) {
    return std::hypot(line.x, line.y);
}

} // namespace

void TouchGestures::press(FingerId finger, Vec2 at) {
    fingers_[finger] = at;
    if (fingers_.size() > 1) {
        state_ = GestureState::pinching;
        spread_ = finger_spread();
        return;
    }
    stopped_glide_ = std::exchange(state_, GestureState::undecided) == GestureState::gliding;
    start_ = at;
    seconds_held_ = 0;
    recent_drag_ = velocity_ = {};
}

std::optional<TouchGestures::Gesture> TouchGestures::move(FingerId finger, Vec2 to, float density) {
    if (!fingers_.contains(finger)) {
        return std::nullopt;
    }
    const Vec2 by = to - std::exchange(fingers_[finger], to);
    if (state_ == GestureState::undecided && length_of(to - start_) > max_tap_movement * density) {
        state_ = GestureState::dragging;
    }
    if (state_ == GestureState::dragging) {
        recent_drag_ = recent_drag_ + by;
        return PointerDragged{by, start_};
    }
    if (state_ != GestureState::pinching) {
        return std::nullopt;
    }
    const float growth = finger_spread() / spread_;
    if (growth < pinch_step && growth > 1 / pinch_step) {
        return std::nullopt;
    }
    spread_ = finger_spread();
    return ActionPressed{growth > 1 ? InputAction::zoom_in : InputAction::zoom_out};
}

std::optional<TouchGestures::Gesture> TouchGestures::lift(FingerId finger) {
    if (fingers_.erase(finger) == 0) {
        return std::nullopt;
    }
    const bool is_tap = state_ == GestureState::undecided && !stopped_glide_;
    state_ = state_ == GestureState::dragging ? GestureState::gliding : GestureState::finished;
    return is_tap ? std::optional<Gesture>{ScreenTouched{start_}} : std::nullopt;
}

std::optional<TouchGestures::Gesture> TouchGestures::advance(double seconds) {
    const auto elapsed = static_cast<float>(seconds);
    seconds_held_ += seconds;
    if (state_ == GestureState::undecided && seconds_held_ >= long_press_seconds) {
        state_ = GestureState::finished;
        return ScreenTouched{start_, true};
    }
    if (state_ == GestureState::dragging && elapsed > 0) {
        velocity_ =
            mix(velocity_, std::exchange(recent_drag_, {}) * (1 / elapsed), render::smoothing_factor(25, elapsed));
    }
    if (state_ != GestureState::gliding) {
        return std::nullopt;
    }
    velocity_ = mix(velocity_, Vec2{}, render::smoothing_factor(5, elapsed));
    if (length_of(velocity_) < min_glide_speed) {
        state_ = GestureState::finished;
        return std::nullopt;
    }
    return PointerDragged{velocity_ * elapsed, start_};
}

float TouchGestures::finger_spread() const {
    return std::max(1.0F, length_of(fingers_.begin()->second - std::next(fingers_.begin())->second));
}

} // namespace game::window
