#include "game/window/loop.hpp"

#include <SDL.h>

namespace game::window {
namespace {

using namespace std::chrono_literals;

/// SDL reports the text that a key types as the very next event. That is taken from the queue, so any text that
/// does come by itself belongs to no key.
std::string take_text_of(const SDL_Event& event) {
    SDL_Event next{};
    if (event.type != SDL_KEYDOWN || SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT) {
        return {};
    }
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return static_cast<const char*>(next.text.text);
}

} // namespace

Loop::~Loop() {
    if (pads_ == Pads::started) {
        app_->unplug();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool Loop::step() {
    // While it rests, the world still takes a step now and then, for mods that are watched and saves that are owed.
    const bool rested = app_->is_resting();
    SDL_Event event{};
    bool woken = wait_for(event, last_ + (rested ? 250ms : 16ms) - Steady::now());
    if (rested) {
        app_->advance(take_seconds());
    }
    while (app_->running() && (std::exchange(woken, false) || SDL_PollEvent(&event) != 0)) {
        app_->handle(event, take_text_of(event));
    }
    if (rested && app_->is_resting()) {
        return false;
    }
    constexpr double shortest_frame = 1.0 / 240;
    constexpr double longest_frame = 0.1;
    app_->advance(std::clamp(take_seconds(), rested ? shortest_frame : 0, longest_frame));
    app_->paint();
    screen_->present();
    // Looking for controllers takes time, which the first frame is spared.
    if (pads_ == Pads::untried) {
        pads_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? Pads::started : Pads::failed;
    }
    return true;
}

/// The event is taken, not left for the poll: in SDL 2.26 the first poll after a wait that leaves one finds
/// nothing.
bool Loop::wait_for(SDL_Event& event, Steady::duration longest) const {
    const auto milliseconds =
        static_cast<int>(std::max(0ms, std::chrono::duration_cast<std::chrono::milliseconds>(longest)).count());
    if (!app_->is_resting() || SDL_NumJoysticks() <= 0) {
        return SDL_WaitEventTimeout(&event, milliseconds) != 0;
    }
    // With a controller plugged in, SDL would wake a thousand times a second to ask it.
    constexpr int nap = 12;
    for (int slept = 0; slept < milliseconds; slept += nap) {
        if (SDL_PollEvent(&event) != 0) {
            return true;
        }
        SDL_Delay(nap);
    }
    return false;
}

double Loop::take_seconds() {
    const Steady::time_point now = Steady::now();
    return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
}

} // namespace game::window
