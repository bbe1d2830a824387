#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// Its label is one character, set again at each zoom so that it is always crisp.
struct GlyphLabel {
    char32_t character = U' ';
    /// Its height, in cells.
    float height = 1;
    int rendered_zoom = 0;
};

/// The components of a character that stands on its position.
inline auto glyph_components(char32_t character, float height = 1, Rgb color = {255, 255, 255}) {
    return std::tuple{GlyphLabel{character, height}, render::Label{{}, color_of(color), {0, 0, 0}, {0.5F, 0.98F}}};
}

/// The colour, made light enough to be read on the dark.
Rgb legible_color(Rgb color);

/// For each cell, whose glyph it has.
Grid<const KnownEntity*> topmost_entities(const Perception& perception, const Catalog& catalog);

void resize_glyphs(ecs::View<GlyphLabel> glyphs, ecs::View<render::Label> labels, const render::Camera& camera,
                   render::Fonts& fonts);

} // namespace game::window
