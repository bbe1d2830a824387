#pragma once

#include "game/window/app.hpp"

#include <chrono>

namespace game::window {

/// Joins an app to a real window's events and to the clock.
class MainLoop {
public:
    /// Both must outlive it.
    MainLoop(const render::Screen& screen, App& app) : screen_{&screen}, app_{&app} {}
    MainLoop(const MainLoop&) = delete;
    MainLoop& operator=(const MainLoop&) = delete;
    ~MainLoop();

    /// Waits for the next frame to be due, or for input; deals with that; and shows the frame, unless the app is
    /// resting. Says whether it did.
    bool step();

private:
    using SteadyClock = std::chrono::steady_clock;
    /// SDL's part that looks for controllers.
    enum class GamepadInitState { not_started, started, failed };

    /// Says whether one came.
    bool wait_for_event(SDL_Event& event, SteadyClock::duration timeout) const;
    double restart_frame_timer();

    const render::Screen* screen_;
    App* app_;
    SteadyClock::time_point last_step_time_;
    GamepadInitState gamepad_init_ = GamepadInitState::not_started;
};

} // namespace game::window
