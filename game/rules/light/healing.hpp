#pragma once

#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// Wounds heal only in light.
void heal_in_light(ecs::View<Health, HealsInLight> actors, CreatureQuery creatures, const Lighting& lighting,
                   const Catalog& catalog);

} // namespace game::rules
