#pragma once

#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// Slowly restores the health of each creature with `HealsInLight` while its cell is lit.
void heal_in_light(ecs::View<Health, HealsInLight> actors, CreatureQuery creatures, const LevelLighting& lighting,
                   const Catalog& catalog);

} // namespace game::rules
