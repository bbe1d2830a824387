#include "game/platform/host.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <sstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace game {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name, const std::string& otherwise = {}) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets it
    return value != nullptr && *value != '\0' ? value : otherwise;
}

fs::path user_data() {
    return environment("XDG_DATA_HOME", environment("HOME", ".") + "/.local/share");
}

} // namespace

std::vector<fs::path> asset_folders() {
    if (const std::string chosen = environment("UNDERGLEAM_ASSETS"); !chosen.empty()) {
        return {chosen};
    }
    std::error_code error;
    const fs::path beside = fs::read_symlink("/proc/self/exe", error).parent_path();
    return {beside / "assets", (beside / UNDERGLEAM_INSTALLED_ASSETS).lexically_normal()};
}

fs::path default_data_folder() {
    return user_data() / "undergleam";
}

std::vector<fs::path> font_folders() {
    std::vector<fs::path> folders{user_data() / "fonts"};
    std::istringstream shared{environment("XDG_DATA_DIRS", "/usr/local/share:/usr/share")};
    for (std::string folder; std::getline(shared, folder, ':');) {
        folders.push_back(fs::path{folder} / "fonts");
    }
    return folders;
}

std::string system_language() {
    const std::string locale = environment("LC_ALL", environment("LC_MESSAGES", environment("LANG")));
    return locale == "C" || locale == "POSIX" || locale.starts_with("C.") ? "" : locale;
}

void survive_failed_writes() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool error_stream_is_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace game
