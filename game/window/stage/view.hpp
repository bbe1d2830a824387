#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"
#include "render/light_map.hpp"

namespace game::window {

/// The resource that says how the camera holds the player.
struct Framing {
    /// Where on the screen, as parts of its size from the middle.
    render::Vec2 off_centre;
    /// What to hold there instead.
    std::optional<render::Vec2> subject;
    /// Added to the zoom that suits the window.
    int closer = 0;
    /// In world pixels. It dies away.
    float shake = 0;
    /// Where the camera would be with no shake.
    render::Vec2 steady;
};

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const ecs::Time& time,
                   const Clock& clock, Framing& framing, render::Camera& camera);

/// The light on the screen moves toward what is perceived, and flickers.
void ease_light(const Perception& perception, const Catalog& catalog, const ecs::Time& time, const Clock& clock,
                render::LightMap& light);

void tint_by_light(ecs::View<const Lit, render::Sprite> sprites, const render::LightMap& light,
                   const Catalog& catalog);

} // namespace game::window
