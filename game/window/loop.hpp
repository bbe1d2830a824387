#pragma once

#include "game/window/app.hpp"

#include <chrono>

namespace game::window {

/// Joins an app to a real window's events and to the clock.
class Loop {
public:
    /// Both must outlive it.
    Loop(const render::Screen& screen, App& app) : screen_{&screen}, app_{&app} {}
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop();

    /// Waits for the next frame to be due, or for input; deals with that; and shows the frame, unless the app is
    /// resting. Says whether it did.
    bool step();

private:
    using Steady = std::chrono::steady_clock;
    /// SDL's part that looks for controllers.
    enum class Pads { untried, started, failed };

    /// Says whether one came.
    bool wait_for(SDL_Event& event, Steady::duration longest) const;
    double take_seconds();

    const render::Screen* screen_;
    App* app_;
    Steady::time_point last_;
    Pads pads_ = Pads::untried;
};

} // namespace game::window
