#include "game/window/loop.hpp"

#include <SDL.h>

namespace game::window {
namespace {

using namespace std::chrono_literals;

/// SDL reports the text that a key types as the very next event.
std::string text_after(const SDL_Event& event) {
    SDL_Event next{};
    const bool typed = event.type == SDL_KEYDOWN &&
                       SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                       next.type == SDL_TEXTINPUT;
    return typed ? static_cast<const char*>(next.text.text) : "";
}

} // namespace

Loop::~Loop() {
    if (has_pads_ == true) {
        app_->unplug();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool Loop::step() {
    // While it rests, the world still takes a step now and then, for mods that are watched and saves that are owed.
    const bool rested = app_->is_resting();
    wait(last_ + (rested ? 250ms : 16ms) - Steady::now());
    if (rested) {
        app_->advance(take_seconds());
    }
    for (SDL_Event event; app_->running() && SDL_PollEvent(&event) != 0;) {
        app_->handle(event, text_after(event));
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
    if (!has_pads_) {
        has_pads_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    return true;
}

void Loop::wait(Steady::duration longest) const {
    const auto milliseconds =
        static_cast<int>(std::max(0ms, std::chrono::duration_cast<std::chrono::milliseconds>(longest)).count());
    if (!app_->is_resting() || SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(nullptr, milliseconds);
        return;
    }
    // With a controller plugged in, SDL would wake a thousand times a second to ask it.
    constexpr int nap = 12;
    for (int slept = 0; slept < milliseconds && SDL_PollEvent(nullptr) == 0; slept += nap) {
        SDL_Delay(nap);
    }
}

double Loop::take_seconds() {
    const Steady::time_point now = Steady::now();
    return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
}

} // namespace game::window
