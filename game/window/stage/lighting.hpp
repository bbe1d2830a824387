#pragma once

#include "game/window/stage/stage.hpp"
#include "render/light_map.hpp"

namespace game::window {

/// All that glows is painted together, after the other effects, which takes one draw call.
inline constexpr render::Order glow_order{render::Layer::effects, 1};

/// The glare around a flame. It is smaller than a cell is wide, so it shows nothing beyond a wall.
struct LightHalo {
    int variant = 0;
};

inline auto halo_components(const SpriteAtlas& sprite_atlas, Rgb color, int variant) {
    const render::Vec2 size = sprite_atlas.halo().size();
    return std::tuple{
        LightHalo{variant},
        render::Sprite{
            sprite_atlas.halo(), {(size * -0.5F).rounded(), size}, color_of(color).faded(0), false, true}};
}

/// The light on the screen moves toward what is perceived, and flickers.
void update_light_map(const Perception& perception, const Catalog& catalog, const ThemeColors& colors,
                      const Settings& settings, const AnimationClock& clock, render::LightMap& light);

void tint_by_light(ecs::View<const TintedByLight, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> drawables,
                   const render::LightMap& light, const ThemeColors& colors);

void pulse_halos(ecs::View<const LightHalo, render::Sprite> halos, const AnimationClock& clock);

} // namespace game::window
