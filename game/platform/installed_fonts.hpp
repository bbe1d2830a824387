#pragma once

// Finds the fonts that are installed on the system. Only the window needs fonts, so a build without the window
// leaves out installed_fonts.cpp, and on Linux the fontconfig library.

#include <filesystem>
#include <string>
#include <vector>

namespace game {

struct InstalledFont {
    std::filesystem::path file;
    /// The position of the font in a file that holds several, such as a `.ttc` file. Otherwise 0.
    int index = 0;
};

/// The general font styles, such as sans-serif, for which the user's desktop has a default font.
enum class GenericFont { sans_serif, bold_serif, bold_monospace };

// Each function returns the best font first. `language` is a code such as "ja". It chooses between regional forms
// of the same characters, such as the Japanese and the Chinese fonts in one Noto CJK file.

/// Returns the installed fonts whose file has this name. A name that includes a folder matches nothing.
std::vector<InstalledFont> installed_fonts_named(const std::string& file_name, const std::string& language);
/// Returns the installed fonts that have the character. The desktop's default font of the given kind comes first.
/// This function is slow because it compares all installed fonts, so the caller should cache the result.
/// On Windows, the result may also have fonts that lack the character. A browser starts to download a font instead.
std::vector<InstalledFont> installed_fonts_with(char32_t character, GenericFont kind, const std::string& language);

} // namespace game
