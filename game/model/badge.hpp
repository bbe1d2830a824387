#pragma once

#include "game/model/formula.hpp"
#include "game/model/sprite_art.hpp"

namespace game {

/// A reward for a way of playing. Badges are not part of the game state: the front ends test them after each
/// command, and keep the earned ones in the run's summary.
struct Badge {
    std::string name;
    std::string description;
    Ref<SpriteArt> sprite;
    Formula condition;

    static constexpr ecs::About about{
        "badge", "A reward for a way of playing. Only a scored run on generated levels can earn one."};
    static void fields(auto& list) {
        list.required(&Badge::name, "name", "The name of the badge that the player sees.");
        list.required(&Badge::description, "description", "The text that tells the player how to earn the badge.");
        list.field(&Badge::sprite, "sprite", "The picture of the badge.");
        list.required(&Badge::condition, "if",
                      "The player earns the badge if this condition is true after any command, including the one "
                      "that ends the run. In the formula, `self` is the player.");
    }
};

} // namespace game
