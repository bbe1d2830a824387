#pragma once

#include "game/window/run_state/stage_mode.hpp"
#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// A component for a glow along the edge of the screen, which warns of low health or of the rising dark.
struct ScreenEdgeGlow {
    bool is_for_health = false;
    float strength = 0;
};

void update_screen_edges(const Perception& perception, const StageDisplayMode& mode, const render::Camera& camera,
                         const SpriteAtlas& sprite_atlas, const ThemeColors& colors, const Settings& settings,
                         const AnimationClock& clock,
                         ecs::View<ScreenEdgeGlow, render::Position, render::Sprite> glows, ecs::Commands commands);

} // namespace game::window
