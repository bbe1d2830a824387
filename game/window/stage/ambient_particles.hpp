#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// Seconds between two runs of these systems.
inline constexpr double ambient_particle_interval = 0.1;

/// It tells of nothing, so the window need not stay awake for it.
struct AmbientParticle {};

/// Flames in view now and then let go an ember.
void spawn_embers(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                  Random& random, ecs::Commands commands);

/// The region's dust or spores catch the light.
void spawn_motes(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                 const render::Camera& camera, Random& random, ecs::Commands commands);

} // namespace game::window
