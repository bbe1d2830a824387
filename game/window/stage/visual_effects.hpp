#pragma once

#include "game/window/stage/boss_encounter.hpp"
#include "game/window/stage/camera_control.hpp"
#include "game/window/ui/ui_style.hpp"

namespace game::window {

/// A component with a particle's velocity in world pixels per second, and its downward acceleration in world pixels
/// per second squared.
struct ParticleMotion {
    render::Vec2 velocity;
    float gravity = 0;
};

/// A component that gives an entity a limited lifetime. The entity fades out during the last 40% of that time, and
/// is then destroyed.
struct FadeOut {
    float seconds = 0;
    float seconds_left = seconds;
    /// If true, the entity also fades in at the start of its lifetime.
    bool fades_in = false;
    /// If set, the entity plays this sprite's frames once during its lifetime.
    Ref<SpriteArt> animation_art{};

    static constexpr ecs::About about{"fade_out", "Fades an entity out and then destroys it."};
    static void fields(auto& list) {
        list.state(&FadeOut::seconds_left, "seconds_left", "Seconds until the entity is destroyed.");
    }
};

inline float random_between(Random& random, int minimum, int maximum) {
    return static_cast<float>(random.in_range({minimum, maximum}));
}

/// Returns a small glowing square, for use as a particle.
inline render::Sprite spark_sprite(const SpriteAtlas& sprite_atlas, Rgb color, float size) {
    return {sprite_atlas.white(), {{}, {size, size}}, color_of(color), false, true};
}

/// Spawns damage numbers, sparks and missiles, and shakes the camera, for the game events in each `Update`.
void spawn_visual_effects(ecs::Reader<Update> updates, UiStyleContext styling, const SpriteAtlas& sprite_atlas,
                          const AnimationClock& clock, render::Fonts& fonts, CameraControl& camera_control,
                          Random& random, ecs::Commands commands);

void spawn_boss_effects(ecs::Reader<BossMoment> moments, const Perception& perception, UiStyleContext styling,
                        const SpriteAtlas& sprite_atlas, const AnimationClock& clock, render::Fonts& fonts,
                        CameraControl& camera_control, Random& random, ecs::Commands commands);

void move_particles(ecs::Group<ecs::Own<ParticleMotion>, render::Position> particles, const ecs::Time& time);

void update_fades(ecs::View<FadeOut, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> fading,
                  const SpriteAtlas& sprite_atlas, const ecs::Time& time, ecs::Commands commands);

} // namespace game::window
