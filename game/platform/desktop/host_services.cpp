#include "game/platform/host_services.hpp"

#include "game/platform/disk.hpp"
#include "game/platform/operating_system.hpp"

namespace game {

bool is_in_browser() {
    return false;
}

std::string give_file_to_player(const std::string& name, std::string_view bytes) {
    const std::filesystem::path wanted = downloads_folder() / name;
    std::filesystem::path file = wanted;
    for (int number = 2; std::filesystem::exists(file); ++number) {
        file.replace_filename(wanted.stem().string() + "-" + std::to_string(number) + wanted.extension().string());
    }
    real_disk().replace_atomically(file, bytes);
    return file.string();
}

void ask_for_file() {}

void ask_for_text(const std::string& /*label*/) {}

std::string page_address() {
    return {};
}

void copy_to_browser_clipboard(const std::string& /*text*/) {}

} // namespace game
