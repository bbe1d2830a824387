#include "game/window/stage/view.hpp"

namespace game::window {
namespace {

using Glow = render::LightMap::Light;
using render::Vec2;

Glow glow_of(Rgb color) {
    return Glow{static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)} *
           (1.0F / 255);
}

/// Slow waves that cross the map, so that neighbouring cells flicker together.
float flicker(Cell cell, double seconds) {
    const double x = cell.x;
    const double y = cell.y;
    return static_cast<float>(1 + 0.03 * std::sin(seconds * 7.3 + x * 0.35) +
                              0.025 * std::sin(seconds * 11.9 + y * 0.45 - x * 0.2));
}

Glow light_on(const Spot& spot, const Theme& theme, float flicker) {
    if (!spot.in_view) {
        return spot.terrain ? glow_of(theme.remembered) : Glow{};
    }
    if (!spot.lit()) {
        return glow_of(theme.sensed);
    }
    // Even the faintest light stands clear of the dark, since the rules make so much of the difference.
    const Glow light = glow_of(spot.light);
    const float peak = std::max({light.r, light.g, light.b});
    return glow_of(theme.remembered) * std::max(0.0F, 1.1F - 2 * peak) +
           light * ((0.12F / peak + 0.7F + 1.5F * peak) * flicker);
}

} // namespace

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const ecs::Time& time,
                   const Clock& clock, Framing& framing, render::Camera& camera) {
    constexpr float rows_in_view = 15;
    constexpr int closest = 12;
    const int suited = std::max(
        1, static_cast<int>(std::min(camera.screen.y, camera.screen.x * 0.75F) / (rows_in_view * tile_size)));
    camera.zoom = std::clamp(suited + framing.closer, 1, closest);
    framing.closer = camera.zoom - suited;

    const Vec2 size = camera.view().size;
    const Vec2 goal = framing.subject.value_or(middle_of(perception.you.cell)) -
                      Vec2{size.x * framing.off_centre.x, size.y * framing.off_centre.y};
    const auto seconds = static_cast<float>(time.delta);
    bool cut = false;
    for (const Update& update : updates) {
        cut = cut || arrives(update);
    }
    framing.steady = mix(framing.steady, goal, cut ? 1 : render::approach(9, seconds));
    framing.shake = std::max(0.0F, framing.shake - 14 * seconds);
    const Vec2 jolt{static_cast<float>(std::sin(clock.seconds * 83)),
                    static_cast<float>(std::cos(clock.seconds * 67))};
    camera.centre = framing.steady + jolt * framing.shake;
}

void ease_light(const Perception& perception, const Catalog& catalog, const ecs::Time& time, const Clock& clock,
                render::LightMap& light) {
    const float part = render::approach(16, static_cast<float>(time.delta));
    const Theme& theme = catalog.theme();
    for (const Cell cell : perception.map.cells()) {
        if (const Spot& spot = perception.map[cell]; spot.terrain) {
            render::LightMap::Cell& shown = light.at(cell.x, cell.y);
            shown.light =
                mix(shown.light, light_on(spot, theme, spot.lit() ? flicker(cell, clock.seconds) : 1), part);
            const bool wall = catalog[spot.terrain].opaque && !catalog[spot.terrain].tall;
            shown.kind = wall ? render::LightMap::Kind::wall : render::LightMap::Kind::open;
        }
    }
}

void tint_by_light(ecs::View<const Lit, render::Sprite> sprites, const render::LightMap& light,
                   const Catalog& catalog) {
    const Glow darkness = glow_of(catalog.theme().darkness);
    for (auto [entity, lit, sprite] : sprites) {
        const Glow here = light.find(lit.cell.x, lit.cell.y).light + darkness;
        const float peak = std::max({here.r, here.g, here.b, 1.0F});
        sprite.tint = mix(here * (1 / peak), Glow{1, 1, 1}, lit.least).color().faded(lit.opacity);
    }
}

} // namespace game::window
