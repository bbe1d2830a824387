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

    void wait(Steady::duration longest) const;
    double take_seconds();

    const render::Screen* screen_;
    App* app_;
    Steady::time_point last_;
    /// Whether controllers could be looked for, once that has been tried.
    std::optional<bool> has_pads_;
};

} // namespace game::window
