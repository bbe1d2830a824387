#pragma once

#include "game/window/stage/stage.hpp"
#include "render/light_map.hpp"

namespace game::window {

/// All that glows is painted together, after the other effects, which takes one draw call.
inline constexpr render::Order glowing{render::Layer::effects, 1};

/// The glare around a flame. It is smaller than a cell is wide, so it shows nothing beyond a wall.
struct Halo {
    int variant = 0;
};

inline auto halo(const Artwork& artwork, Rgb color, int variant) {
    const render::Vec2 size = artwork.halo().size();
    return std::tuple{
        Halo{variant},
        render::Sprite{artwork.halo(), {(size * -0.5F).rounded(), size}, color_of(color).faded(0), false, true}};
}

/// The light on the screen moves toward what is perceived, and flickers.
void ease_light(const Perception& perception, const Catalog& catalog, const Hues& hues, const Settings& settings,
                const Clock& clock, render::LightMap& light);

void tint_by_light(ecs::View<const Lit, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> pictures,
                   const render::LightMap& light, const Hues& hues);

void pulse_halos(ecs::View<const Halo, render::Sprite> halos, const Clock& clock);

} // namespace game::window
