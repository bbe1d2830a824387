#include "game/rules/entities/health_from_stats.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/creature_query.hpp"

namespace game::rules {

void update_health_from_stats(ecs::World& world) {
    const auto creatures = ecs::fetch<CreatureQuery>(world);
    for (auto [creature, health] : world.view<Health>()) {
        if (const int bonus = creatures.stat(creature, &Stats::max_health);
            bonus != health.max_from_stats && health.current() > 0) {
            health.max_from_stats = bonus;
            health.lost = std::min(health.lost, health.maximum() - 1);
        }
    }
}

} // namespace game::rules
