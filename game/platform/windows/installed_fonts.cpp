// The Windows package brings the game's fonts. The system's fonts serve mods that name one, and other scripts.

#include "game/platform/installed_fonts.hpp"

#include <windows.h>

#include <array>

namespace game {

std::vector<InstalledFont> installed_fonts_named(const std::string& file_name, const std::string& /*language*/) {
    std::array<wchar_t, MAX_PATH> windows{};
    GetWindowsDirectoryW(windows.data(), MAX_PATH);
    std::error_code no_folder;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator{std::filesystem::path{windows.data()} / "Fonts", no_folder}) {
        if (lstrcmpiA(file.filename().string().c_str(), file_name.c_str()) == 0) {
            return {{file}};
        }
    }
    return {};
}

std::vector<InstalledFont> installed_fonts_with(char32_t /*character*/, GenericFont /*kind*/,
                                                const std::string& language) {
    // The fonts that Windows brings for European scripts, symbols, Chinese, Korean and Thai.
    std::vector<InstalledFont> fonts;
    for (const char* name : {"segoeui.ttf", "seguisym.ttf", "msyh.ttc", "malgun.ttf", "LeelawUI.ttf"}) {
        const std::vector<InstalledFont> found = installed_fonts_named(name, language);
        fonts.insert(fonts.end(), found.begin(), found.end());
    }
    return fonts;
}

} // namespace game
