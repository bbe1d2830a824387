#include "game/window/main_loop.hpp"

#include "game/window/idle_state.hpp"

#include <SDL.h>

namespace game::window {
namespace {

using namespace std::chrono_literals;

/// Returns the text that a key press typed. SDL reports that text as the very next event, which this function
/// removes from the queue. Any text event that remains in the queue therefore did not come from a key.
std::string pop_typed_text(const SDL_Event& event) {
    SDL_Event next{};
    if (event.type != SDL_KEYDOWN || SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT) {
        return {};
    }
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return static_cast<const char*>(next.text.text);
}

/// Returns true if the last input came from a game controller, less than a minute ago. The desktop does not count a
/// controller as activity, so it would start the screen saver in the middle of play.
bool is_controller_in_use(const ecs::World& world) {
    constexpr double timeout_seconds = 60;
    return world.resource<Keymap>().active_device == InputDevice::pad &&
           world.resource<WindowIdleState>().seconds_since_input < timeout_seconds;
}

} // namespace

MainLoop::~MainLoop() {
    hold_off_screen_saver(false);
    if (gamepad_init_ == GamepadInitState::started) {
        app_->close_gamepads();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool MainLoop::step() {
    // While the app is idle, the world is still updated four times a second, to reload changed mods and to retry
    // failed saves.
    const bool was_idle = app_->can_skip_frame();
    SDL_Event event{};
    const bool has_event = wait_for_event(event, last_step_time_ + (was_idle ? 250ms : 16ms) - SteadyClock::now());
    return step_now(has_event ? &event : nullptr);
}

bool MainLoop::step_now(const SDL_Event* first_event) {
    const bool was_idle = app_->can_skip_frame();
    if (was_idle) {
        app_->advance(restart_frame_timer());
    }
    if (first_event != nullptr) {
        app_->handle_event(*first_event, pop_typed_text(*first_event));
    }
    for (SDL_Event event{}; app_->is_running() && SDL_PollEvent(&event) != 0;) {
        app_->handle_event(event, pop_typed_text(event));
    }
    hold_off_screen_saver(is_controller_in_use(app_->world()));
    if (was_idle && app_->can_skip_frame()) {
        return false;
    }
    constexpr double min_frame_seconds = 1.0 / 240;
    constexpr double max_frame_seconds = 0.1;
    app_->advance(std::clamp(restart_frame_timer(), was_idle ? min_frame_seconds : 0, max_frame_seconds));
    app_->paint();
    screen_->present();
    // Searching for game controllers is slow, so it is delayed until the first frame has been shown.
    if (gamepad_init_ == GamepadInitState::not_started) {
        gamepad_init_ =
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? GamepadInitState::started : GamepadInitState::failed;
    }
    return true;
}

/// The event is removed from the queue here, and not left for `SDL_PollEvent`. In SDL 2.26, if a wait leaves its
/// event in the queue, the first poll after that wait finds nothing.
bool MainLoop::wait_for_event(SDL_Event& event, SteadyClock::duration timeout) const {
    const auto milliseconds =
        static_cast<int>(std::max(0ms, std::chrono::duration_cast<std::chrono::milliseconds>(timeout)).count());
    if (!app_->can_skip_frame() || SDL_NumJoysticks() <= 0) {
        return SDL_WaitEventTimeout(&event, milliseconds) != 0;
    }
    // With a controller plugged in, `SDL_WaitEventTimeout` would wake a thousand times a second to poll the
    // controller. Polling less often here saves CPU time.
    constexpr int poll_interval_ms = 12;
    for (int slept = 0; slept < milliseconds; slept += poll_interval_ms) {
        if (SDL_PollEvent(&event) != 0) {
            return true;
        }
        SDL_Delay(poll_interval_ms);
    }
    return false;
}

void MainLoop::hold_off_screen_saver(bool hold) {
    if (hold != std::exchange(holds_off_screen_saver_, hold)) {
        hold ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    }
}

double MainLoop::restart_frame_timer() {
    const SteadyClock::time_point now = SteadyClock::now();
    return std::chrono::duration<double>(now - std::exchange(last_step_time_, now)).count();
}

} // namespace game::window
