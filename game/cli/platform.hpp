#pragma once

// All that depends on the operating system.

#include <filesystem>
#include <vector>

namespace game::cli {

/// Where the assets may be, in order: `UNDERGLEAM_ASSETS` alone if that is set, or else beside the
/// program, or in the `share` folder of its prefix.
std::vector<std::filesystem::path> asset_folders();

std::filesystem::path default_data_folder();
std::vector<std::filesystem::path> font_folders();
bool error_stream_is_a_terminal();

} // namespace game::cli
