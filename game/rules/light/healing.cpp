#include "game/rules/light/healing.hpp"

namespace game::rules {

void heal_in_light(ecs::View<Health, HealsInLight> actors, CreatureQuery creatures, const LevelLighting& lighting,
                   const Catalog& catalog) {
    const int per_hit_point = 100 * catalog.rules().heal_turns;
    for (auto [creature, health, healing] : actors) {
        if (health.lost > 0 && lighting.is_lit(creatures.cell_of(creature))) {
            healing.progress += std::max(0, 100 + creatures.stat(creature, &Stats::healing));
            health.lost = std::max(0, health.lost - healing.progress / per_hit_point);
            healing.progress %= per_hit_point;
        }
    }
}

} // namespace game::rules
