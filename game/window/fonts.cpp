#include "game/window/fonts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace game::window {

render::Fonts load_fonts(const Theme& theme, const FontFolders& folders) {
    namespace fs = std::filesystem;
    // A mod can only name an installed font and cannot give a path, because the font parser does not validate files
    // and is unsafe for untrusted data.
    std::map<std::string, fs::path> installed;
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied, error};
             entry != fs::end(entry); entry.increment(error)) {
            installed.emplace(entry->path().filename().string(), entry->path());
        }
    }
    const auto find_installed = [&](const std::vector<std::string>& names) {
        std::vector<fs::path> files;
        for (const std::string& name : names) {
            if (installed.contains(name)) {
                files.push_back(installed[name]);
            }
        }
        return files;
    };

    render::Fonts fonts;
    for (const auto* names : {&theme.font, &theme.heading_font, &theme.glyph_font}) {
        std::vector<fs::path> files = find_installed(*names);
        files = files.empty() ? find_installed({"DejaVuSans.ttf"}) : files;
        if (files.empty()) {
            throw render::Error{
                fmt::format("none of these fonts is installed: {} (on Debian, install fonts-dejavu-core)",
                            fmt::join(*names, ", "))};
        }
        files.resize(1);
        for (const auto* fallbacks : {&theme.fallback_fonts, &theme.font}) {
            std::ranges::copy(find_installed(*fallbacks), std::back_inserter(files));
        }
        fonts.add_face(files);
    }
    return fonts;
}

} // namespace game::window
