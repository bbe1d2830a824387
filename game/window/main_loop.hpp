#pragma once

#include "game/window/app.hpp"

#include <chrono>

namespace game::window {

/// Drives an `App` with the events of a real window and with real time.
class MainLoop {
public:
    /// The screen and the app must outlive the loop.
    MainLoop(const render::Screen& screen, App& app) : screen_{&screen}, app_{&app} {}
    MainLoop(const MainLoop&) = delete;
    MainLoop& operator=(const MainLoop&) = delete;
    ~MainLoop();

    /// Waits for input or for the time of the next frame, handles the input, and shows a frame unless the app is
    /// idle. Returns true if a frame was shown.
    bool step();
    /// Does the same without waiting, for a browser, which has its own loop. `first_event` is an event that has
    /// already been taken from SDL's queue.
    bool step_now(const SDL_Event* first_event = nullptr);

private:
    using SteadyClock = std::chrono::steady_clock;
    /// Whether SDL's game controller subsystem has been initialized.
    enum class GamepadInitState { not_started, started, failed };

    /// Waits for an SDL event. Returns false if no event arrived before the timeout.
    bool wait_for_event(SDL_Event& event, SteadyClock::duration timeout) const;
    void hold_off_screen_saver(bool hold);
    double restart_frame_timer();

    const render::Screen* screen_;
    App* app_;
    SteadyClock::time_point last_step_time_;
    GamepadInitState gamepad_init_ = GamepadInitState::not_started;
    bool holds_off_screen_saver_ = false;
};

} // namespace game::window
