#pragma once

#include "game/window/stage/stage.hpp"

#include <deque>

namespace game::window {

/// A resource with the stains on the ground, oldest first. Some of them may have been destroyed with their level.
struct FloorStains {
    std::deque<ecs::Entity> stains;
};

/// Leaves a few drops behind the victim of each hit. A heavier hit leaves more.
void stain_floor(ecs::Reader<Update> updates, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                 const ThemeColors& colors, const Settings& settings, Random& random, FloorStains& floor,
                 ecs::Commands commands);

} // namespace game::window
