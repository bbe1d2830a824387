// Stubs that replace the functions of game/window in a build without SDL.

#ifdef UNDERGLEAM_NO_WINDOW

#include "game/cli/subcommands.hpp"
#include "game/window/window.hpp"

namespace game::window {

constexpr const char* no_window_message = "this build has no window; use --text";

std::shared_ptr<render::Screen> try_open_window() {
    return nullptr;
}

std::optional<std::string> play_in_window(LaunchOptions /*launch*/,
                                          std::shared_ptr<render::Screen> /*window_screen*/) {
    throw cli::BadInputError{no_window_message};
}

void save_screenshot(LaunchOptions /*launch*/, const std::filesystem::path& /*file*/) {
    throw cli::BadInputError{no_window_message};
}

void save_map_image(LaunchOptions /*launch*/, const Perception& /*perception*/,
                    const std::filesystem::path& /*file*/) {
    throw cli::BadInputError{no_window_message};
}

} // namespace game::window

#endif
