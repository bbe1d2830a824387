// `std::filesystem::path` converts between UTF-8 and the UTF-16 of Windows (see utf8_paths.cpp), so the rest of the
// game has only UTF-8 strings.

#include "game/platform/operating_system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These two need windows.h.
#include <shellapi.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <span>

namespace game {
namespace {

namespace fs = std::filesystem;

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* text = nullptr;
    fs::path folder = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &text) == S_OK ? text : L".";
    CoTaskMemFree(text);
    return folder;
}

bool is_open(std::FILE* stream) {
    return _fileno(stream) >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
}

/// A program with a window gets no console. If a terminal started the game, the streams that are not redirected go
/// to that terminal.
void attach_to_terminal() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        for (std::FILE* stream : {stdin, stdout, stderr}) {
            if (!is_open(stream)) {
                std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", stream == stdin ? "r" : "w", stream);
            }
        }
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    // Redirected output has the same bytes as on other platforms.
    if (is_open(stdout) && _isatty(_fileno(stdout)) == 0) {
        _setmode(_fileno(stdout), _O_BINARY);
    }
}

} // namespace

std::vector<fs::path> asset_folders() {
    if (const wchar_t* chosen = _wgetenv(L"UNDERGLEAM_ASSETS"); chosen != nullptr && *chosen != L'\0') {
        return {chosen};
    }
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), UNICODE_STRING_MAX_CHARS));
    return {fs::path{program}.parent_path() / "assets"};
}

fs::path default_data_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "undergleam";
}

fs::path downloads_folder() {
    return known_folder(FOLDERID_Downloads);
}

std::string system_language() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    std::ranges::replace(name, L'-', L'_');
    return fs::path{name.data()}.string();
}

std::tm to_local_time(std::time_t time) {
    std::tm local{};
    localtime_s(&local, &time);
    return local;
}

bool has_threads() {
    return true;
}

/// `argv` is in the system's old code page, which lacks most characters, so the command line is read again.
std::vector<std::string> start_process(int /*argc*/, const char* const* /*argv*/) {
    attach_to_terminal();
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (const wchar_t* argument : std::span{wide, static_cast<std::size_t>(count)}) {
        arguments.push_back(fs::path{argument}.string());
    }
    LocalFree(wide);
    return arguments;
}

void release_free_memory() {}

bool error_stream_is_a_terminal() {
    return is_open(stderr) && _isatty(_fileno(stderr)) != 0;
}

void report_fatal_error(const std::string& message) {
    if (is_open(stderr)) {
        std::cerr << message << '\n';
    } else {
        MessageBoxW(nullptr, fs::path{message}.c_str(), L"Undergleam", MB_ICONERROR);
    }
}

} // namespace game
