// In a browser, all files are in memory. The page's scripts fill these folders before the game starts, and keep the
// player's folder in the browser's storage.

#include "game/platform/operating_system.hpp"

#include <cstdlib>
#include <iostream>

namespace game {

std::vector<std::filesystem::path> asset_folders() {
    return {"/assets"};
}

std::filesystem::path default_data_folder() {
    return "/player";
}

std::filesystem::path downloads_folder() {
    return "/tmp";
}

/// Emscripten sets `LANG` to the browser's language.
std::string system_language() {
    const char* locale = std::getenv("LANG"); // NOLINT(concurrency-mt-unsafe): there is one thread
    return locale == nullptr || std::string_view{locale}.starts_with("C.") ? "" : locale;
}

bool has_threads() {
    return false;
}

std::vector<std::string> start_process(int argc, const char* const* argv) {
    return {argv, argv + argc};
}

void release_free_memory() {}

bool error_stream_is_a_terminal() {
    return false;
}

void report_fatal_error(const std::string& message) {
    std::cerr << message << '\n';
}

} // namespace game
