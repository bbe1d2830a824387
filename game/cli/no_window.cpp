// What takes the place of game/window in a build without SDL.

#ifdef UNDERGLEAM_NO_WINDOW

#include "game/cli/jobs.hpp"
#include "game/window/window.hpp"

namespace game::window {

constexpr const char* no_window = "this build has no window; use --text";

std::shared_ptr<render::Screen> prepare() {
    return nullptr;
}

std::optional<std::string> play(Launch /*launch*/, std::shared_ptr<render::Screen> /*prepared*/) {
    throw cli::BadInput{no_window};
}

void screenshot(Launch /*launch*/, const std::filesystem::path& /*file*/) {
    throw cli::BadInput{no_window};
}

void draw_map(Launch /*launch*/, const Perception& /*perception*/, const std::filesystem::path& /*file*/) {
    throw cli::BadInput{no_window};
}

} // namespace game::window

#endif
