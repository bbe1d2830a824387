#include "game/assist/auto_fight.hpp"

#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {

NextStep step_to(const Catalog& catalog, const Perception& perception, Cell cell) {
    if (const KnownEntity* blocker = perception.blocker_at(cell, catalog);
        blocker != nullptr && (!blocker->is(MonsterMood::following) || blocker->info->talks)) {
        return AutoActionStop{AutoActionStopReason::in_the_way, blocker->kind};
    }
    return command::Move{cell - perception.player.cell};
}

NextStep auto_fight(const Catalog& catalog, const Perception& perception) {
    if (const SafePathfinder routes{catalog, perception};
        routes.is_deadly(perception.player.cell) && routes.has_safe_step()) {
        return AutoActionStop{AutoActionStopReason::danger};
    }
    // Target priority: enemies in reach come first, then enemies that are hunting the player. Ties go to the lowest
    // health among enemies in reach, and otherwise to the nearest.
    std::vector<const KnownEntity*> enemies;
    for (const KnownEntity& entity : perception.entities) {
        if (entity.is_enemy() && entity.info && entity.info->player_odds.chance > 0) {
            enemies.push_back(&entity);
        }
    }
    std::ranges::stable_sort(enemies, {}, [&](const KnownEntity* enemy) {
        const bool in_reach = perception.is_in_reach(enemy->cell, catalog);
        return std::tuple{!in_reach, !enemy->is(MonsterMood::hunting),
                          in_reach && enemy->info ? enemy->info->health : 0};
    });
    // Do not walk off to a distant enemy while one that cannot be hurt is attacking.
    const auto is_immune = [](const KnownEntity& entity) {
        return entity.is_enemy() && entity.info->player_odds.chance == 0;
    };
    if (std::ranges::any_of(perception.entities, [&](const KnownEntity& entity) {
            return is_immune(entity) && entity.is(MonsterMood::hunting) &&
                   distance(entity.cell, perception.player.cell) == 1;
        })) {
        std::erase_if(enemies,
                      [&](const KnownEntity* enemy) { return !perception.is_in_reach(enemy->cell, catalog); });
    }
    ForeseenDanger first_danger;
    for (const KnownEntity* enemy : enemies) {
        NextStep next_step = attack_or_approach(catalog, perception, enemy->cell);
        if (const auto* command = std::get_if<Command>(&next_step)) {
            ForeseenDanger danger = danger_of(*command, CommandSource::auto_fight, catalog, perception);
            if (!danger) {
                return next_step;
            }
            first_danger = first_danger ? first_danger : danger;
        }
    }
    if (first_danger) {
        return AutoActionStop{.reason = AutoActionStopReason::foreseen, .danger = first_danger};
    }
    const auto immune = std::ranges::find_if(perception.entities, is_immune);
    return immune != perception.entities.end()
               ? AutoActionStop{catalog[immune->kind].find<HurtOnlyInLight>() ? AutoActionStopReason::needs_light
                                                                              : AutoActionStopReason::cannot_hurt,
                                immune->kind}
               : AutoActionStop{enemies.empty() ? AutoActionStopReason::no_foe : AutoActionStopReason::no_way};
}

NextStep attack_or_approach(const Catalog& catalog, const Perception& perception, Cell enemy) {
    if (perception.is_in_reach(enemy, catalog)) {
        return command::Attack{enemy};
    }
    const SafePathfinder routes{catalog, perception};
    const auto path = routes.path_to_nearest([&](Cell cell) { return distance(cell, enemy) == 1; });
    if (path && !path->empty()) {
        return step_to(catalog, perception, path->front());
    }
    // The enemy may be visible across unexplored cells, so that no known path leads to it. In that case, step
    // straight toward the enemy if the next cell is known to be safe.
    const Cell ahead = perception.player.cell + direction_to(perception.player.cell, enemy);
    const bool clear = has_line_to(catalog, perception, enemy, distance(perception.player.cell, enemy)) &&
                       routes.is_passable(ahead);
    return clear ? step_to(catalog, perception, ahead) : AutoActionStop{AutoActionStopReason::no_way};
}

} // namespace game::assist
