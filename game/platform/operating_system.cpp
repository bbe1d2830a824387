#include "game/platform/operating_system.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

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

std::string system_language() {
    const std::string locale =
        environment_variable("LC_ALL", environment_variable("LC_MESSAGES", environment_variable("LANG")));
    return locale == "C" || locale == "POSIX" || locale.starts_with("C.") ? "" : locale;
}

std::tm to_local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

void ignore_file_size_signal() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void release_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool error_stream_is_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace game
