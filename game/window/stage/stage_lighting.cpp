#include "game/window/stage/stage_lighting.hpp"

namespace game::window {
namespace {

using LightColor = render::LightMap::LightIntensity;

LightColor to_light_color(Rgb color) {
    return LightColor{static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)} *
           (1.0F / 255);
}

/// Returns a flicker value from -1 to 1. The value is a sum of slow waves that cross the map, so neighbouring cells
/// flicker together.
float flicker(Cell cell, double seconds) {
    const double x = cell.x;
    const double y = cell.y;
    return static_cast<float>(0.45 * std::sin(seconds * 7.3 + x * 0.35) +
                              0.35 * std::sin(seconds * 11.9 + y * 0.45 - x * 0.2) + 0.2 * std::sin(seconds * 2.1));
}

/// The rising dark has its own colour, which moves in slow waves.
LightColor engulfed_light(const KnownCell& known_cell, Cell cell, const ThemeColors& colors, double seconds) {
    return to_light_color(colors.engulfed) *
           ((known_cell.in_view ? 1.4F : 0.75F) + 0.2F * flicker({2 * cell.x, 2 * cell.y}, seconds / 8));
}

LightColor target_light(const KnownCell& known_cell, Cell cell, const ThemeColors& colors, bool high_contrast,
                        double seconds) {
    if (!known_cell.in_view || !known_cell.lit()) {
        return to_light_color(known_cell.in_view ? colors.sensed : colors.remembered);
    }
    const LightColor light = to_light_color(known_cell.light);
    const float peak = light.peak();
    if (high_contrast) {
        return mix(light * (1 / peak), LightColor{1, 1, 1}, 0.6F);
    }
    // Warm (reddish) light flickers more than cold light, and the dim edge of a lit area flickers most.
    const float flicker_strength = (0.03F + 0.1F * std::max(0.0F, light.r - light.b) / peak) * (1.3F - 0.6F * peak);
    // Even the faintest light is drawn clearly brighter than darkness, because many rules depend on whether a cell
    // is lit.
    return to_light_color(colors.remembered) * std::max(0.0F, 1.1F - 2 * peak) +
           mix(light, LightColor{peak, peak, peak}, 0.15F) *
               ((0.12F / peak + 0.6F + 1.6F * peak) * (1 + flicker_strength * flicker(cell, seconds)));
}

/// Shifts the hue of the light near the player toward an aura, and keeps its brightness.
LightColor with_aura(LightColor light, LightColor aura, int distance_squared) {
    constexpr float reach_squared = 49;
    const float strength = 0.7F * std::max(0.0F, 1 - static_cast<float>(distance_squared) / reach_squared);
    return strength > 0 && aura.peak() > 0 ? mix(light, aura * (light.peak() / aura.peak()), strength) : light;
}

} // namespace

void update_light_map(const Perception& perception, const Catalog& catalog, const ThemeColors& colors,
                      const Settings& settings, const AnimationClock& clock, render::LightMap& light) {
    const float blend = render::smoothing_factor(16, clock.scaled_delta);
    ThemeColors region_colors = colors;
    if (const Ref<Region> region = perception.place(catalog).region; region && !settings.high_contrast) {
        region_colors.remembered = catalog[region].remembered.value_or(colors.remembered);
    }
    // The newest aura counts for as much as all the older ones together.
    LightColor aura;
    each_aura(perception, catalog,
              [&](Rgb color) { aura = settings.high_contrast ? aura : aura * 0.5F + to_light_color(color); });
    for (const Cell cell : perception.map.cells()) {
        if (const KnownCell& known_cell = perception.map[cell]; known_cell.terrain) {
            render::LightMap::LightMapCell& shown = light.at(cell.x, cell.y);
            const LightColor target =
                !known_cell.lit() && perception.dark.covers(cell)
                    ? engulfed_light(known_cell, cell, colors, clock.ambient_seconds)
                    : target_light(known_cell, cell, region_colors, settings.high_contrast, clock.ambient_seconds);
            shown.light = mix(
                shown.light,
                known_cell.lit() ? with_aura(target, aura, distance_squared(cell, perception.player.cell)) : target,
                blend);
            const bool wall = catalog[known_cell.terrain].opaque && !catalog[known_cell.terrain].tall;
            shown.kind = wall ? render::LightMap::Kind::wall : render::LightMap::Kind::open;
        }
    }
}

void tint_by_light(ecs::View<const TintedByLight, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> drawables,
                   const render::LightMap& light, const ThemeColors& colors) {
    for (auto [entity, tinted, sprite, label] : drawables) {
        const LightColor here = light.find(tinted.cell.x, tinted.cell.y).light + to_light_color(colors.darkness);
        const auto [r, g, b] =
            mix(here * (1 / std::max(here.peak(), 1.0F)), LightColor{1, 1, 1}, tinted.min_brightness);
        const LightColor base_color = to_light_color(tinted.color);
        (label != nullptr ? label->color : sprite->tint) =
            LightColor{r * base_color.r, g * base_color.g, b * base_color.b}.color().with_opacity(tinted.opacity);
    }
}

void pulse_halos(ecs::View<const LightHalo, render::Sprite> halos, const AnimationClock& clock) {
    for (auto [entity, light_halo, sprite] : halos) {
        sprite.tint = sprite.tint.with_opacity(
            0.5F + 0.14F * flicker({light_halo.variant, 3 * light_halo.variant}, clock.ambient_seconds));
    }
}

} // namespace game::window
