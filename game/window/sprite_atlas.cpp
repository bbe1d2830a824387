#include "game/window/sprite_atlas.hpp"

#include <set>

namespace game::window {
namespace {

render::Image make_silhouette(render::Image image) {
    for (const Cell pixel : CellRect{{}, {image.width(), image.height()}}) {
        image.at(pixel.x, pixel.y) = {255, 255, 255, image.at(pixel.x, pixel.y).a};
    }
    return image;
}

render::Image with_outline(const render::Image& image) {
    render::Image outlined{image.width() + 2, image.height() + 2};
    for (const bool is_outline_pass : {true, false}) {
        for (const Cell pixel : CellRect{{}, {image.width(), image.height()}}) {
            const render::Color color = image.at(pixel.x, pixel.y);
            for (const Cell direction :
                 color.a > 0 ? std::span<const Cell>{cardinal_directions} : std::span<const Cell>{}) {
                const Cell to = pixel + Cell{1, 1} + (is_outline_pass ? direction : Cell{});
                outlined.at(to.x, to.y) = is_outline_pass ? render::Color{} : color;
            }
        }
    }
    return outlined;
}

render::Image make_halo_image() {
    constexpr int radius = 12;
    render::Image halo{2 * radius + 1, 2 * radius + 1};
    for (const Cell pixel : CellRect::around({}, radius)) {
        const float nearness =
            std::max(0.0F, 1 - std::sqrt(static_cast<float>(distance_squared({}, pixel))) / radius);
        halo.at(pixel.x + radius, pixel.y + radius) = render::Color{}.with_opacity(nearness * nearness);
    }
    return halo;
}

render::Image make_edge_glow_image() {
    constexpr int slice = 14;
    render::Image glow{3 * slice, 3 * slice};
    const auto outwardness = [](int at) {
        return static_cast<float>(std::max({0, slice - at, at + 1 - 2 * slice})) / slice;
    };
    for (const Cell pixel : CellRect{{}, {3 * slice, 3 * slice}}) {
        const float strength = std::min(1.0F, std::hypot(outwardness(pixel.x), outwardness(pixel.y)));
        glow.at(pixel.x, pixel.y) = render::Color{}.with_opacity(strength * strength);
    }
    return glow;
}

} // namespace

render::Image sprite_image(const Catalog& catalog, const SpriteArt& art, int frame) {
    const Cell size = art.has_text_frames() ? art.frames.front().size() : art.frame_area(frame).size;
    render::Image image{size.x, size.y};
    for (const Cell pixel : CellRect{{}, size}) {
        if (!art.has_text_frames()) {
            const auto [r, g, b, opacity] = (*art.image.pixels)[art.frame_area(frame).corner + pixel];
            image.at(pixel.x, pixel.y) = {r, g, b, opacity};
        } else if (const char32_t palette_key = art.frames[frame][pixel]; palette_key != SpriteArt::transparent) {
            image.at(pixel.x, pixel.y) = color_of(catalog.palette_of(art).colors.at(palette_key));
        }
    }
    return image;
}

std::vector<render::Image> SpriteAtlas::build_images(const Catalog& catalog, bool outlined) {
    std::set<Ref<SpriteArt>> outlined_sprites;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const Prototype& prototype = catalog[kind];
            outlined && (prototype.find<Actor>() || prototype.find<Item>() || prototype.is_trap())) {
            outlined_sprites.insert({prototype.sprite, prototype.lit_sprite});
        }
    }
    std::vector<render::Image> images{make_halo_image(), make_edge_glow_image()};
    for (const Ref<SpriteArt> art : catalog.all<SpriteArt>().refs()) {
        const std::size_t first = images.size();
        for (int frame = 0; frame < catalog[art].frame_count(); ++frame) {
            render::Image image = sprite_image(catalog, catalog[art], frame);
            images.push_back(outlined_sprites.contains(art) ? with_outline(image) : std::move(image));
        }
        images.push_back(make_silhouette(images[first]));
    }
    return images;
}

SpriteAtlas::SpriteAtlas(const Catalog& catalog, const render::Atlas& atlas)
    : sprites_{catalog.all<SpriteArt>()}, white_{atlas.white()}, halo_{atlas.region(0)},
      edge_glow_{atlas.region(1)} {
    constexpr int max_detail = 4;
    const auto is_uneven = [&](Ref<SpriteArt> art) {
        return detail_ * SpriteArt::default_tile_size % sprites_[art].pixels_per_cell() != 0;
    };
    while (detail_ < max_detail && std::ranges::any_of(sprites_.refs(), is_uneven)) {
        ++detail_;
    }
    std::size_t image_index = 2;
    for (const Ref<SpriteArt> art : sprites_.refs()) {
        for (render::AtlasRegion& region : regions_.emplace_back(sprites_[art].frame_count() + 1)) {
            region = atlas.region(image_index++);
            region.width /= sprites_[art].span;
            region.height /= sprites_[art].span;
        }
    }
}

render::AtlasRegion SpriteAtlas::frame(Ref<SpriteArt> art, int frame_index) const {
    return art ? regions_[art.index][static_cast<std::size_t>(frame_index) % (regions_[art.index].size() - 1)]
               : render::AtlasRegion{};
}

render::AtlasRegion SpriteAtlas::frame_at(Ref<SpriteArt> art, double seconds, int variant) const {
    return art ? frame(art, variant + static_cast<int>(seconds * sprites_[art].fps +
                                                       (is_animated(art) ? variant % 7 / 7.0 : 0)))
               : render::AtlasRegion{};
}

render::AtlasRegion SpriteAtlas::silhouette(Ref<SpriteArt> art) const {
    return art ? regions_[art.index].back() : render::AtlasRegion{};
}

} // namespace game::window
