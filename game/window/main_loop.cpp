#include "game/window/main_loop.hpp"

#include <SDL.h>

namespace game::window {
namespace {

using namespace std::chrono_literals;

/// SDL reports the text that a key types as the very next event. That is taken from the queue, so any text that
/// does come by itself belongs to no key.
std::string pop_typed_text(const SDL_Event& event) {
    SDL_Event next{};
    if (event.type != SDL_KEYDOWN || SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT) {
        return {};
    }
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return static_cast<const char*>(next.text.text);
}

} // namespace

MainLoop::~MainLoop() {
    if (gamepad_init_ == GamepadInitState::started) {
        app_->close_gamepads();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool MainLoop::step() {
    // While it rests, the world still takes a step now and then, for mods that are watched and saves that are owed.
    const bool was_idle = app_->can_skip_frame();
    SDL_Event event{};
    bool has_event = wait_for_event(event, last_step_time_ + (was_idle ? 250ms : 16ms) - SteadyClock::now());
    if (was_idle) {
        app_->advance(restart_frame_timer());
    }
    while (app_->is_running() && (std::exchange(has_event, false) || SDL_PollEvent(&event) != 0)) {
        app_->handle_event(event, pop_typed_text(event));
    }
    if (was_idle && app_->can_skip_frame()) {
        return false;
    }
    constexpr double min_frame_seconds = 1.0 / 240;
    constexpr double max_frame_seconds = 0.1;
    app_->advance(std::clamp(restart_frame_timer(), was_idle ? min_frame_seconds : 0, max_frame_seconds));
    app_->paint();
    screen_->present();
    // Looking for controllers takes time, which the first frame is spared.
    if (gamepad_init_ == GamepadInitState::not_started) {
        gamepad_init_ =
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? GamepadInitState::started : GamepadInitState::failed;
    }
    return true;
}

/// The event is taken, not left for the poll: in SDL 2.26 the first poll after a wait that leaves one finds
/// nothing.
bool MainLoop::wait_for_event(SDL_Event& event, SteadyClock::duration timeout) const {
    const auto milliseconds =
        static_cast<int>(std::max(0ms, std::chrono::duration_cast<std::chrono::milliseconds>(timeout)).count());
    if (!app_->can_skip_frame() || SDL_NumJoysticks() <= 0) {
        return SDL_WaitEventTimeout(&event, milliseconds) != 0;
    }
    // With a controller plugged in, SDL would wake a thousand times a second to ask it.
    constexpr int poll_interval_ms = 12;
    for (int slept = 0; slept < milliseconds; slept += poll_interval_ms) {
        if (SDL_PollEvent(&event) != 0) {
            return true;
        }
        SDL_Delay(poll_interval_ms);
    }
    return false;
}

double MainLoop::restart_frame_timer() {
    const SteadyClock::time_point now = SteadyClock::now();
    return std::chrono::duration<double>(now - std::exchange(last_step_time_, now)).count();
}

} // namespace game::window
