#include "game/platform/host_services.hpp"

#include "game/platform/disk.hpp"
#include "game/platform/operating_system.hpp"
#include "game/platform/web/page_request.hpp"

#include <cstdlib>

namespace game {

bool is_in_browser() {
    return true;
}

std::string give_file_to_player(const std::string& name, std::string_view bytes) {
    const std::filesystem::path file = downloads_folder() / name;
    real_disk().write(file, bytes, DiskWriter::WriteMode::truncate);
    page_request("download", file.c_str());
    std::filesystem::remove(file);
    return name;
}

void ask_for_file() {
    page_request("pickFile", "");
}

void ask_for_text(const std::string& label) {
    page_request("askForText", label.c_str());
}

std::string page_address() {
    const char* address = std::getenv("UNDERGLEAM_PAGE"); // NOLINT(concurrency-mt-unsafe): there is one thread
    return address != nullptr ? address : "";
}

void copy_to_browser_clipboard(const std::string& text) {
    page_request("copy", text.c_str());
}

} // namespace game
