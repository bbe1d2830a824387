#pragma once

#include "game/window/input/events.hpp"

#include <memory>
#include <set>

union SDL_Event;

namespace game::window {

/// Every controller that is plugged in, now or later, as one.
class Pad {
public:
    /// The name of the button that was pushed, if one was: one of `pad_buttons`.
    std::optional<std::string_view> handle(const SDL_Event& event);
    /// The step that the left stick or the cross asks for. It waits a moment for the other half of a diagonal,
    /// and repeats while it is held.
    std::optional<Pressed> advance(double seconds);

    [[nodiscard]] bool is_plugged_in() const { return !controllers_.empty(); }
    /// A step is on its way, so time must pass.
    [[nodiscard]] bool is_leaning() const { return state_.way != Cell{} || state_.owed != Cell{}; }

private:
    struct State {
        render::Vec2 left_stick;
        render::Vec2 right_stick;
        Cell cross;
        /// Triggers and ways of the right stick that have not yet come back.
        std::set<std::string_view> pushed;
        Cell way;
        /// The step of a push that has not been answered, even if it has been let go.
        Cell owed;
        float reach = 0;
        double wait = 0;
    };

    std::optional<std::string_view> move_axis(int axis, float value);
    std::optional<std::string_view> push_past(std::string_view name, float amount);
    void lean();

    std::map<int, std::shared_ptr<void>> controllers_;
    State state_;
};

} // namespace game::window
