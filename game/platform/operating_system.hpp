#pragma once

// All that depends on the operating system, beyond what SDL hides. A port writes these two .cpp files again.
//
//     host    where things are kept, and what the user speaks
//     disk    writes that survive a crash, and locks

#include <filesystem>
#include <vector>

namespace game {

/// Where the assets may be, in order: `UNDERGLEAM_ASSETS` alone if that is set, or else beside the
/// program, or in the `share` folder of its prefix.
std::vector<std::filesystem::path> asset_folders();

std::filesystem::path default_data_folder();
std::vector<std::filesystem::path> font_folders();
/// As in "ru_RU.UTF-8", or empty.
std::string system_language();
/// A limit on the size of files then makes a write fail, in place of killing the process.
void ignore_file_size_signal();
/// Gives back to the system what has been freed, where the allocator would keep it.
void release_free_memory();
bool error_stream_is_a_terminal();

} // namespace game
