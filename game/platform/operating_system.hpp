#pragma once

// This folder has all the code that depends on the operating system, apart from what SDL provides. To port the
// game, rewrite these .cpp files:
//
//     operating_system    standard folders, the user's language and time zone, and process settings
//     disk                crash-safe file writes, and folder locks
//     installed_fonts     the search for fonts, which only the window needs

#include <ctime>
#include <filesystem>
#include <vector>

namespace game {

/// Returns the folders to search for the game's assets, in order: next to the executable, then the `share` folder
/// of the install prefix. If `UNDERGLEAM_ASSETS` is set, returns only that folder.
std::vector<std::filesystem::path> asset_folders();

std::filesystem::path default_data_folder();
/// Returns the user's locale, such as "ru_RU.UTF-8". Returns an empty string if the locale is unset, "C" or
/// "POSIX".
std::string system_language();
/// Returns the date and time in the user's time zone. Safe to call from any thread.
std::tm to_local_time(std::time_t time);
/// Ignores SIGXFSZ, so that a write beyond the file size limit fails with an error and does not kill the process.
void ignore_file_size_signal();
/// Returns freed heap memory to the operating system, on platforms where the allocator would otherwise keep it.
void release_free_memory();
bool error_stream_is_a_terminal();

} // namespace game
