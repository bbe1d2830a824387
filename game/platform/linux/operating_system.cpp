#include "game/platform/operating_system.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace game {
namespace {

namespace fs = std::filesystem;

std::string environment_variable(const char* name, const std::string& fallback = {}) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): the game never calls setenv
    return value != nullptr && *value != '\0' ? value : fallback;
}

fs::path user_data_folder() {
    return environment_variable("XDG_DATA_HOME", environment_variable("HOME", ".") + "/.local/share");
}

} // namespace

std::vector<fs::path> asset_folders() {
    if (const std::string chosen = environment_variable("UNDERGLEAM_ASSETS"); !chosen.empty()) {
        return {chosen};
    }
    std::error_code error;
    const fs::path program_folder = fs::read_symlink("/proc/self/exe", error).parent_path();
    return {program_folder / "assets", (program_folder / UNDERGLEAM_INSTALLED_ASSETS).lexically_normal()};
}

fs::path default_data_folder() {
    return user_data_folder() / "undergleam";
}

fs::path downloads_folder() {
    const fs::path home = environment_variable("HOME", ".");
    std::error_code error;
    return fs::is_directory(home / "Downloads", error) ? home / "Downloads" : home;
}

std::string system_language() {
    const std::string locale =
        environment_variable("LC_ALL", environment_variable("LC_MESSAGES", environment_variable("LANG")));
    return locale == "C" || locale == "POSIX" || locale.starts_with("C.") ? "" : locale;
}

bool has_threads() {
    return true;
}

std::vector<std::string> start_process(int argc, const char* const* argv) {
    // A write beyond the file size limit must fail with an error, and not kill the process.
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv, argv + argc};
}

void release_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool error_stream_is_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void report_fatal_error(const std::string& message) {
    std::cerr << message << '\n';
}

} // namespace game
