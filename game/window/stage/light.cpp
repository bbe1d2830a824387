#include "game/window/stage/light.hpp"

namespace game::window {
namespace {

using Glow = render::LightMap::Light;

Glow glow_of(Rgb color) {
    return Glow{static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)} *
           (1.0F / 255);
}

/// From -1 to 1: slow waves that cross the map, so that neighbouring cells flicker together.
float flicker(Cell cell, double seconds) {
    const double x = cell.x;
    const double y = cell.y;
    return static_cast<float>(0.45 * std::sin(seconds * 7.3 + x * 0.35) +
                              0.35 * std::sin(seconds * 11.9 + y * 0.45 - x * 0.2) + 0.2 * std::sin(seconds * 2.1));
}

Glow light_on(const Spot& spot, Cell cell, const Hues& hues, bool plain, double seconds) {
    if (!spot.in_view || !spot.lit()) {
        return glow_of(spot.in_view ? hues.sensed : hues.remembered);
    }
    const Glow light = glow_of(spot.light);
    const float peak = light.peak();
    if (plain) {
        return mix(light * (1 / peak), Glow{1, 1, 1}, 0.6F);
    }
    // Flames waver, most at their edge, and cold lights hardly do.
    const float waver = (0.03F + 0.1F * std::max(0.0F, light.r - light.b) / peak) * (1.3F - 0.6F * peak);
    // Even the faintest light stands clear of the dark, since the rules make so much of the difference.
    return glow_of(hues.remembered) * std::max(0.0F, 1.1F - 2 * peak) +
           mix(light, Glow{peak, peak, peak}, 0.15F) *
               ((0.12F / peak + 0.6F + 1.6F * peak) * (1 + waver * flicker(cell, seconds)));
}

} // namespace

void ease_light(const Perception& perception, const Catalog& catalog, const Hues& hues, const Settings& settings,
                const Clock& clock, render::LightMap& light) {
    const float part = render::approach(16, clock.step);
    Hues local = hues;
    if (const Ref<Region> region = catalog.region_at(perception.depth); region && !settings.high_contrast) {
        local.remembered = catalog[region].remembered.value_or(hues.remembered);
    }
    for (const Cell cell : perception.map.cells()) {
        if (const Spot& spot = perception.map[cell]; spot.terrain) {
            render::LightMap::Cell& shown = light.at(cell.x, cell.y);
            shown.light =
                mix(shown.light, light_on(spot, cell, local, settings.high_contrast, clock.seconds), part);
            const bool wall = catalog[spot.terrain].opaque && !catalog[spot.terrain].tall;
            shown.kind = wall ? render::LightMap::Kind::wall : render::LightMap::Kind::open;
        }
    }
}

void tint_by_light(ecs::View<const Lit, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> pictures,
                   const render::LightMap& light, const Hues& hues) {
    for (auto [entity, lit, sprite, label] : pictures) {
        const Glow here = light.find(lit.cell.x, lit.cell.y).light + glow_of(hues.darkness);
        const auto [r, g, b] = mix(here * (1 / std::max(here.peak(), 1.0F)), Glow{1, 1, 1}, lit.least);
        const Glow own = glow_of(lit.color);
        (label != nullptr ? label->color : sprite->tint) =
            Glow{r * own.r, g * own.g, b * own.b}.color().faded(lit.opacity);
    }
}

void pulse_halos(ecs::View<const Halo, render::Sprite> halos, const Clock& clock) {
    for (auto [entity, glare, sprite] : halos) {
        sprite.tint = sprite.tint.faded(0.5F + 0.14F * flicker({glare.variant, 3 * glare.variant}, clock.seconds));
    }
}

} // namespace game::window
