#include "game/window/stage/glyphs.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

Rgb legible(Rgb color) {
    constexpr int dimmest = 135;
    const int lack = std::max(0, dimmest - (3 * color.r + 6 * color.g + color.b) / 10);
    const auto raised = [&](int channel) { return static_cast<std::uint8_t>(std::min(channel + lack, 255)); };
    return {raised(color.r), raised(color.g), raised(color.b)};
}

Grid<const Thing*> foremost_things(const Perception& perception, const Catalog& catalog) {
    Grid<const Thing*> foremost{perception.map.size()};
    for (const Thing& thing : perception.things) {
        if (const Thing* other = foremost.at(thing.cell);
            foremost.contains(thing.cell) &&
            (other == nullptr || catalog[other->kind].prominence() < catalog[thing.kind].prominence())) {
            foremost[thing.cell] = &thing;
        }
    }
    if (foremost.contains(perception.you.cell) && perception.fate != Fate::died) {
        foremost[perception.you.cell] = &perception.you;
    }
    return foremost;
}

void size_glyphs(ecs::View<Glyph> glyphs, ecs::View<render::Label> labels, const render::Camera& camera,
                 render::Fonts& fonts) {
    constexpr float em_in_a_cell = 0.8F * tile_size;
    for (auto [entity, shown] : glyphs) {
        if (std::exchange(shown.set_for_zoom, camera.zoom) != camera.zoom) {
            labels.get<render::Label>(entity).text =
                fonts.set(content::encode(shown.character), static_cast<int>(Face::glyph),
                          static_cast<int>(em_in_a_cell * shown.height * static_cast<float>(camera.zoom)));
        }
    }
}

} // namespace game::window
