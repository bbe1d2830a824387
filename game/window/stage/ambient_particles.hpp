#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// Seconds between two runs of the systems that spawn ambient particles.
inline constexpr double ambient_particle_interval = 0.1;

/// A tag for a purely decorative particle. Such particles do not stop the window from becoming idle.
struct AmbientParticle {};

/// Spawns occasional rising embers from visible light sources that are not creatures.
void spawn_embers(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                  Random& random, ecs::Commands commands);

/// Spawns sparks around the player in the colour of each `aura`.
void spawn_aura_sparks(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                       Random& random, ecs::Commands commands);

/// Spawns the current region's floating particles, such as dust or spores, in lit cells on the screen.
void spawn_motes(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                 const render::Camera& camera, Random& random, ecs::Commands commands);

} // namespace game::window
