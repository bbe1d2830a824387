// What takes the place of game/window in a build without SDL.

#ifdef UNDERGLEAM_NO_WINDOW

#include "game/cli/subcommands.hpp"
#include "game/window/window.hpp"

namespace game::window {

constexpr const char* no_window = "this build has no window; use --text";

std::shared_ptr<render::Screen> prepare() {
    return nullptr;
}

std::optional<std::string> play(LaunchOptions /*launch*/, std::shared_ptr<render::Screen> /*prepared*/) {
    throw cli::BadInputError{no_window};
}

void screenshot(LaunchOptions /*launch*/, const std::filesystem::path& /*file*/) {
    throw cli::BadInputError{no_window};
}

void draw_map(LaunchOptions /*launch*/, const Perception& /*perception*/, const std::filesystem::path& /*file*/) {
    throw cli::BadInputError{no_window};
}

} // namespace game::window

#endif
