#pragma once

#include "game/window/stage/framing.hpp"
#include "game/window/ui/style.hpp"

namespace game::window {

/// In world pixels a second, and as much again each second downwards.
struct Drifting {
    render::Vec2 velocity;
    float gravity = 0;
};

/// It fades out over the last of its seconds, and is destroyed.
struct Fading {
    float seconds = 0;
    float left = seconds;
    /// It also fades in.
    bool swells = false;
    /// Its sprite goes once through the frames of this.
    Ref<Art> reel{};

    static constexpr ecs::About about{"fading", "It fades out and is destroyed."};
    static void fields(auto& list) { list.state(&Fading::left, "left", "Seconds."); }
};

inline float between(Random& random, int least, int most) {
    return static_cast<float>(random.in({least, most}));
}

/// A square of light.
inline render::Sprite spark(const Artwork& artwork, Rgb color, float size) {
    return {artwork.white(), {{}, {size, size}}, color_of(color), false, true};
}

/// Numbers, sparks, missiles and a shake, for the events that call for them.
void show_effects(ecs::Reader<Update> updates, Styling styling, const Artwork& artwork, const Clock& clock,
                  render::Fonts& fonts, Framing& framing, Random& random, ecs::Commands commands);

void drift(ecs::Group<ecs::Own<Drifting>, render::Position> drifters, const ecs::Time& time);

void fade_away(ecs::View<Fading, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> fading,
               const Artwork& artwork, const ecs::Time& time, ecs::Commands commands);

} // namespace game::window
