#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// Its label is one character, set again at each zoom so that it is always crisp.
struct Glyph {
    char32_t character = U' ';
    /// Its height, in cells.
    float height = 1;
    int set_for_zoom = 0;
};

/// The components of a character that stands on its position.
inline auto glyph(char32_t character, float height = 1, Rgb color = {255, 255, 255}) {
    return std::tuple{Glyph{character, height}, render::Label{{}, color_of(color), {0, 0, 0}, {0.5F, 0.98F}}};
}

/// The colour, made light enough to be read on the dark.
Rgb legible(Rgb color);

/// For each cell, whose glyph it has.
Grid<const Thing*> foremost_things(const Perception& perception, const Catalog& catalog);

void size_glyphs(ecs::View<Glyph> glyphs, ecs::View<render::Label> labels, const render::Camera& camera,
                 render::Fonts& fonts);

} // namespace game::window
