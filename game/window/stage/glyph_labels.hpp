#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// A component for a label that shows one character. The character is rendered again whenever the zoom changes, so
/// that it stays sharp.
struct GlyphLabel {
    char32_t character = U' ';
    /// The height of the character, in cells.
    float height = 1;
    int rendered_zoom = 0;
};

/// Returns the components for a character whose bottom centre is at the entity's position.
inline auto glyph_components(char32_t character, float height = 1, Rgb color = {255, 255, 255}) {
    return std::tuple{GlyphLabel{character, height}, render::Label{{}, color_of(color), {0, 0, 0}, {0.5F, 0.98F}}};
}

/// Returns a colour, brightened if necessary to be readable on a dark background.
Rgb legible_color(Rgb color);

/// Returns, for each cell, the entity whose glyph is shown there, or null if the cell has no entity.
Grid<const KnownEntity*> topmost_entities(const Perception& perception, const Catalog& catalog);

void resize_glyphs(ecs::View<GlyphLabel> glyphs, ecs::View<render::Label> labels, const render::Camera& camera,
                   render::Fonts& fonts);

} // namespace game::window
