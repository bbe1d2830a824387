#include "game/window/gallery.hpp"

#include <fmt/format.h>

namespace game::window {
namespace {

namespace fs = std::filesystem;

render::Image paint(const Drawing& drawing, auto color_for) {
    render::Image image{drawing.size().x, drawing.size().y};
    for (const Cell pixel : drawing.cells()) {
        if (drawing[pixel] != Art::clear) {
            image.at(pixel.x, pixel.y) = color_for(drawing[pixel]);
        }
    }
    return image;
}

} // namespace

std::vector<render::Image> Gallery::pictures(const Catalog& catalog) {
    std::vector<render::Image> pictures;
    for (const Ref<Art> ref : catalog.all<Art>().refs()) {
        const Art& art = catalog[ref];
        const Palette& palette = catalog[art.palette ? art.palette : catalog.all<Palette>().find("main")];
        for (const Drawing& frame : art.frames) {
            pictures.push_back(paint(frame, [&](char32_t pixel) { return color_of(palette.colors.at(pixel)); }));
        }
        pictures.push_back(paint(art.frames.front(), [](char32_t) { return render::Color{}; }));
    }
    return pictures;
}

Gallery::Gallery(const Catalog& catalog, const render::Atlas& atlas)
    : sprites_{catalog.all<Art>()}, white_{atlas.white()} {
    std::size_t picture = 0;
    for (const Ref<Art> art : sprites_.refs()) {
        for (render::Region& region : regions_.emplace_back(sprites_[art].frames.size() + 1)) {
            region = atlas.region(picture++);
        }
    }
}

render::Region Gallery::frame(Ref<Art> art, int number) const {
    return art ? regions_[art.index][static_cast<std::size_t>(number) % sprites_[art].frames.size()]
               : render::Region{};
}

render::Region Gallery::frame_at(Ref<Art> art, double seconds, int variant) const {
    return art ? frame(art, variant + static_cast<int>(seconds * sprites_[art].fps +
                                                       (moves(art) ? variant % 7 / 7.0 : 0)))
               : render::Region{};
}

render::Region Gallery::silhouette(Ref<Art> art) const {
    return art ? regions_[art.index].back() : render::Region{};
}

render::Fonts load_fonts(const Theme& theme, const Folders& folders) {
    // A mod names a font and never gives a path, because fonts are read with no checks.
    std::map<std::string, fs::path> installed;
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::recursive_directory_iterator at{folder, fs::directory_options::skip_permission_denied, error};
             at != fs::end(at); at.increment(error)) {
            installed.emplace(at->path().filename().string(), at->path());
        }
    }
    const auto found = [&](const std::vector<std::string>& names) {
        std::vector<fs::path> files;
        for (const std::string& name : names) {
            if (installed.contains(name)) {
                files.push_back(installed[name]);
            }
        }
        return files;
    };

    render::Fonts fonts;
    for (const auto* names : {&theme.font, &theme.heading_font}) {
        std::vector<fs::path> files = found(*names);
        if (files.empty()) {
            throw render::Error{
                fmt::format("none of these fonts is installed: {} (on Debian, install fonts-dejavu-core)",
                            fmt::join(*names, ", "))};
        }
        files.resize(1);
        for (const auto* fallbacks : {&theme.fallback_fonts, &theme.font}) {
            std::ranges::copy(found(*fallbacks), std::back_inserter(files));
        }
        fonts.add_face(files);
    }
    return fonts;
}

} // namespace game::window
