#pragma once

// This folder has all the code that depends on the platform, apart from what SDL provides. The subfolders `linux`,
// `windows` and `web` each implement these headers, and the build compiles one of them:
//
//     operating_system    standard folders, the user's language and time zone, and process settings
//     disk                crash-safe file writes, and folder locks; `posix` has those of Linux and the web
//     installed_fonts     the search for fonts, which only the window needs
//     host_services       what a web page does for the game, such as a download; `desktop` has the others' version

#include <ctime>
#include <filesystem>
#include <string>
#include <vector>

namespace game {

/// Returns the folders to search for the game's assets, in order: next to the executable, then the `share` folder
/// of the install prefix. If `UNDERGLEAM_ASSETS` is set, returns only that folder.
std::vector<std::filesystem::path> asset_folders();

std::filesystem::path default_data_folder();
/// Returns the folder in which the user looks for downloads, or else the home folder.
std::filesystem::path downloads_folder();
/// Returns the user's locale, such as "ru_RU.UTF-8". Returns an empty string if the locale is unset, "C" or
/// "POSIX".
std::string system_language();
/// Returns the date and time in the user's time zone. Safe to call from any thread.
std::tm to_local_time(std::time_t time);

/// False in a browser, where threads need HTTP headers that a plain host does not send.
bool has_threads();
/// Prepares the process and its standard streams, and returns the command line in UTF-8.
std::vector<std::string> start_process(int argc, const char* const* argv);
/// Returns freed heap memory to the operating system, on platforms where the allocator would otherwise keep it.
void release_free_memory();
bool error_stream_is_a_terminal();
/// Prints the error that ends the program. On Windows, a program with no terminal shows a message box.
void report_fatal_error(const std::string& message);

} // namespace game
