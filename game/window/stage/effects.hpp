#pragma once

#include "game/content/words.hpp"
#include "game/window/stage/figures.hpp"
#include "game/window/stage/view.hpp"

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

    static constexpr ecs::About about{"fading", "It fades out and is destroyed."};
    static void fields(auto& list) { list.state(&Fading::left, "left", "Seconds."); }
};

/// Numbers, sparks, missiles and a shake, for the events that call for them.
void show_effects(ecs::Reader<Update> updates, const content::Words& words, const Gallery& gallery,
                  render::Fonts& fonts, Framing& framing, Random& random, ecs::Commands commands);

/// Open flames in view now and then let go an ember.
void shed_embers(const Perception& perception, const Catalog& catalog, const Gallery& gallery, Random& random,
                 ecs::Commands commands);

void drift(ecs::Group<ecs::Own<Drifting>, render::Position> drifters, const ecs::Time& time);

void fade_away(ecs::View<Fading, ecs::Maybe<render::Sprite>, ecs::Maybe<render::Label>> fading,
               const ecs::Time& time, ecs::Commands commands);

} // namespace game::window
