#pragma once

#include "game/window/stage/stage.hpp"
#include "render/light_map.hpp"

namespace game::window {

/// The draw order for all glowing sprites. They are painted together after the other effects, so that they need
/// only one draw call.
inline constexpr render::Order glow_order{render::Layer::effects, 1};

/// A component for the glow around a light source. The glow's radius is less than one cell, so it cannot be seen
/// from the other side of a wall.
struct LightHalo {
    int variant = 0;
};

inline auto halo_components(const SpriteAtlas& sprite_atlas, Rgb color, int variant) {
    const render::Vec2 size = sprite_atlas.halo().size();
    return std::tuple{
        LightHalo{variant},
        render::Sprite{
            sprite_atlas.halo(), {(size * -0.5F).rounded(), size}, color_of(color).with_opacity(0), false, true}};
}

/// Calls `visit(Rgb)` for the `aura` of each of the player's boons and statuses, while the player's lantern shines.
void each_aura(const Perception& perception, const Catalog& catalog, auto visit) {
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        if (const std::optional<Rgb>& aura = catalog[trait.kind].aura;
            aura && perception.lantern.held && perception.lantern.shutter != Shutter::closed) {
            visit(*aura);
        }
    }
}

/// Blends the light map toward the light that the player perceives in each cell, and adds flicker.
void update_light_map(const Perception& perception, const Catalog& catalog, const ThemeColors& colors,
                      const Settings& settings, const AnimationClock& clock, render::LightMap& light);

void tint_by_light(ecs::View<const TintedByLight, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> drawables,
                   const render::LightMap& light, const ThemeColors& colors);

void pulse_halos(ecs::View<const LightHalo, render::Sprite> halos, const AnimationClock& clock);

} // namespace game::window
