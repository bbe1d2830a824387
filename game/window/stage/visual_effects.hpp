#pragma once

#include "game/window/stage/camera_control.hpp"
#include "game/window/ui/ui_style.hpp"

namespace game::window {

/// In world pixels a second, and as much again each second downwards.
struct ParticleMotion {
    render::Vec2 velocity;
    float gravity = 0;
};

/// It fades out over the last of its seconds, and is destroyed.
struct FadeOut {
    float seconds = 0;
    float left = seconds;
    /// It also fades in.
    bool fades_in = false;
    /// Its sprite goes once through the frames of this.
    Ref<SpriteArt> animation_art{};

    static constexpr ecs::About about{"fading", "It fades out and is destroyed."};
    static void fields(auto& list) { list.state(&FadeOut::left, "left", "Seconds."); }
};

inline float random_between(Random& random, int minimum, int maximum) {
    return static_cast<float>(random.in_range({minimum, maximum}));
}

/// A square of light.
inline render::Sprite spark_sprite(const SpriteAtlas& sprite_atlas, Rgb color, float size) {
    return {sprite_atlas.white(), {{}, {size, size}}, color_of(color), false, true};
}

/// Numbers, sparks, missiles and a shake, for the events that call for them.
void spawn_visual_effects(ecs::Reader<Update> updates, UiStyleContext styling, const SpriteAtlas& sprite_atlas,
                          const AnimationClock& clock, render::Fonts& fonts, CameraControl& camera_control,
                          Random& random, ecs::Commands commands);

void move_particles(ecs::Group<ecs::Own<ParticleMotion>, render::Position> particles, const ecs::Time& time);

void update_fades(ecs::View<FadeOut, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> fading,
                  const SpriteAtlas& sprite_atlas, const ecs::Time& time, ecs::Commands commands);

} // namespace game::window
