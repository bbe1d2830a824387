#include "game/window/font_loading.hpp"

#include "game/platform/installed_fonts.hpp"
#include "game/platform/operating_system.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::window {
namespace {

std::vector<render::FontFile> to_font_files(const std::vector<InstalledFont>& installed) {
    std::vector<render::FontFile> files;
    files.reserve(installed.size());
    for (const auto& [file, index] : installed) {
        files.push_back({file, index});
    }
    return files;
}

/// Returns the font with this file name among those that a package brings, or else among the installed ones.
std::vector<InstalledFont> fonts_named(const std::string& name, const std::string& language) {
    for (const std::filesystem::path& assets : asset_folders()) {
        std::error_code no_folder;
        for (const std::filesystem::path& file : std::filesystem::directory_iterator{assets / "fonts", no_folder}) {
            if (file.filename().string() == name) {
                return {{file}};
            }
        }
    }
    return installed_fonts_named(name, language);
}

/// Returns one font for each of the file names that is installed.
std::vector<render::FontFile> find_named_fonts(const std::vector<std::string>& names, const std::string& language) {
    std::vector<InstalledFont> found;
    for (const std::string& name : names) {
        if (const std::vector<InstalledFont> fonts = fonts_named(name, language); !fonts.empty()) {
            found.push_back(fonts.front());
        }
    }
    return to_font_files(found);
}

} // namespace

render::Fonts load_fonts(const Catalog& catalog, bool is_plain) {
    const Theme& theme = catalog.theme();
    const std::string language = catalog.language_code();
    std::vector<render::FontFile> fallbacks = find_named_fonts(theme.fallback_fonts, language);
    std::ranges::copy(find_named_fonts(theme.font, language), std::back_inserter(fallbacks));

    render::Fonts fonts;
    for (const auto& [names, kind] :
         {std::pair{is_plain ? &theme.plain_font : &theme.font, GenericFont::sans_serif},
          is_plain ? std::pair{&theme.plain_font, GenericFont::sans_serif}
                   : std::pair{&theme.heading_font, GenericFont::bold_serif},
          std::pair{&theme.glyph_font, GenericFont::bold_monospace}}) {
        std::optional<render::FontFile> main = fonts.first_readable(find_named_fonts(*names, language));
        if (!main) {
            main = fonts.first_readable(to_font_files(installed_fonts_with(U'a', kind, language)));
        }
        if (!main) {
            throw render::Error{fmt::format("none of these fonts is installed, nor any other that the game can "
                                            "read: {} (install the DejaVu fonts)",
                                            fmt::join(*names, ", "))};
        }
        std::vector files{*main};
        std::ranges::copy(fallbacks, std::back_inserter(files));
        fonts.add_face_from(files);
    }
    fonts.set_fallback_search([language](char32_t character) {
        return to_font_files(installed_fonts_with(character, GenericFont::sans_serif, language));
    });
    return fonts;
}

} // namespace game::window
