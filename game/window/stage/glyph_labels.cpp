#include "game/window/stage/glyph_labels.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

Rgb legible_color(Rgb color) {
    constexpr int min_luminance = 135;
    const int shortfall = std::max(0, min_luminance - (3 * color.r + 6 * color.g + color.b) / 10);
    const auto brighten = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(channel + shortfall, 255));
    };
    return {brighten(color.r), brighten(color.g), brighten(color.b)};
}

Grid<const KnownEntity*> topmost_entities(const Perception& perception, const Catalog& catalog) {
    Grid<const KnownEntity*> topmost{perception.map.size()};
    for (const KnownEntity& known : perception.entities) {
        for (const Cell cell : known.area()) {
            if (const KnownEntity* other = topmost.at(cell);
                topmost.contains(cell) &&
                (other == nullptr || catalog[other->kind].draw_priority() < catalog[known.kind].draw_priority())) {
                topmost[cell] = &known;
            }
        }
    }
    if (topmost.contains(perception.player.cell) && perception.status != RunStatus::died) {
        topmost[perception.player.cell] = &perception.player;
    }
    return topmost;
}

void resize_glyphs(ecs::View<GlyphLabel> glyphs, ecs::View<render::Label> labels, const render::Camera& camera,
                   render::Fonts& fonts) {
    constexpr float font_size_per_cell = 0.8F * tile_size;
    for (auto [entity, glyph_label] : glyphs) {
        if (std::exchange(glyph_label.rendered_zoom, camera.zoom) != camera.zoom) {
            labels.get<render::Label>(entity).text = fonts.set(
                content::encode_utf8(glyph_label.character), static_cast<int>(FontRole::glyph),
                static_cast<int>(font_size_per_cell * glyph_label.height * static_cast<float>(camera.zoom)));
        }
    }
}

} // namespace game::window
