#include "game/bots/bot_level_memory.hpp"

namespace game::bots {

void BotLevelMemory::observe(const Update& update) {
    constexpr int retry_interval = 150;
    const Perception& now = update.perception;
    if (const Place here{now.region, now.depth}; place != here) {
        *this = {.place = here,
                 .arrival_turn = now.turn,
                 .explore_action = assist::AutoAction{assist::AutoAction::AutoActionKind::explore, now}};
    }
    // An enemy that the bot gave up on may be the only obstacle left, so the bot regularly resets its step counts
    // and tries again.
    if (is_hunting_remaining && now.turn / retry_interval != turn / retry_interval) {
        steps_spent.clear();
    }
    turn = now.turn;
    if (is_desperate() && hazard_policy != assist::SafePathfinder::PathHazardPolicy::bold) {
        hazard_policy = assist::SafePathfinder::PathHazardPolicy::bold;
        explore_action.emplace(assist::AutoAction::AutoActionKind::explore, now, Cell{}, hazard_policy);
        travel_action.reset();
    }
    std::erase_if(sightings, [&](const auto& sighting) { return distance(now.player.cell, sighting.second) <= 1; });
    for (const KnownEntity& entity : now.entities) {
        const auto is_hit_by_player = [&](const Event& event) {
            return event.who.is_player && event.whom.id == entity.id && event.type == EventType::struck;
        };
        if (std::ranges::any_of(update.events, is_hit_by_player)) {
            steps_spent.erase(entity.id);
        }
        if (entity.is_enemy()) {
            sightings[entity.id] = entity.cell;
        }
    }
}

bool BotLevelMemory::is_threat(const BotSituation& situation, const KnownEntity& enemy) const {
    const int enemy_distance = situation.distance_to(enemy.cell);
    const bool should_engage =
        is_hunting_remaining ? enemy_distance <= 8 : enemy.is(MonsterMood::hunting) && enemy_distance <= 5;
    return enemy_distance <= 1 ||
           (situation.under_attack && enemy.is(MonsterMood::hunting) && enemy_distance <= 12) ||
           (should_engage && !has_given_up_on(enemy.id));
}

} // namespace game::bots
