#include "game/window/artwork.hpp"

#include <set>

namespace game::window {
namespace {

render::Image whitened(render::Image image) {
    for (const Cell pixel : Area{{}, {image.width(), image.height()}}) {
        image.at(pixel.x, pixel.y) = {255, 255, 255, image.at(pixel.x, pixel.y).a};
    }
    return image;
}

render::Image with_outline(const render::Image& image) {
    render::Image outlined{image.width() + 2, image.height() + 2};
    for (const bool rim : {true, false}) {
        for (const Cell pixel : Area{{}, {image.width(), image.height()}}) {
            const render::Color color = image.at(pixel.x, pixel.y);
            for (const Cell way : color.a > 0 ? std::span<const Cell>{sides} : std::span<const Cell>{}) {
                const Cell to = pixel + Cell{1, 1} + (rim ? way : Cell{});
                outlined.at(to.x, to.y) = rim ? render::Color{} : color;
            }
        }
    }
    return outlined;
}

render::Image paint_halo() {
    constexpr int radius = 12;
    render::Image halo{2 * radius + 1, 2 * radius + 1};
    for (const Cell pixel : Area::around({}, radius)) {
        const float nearness =
            std::max(0.0F, 1 - std::sqrt(static_cast<float>(distance_squared({}, pixel))) / radius);
        halo.at(pixel.x + radius, pixel.y + radius) = render::Color{}.faded(nearness * nearness);
    }
    return halo;
}

} // namespace

render::Image picture_of(const Catalog& catalog, const Art& art, int frame) {
    const Cell size =
        art.is_drawn() ? art.frames.front().size() : Cell{art.image.size().x / art.columns, art.image.size().y};
    render::Image image{size.x, size.y};
    for (const Cell pixel : Area{{}, size}) {
        if (!art.is_drawn()) {
            const auto [r, g, b, opacity] = art.image[pixel + Cell{frame * size.x, 0}];
            image.at(pixel.x, pixel.y) = {r, g, b, opacity};
        } else if (const char32_t ink = art.frames[frame][pixel]; ink != Art::clear) {
            image.at(pixel.x, pixel.y) = color_of(catalog.palette_of(art).colors.at(ink));
        }
    }
    return image;
}

std::vector<render::Image> Artwork::pictures(const Catalog& catalog, bool outlined) {
    std::set<Ref<Art>> rimmed;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const Prototype& thing = catalog[kind];
            outlined && (thing.find<Actor>() || thing.find<Item>() || thing.is_trap())) {
            rimmed.insert({thing.sprite, thing.lit_sprite});
        }
    }
    std::vector<render::Image> pictures{paint_halo()};
    for (const Ref<Art> art : catalog.all<Art>().refs()) {
        const std::size_t first = pictures.size();
        for (int frame = 0; frame < catalog[art].frame_count(); ++frame) {
            render::Image picture = picture_of(catalog, catalog[art], frame);
            pictures.push_back(rimmed.contains(art) ? with_outline(picture) : std::move(picture));
        }
        pictures.push_back(whitened(pictures[first]));
    }
    return pictures;
}

Artwork::Artwork(const Catalog& catalog, const render::Atlas& atlas)
    : sprites_{catalog.all<Art>()}, white_{atlas.white()}, halo_{atlas.region(0)} {
    std::size_t picture = 1;
    for (const Ref<Art> art : sprites_.refs()) {
        for (render::Region& region : regions_.emplace_back(sprites_[art].frame_count() + 1)) {
            region = atlas.region(picture++);
        }
    }
}

render::Region Artwork::frame(Ref<Art> art, int number) const {
    return art ? regions_[art.index][static_cast<std::size_t>(number) % (regions_[art.index].size() - 1)]
               : render::Region{};
}

render::Region Artwork::frame_at(Ref<Art> art, double seconds, int variant) const {
    return art ? frame(art, variant + static_cast<int>(seconds * sprites_[art].fps +
                                                       (moves(art) ? variant % 7 / 7.0 : 0)))
               : render::Region{};
}

render::Region Artwork::silhouette(Ref<Art> art) const {
    return art ? regions_[art.index].back() : render::Region{};
}

} // namespace game::window
