#include "game/bots/light_tactics.hpp"

namespace game::bots {

namespace {

/// The bot keeps this much oil for its lantern, whatever a ray or a flare would gain.
constexpr int last_oil = 15;

/// True if light would dazzle the enemy now, and it is not dazzled for its next action anyway.
bool can_dazzle(const BotSituation& situation, const KnownEntity& enemy) {
    const auto& ward = situation.catalog[enemy.kind].find<Immunities>();
    const auto is_lasting_glare = [&](const StatusOrBoon& status) {
        return status.turns > 1 && situation.catalog[status.kind].is(light_tag::glare);
    };
    return !(ward && std::ranges::count(ward->against, light_tag::glare) > 0) &&
           std::ranges::none_of(creature_info_of(&enemy).statuses_and_boons, is_lasting_glare);
}

/// Returns how much the bot gains by putting strong light on a creature. Light on the wrong one costs.
int gain_from_light(const BotSituation& situation, const KnownEntity& creature) {
    if (!creature.is_enemy() || has_tag(situation, creature, light_tag::fed)) {
        return creature.is_enemy() ? -4 : 0;
    }
    const bool is_urgent =
        has_tag(situation, creature, light_tag::shy) || has_tag(situation, creature, light_tag::boss);
    return !can_dazzle(situation, creature) || !creature.is(MonsterMood::hunting) ? 0 : is_urgent ? 3 : 1;
}

/// Returns the least gain for which the bot spends oil. It is lower in a dangerous fight, and with plenty of oil.
int gain_needed(const BotSituation& situation) {
    const int percent_lost = 100 * situation.expected_fight_damage() / std::max(1, situation.now.info.health);
    return percent_lost > (situation.now.lantern.oil > 200 ? 8 : 25) ? 1 : situation.now.lantern.oil > 60 ? 2 : 3;
}

const CarriedItem* usable_ability(const BotSituation& situation, InputAction action) {
    const CarriedItem* ability = situation.now.ability_for(action, situation.catalog);
    return ability != nullptr && ability->ready && situation.now.lantern.oil > last_oil &&
                   std::ranges::count(situation.refused_items, ability->id) == 0
               ? ability
               : nullptr;
}

/// Returns the cells of a ray toward a cell, or nothing if the ray would not get there.
std::vector<Cell> ray_to(const BotSituation& situation, const CarriedItem& ability, Cell target) {
    const int range = situation.catalog[ability.kind].find<Item>().value_or(Item{}).range;
    std::vector<Cell> cells =
        situation.now.terrain_view(situation.catalog).beam(situation.now.player.cell, target, range);
    return std::ranges::count(cells, target) > 0 ? cells : std::vector<Cell>{};
}

bool is_aiming_at_bot(const BotSituation& situation, const KnownEntity& enemy) {
    return std::ranges::count(creature_info_of(&enemy).threatened_cells, situation.now.player.cell) > 0;
}

} // namespace

bool has_tag(const BotSituation& situation, const KnownEntity& entity, std::string_view tag) {
    return situation.catalog[entity.kind].is(tag) ||
           std::ranges::any_of(creature_info_of(&entity).statuses_and_boons,
                               [&](const StatusOrBoon& status) { return situation.catalog[status.kind].is(tag); });
}

OptionalCommand interrupt_with_ray(const BotSituation& situation) {
    const CarriedItem* ray =
        situation.now.threatened.empty() ? nullptr : usable_ability(situation, InputAction::focus);
    for (const KnownEntity& enemy : situation.now.entities) {
        if (ray != nullptr && is_aiming_at_bot(situation, enemy) &&
            has_tag(situation, enemy, light_tag::stopped_by_glare) &&
            !ray_to(situation, *ray, enemy.cell).empty()) {
            return command::UseItem{ray->id, enemy.cell};
        }
    }
    return std::nullopt;
}

OptionalCommand focus_ray(const BotSituation& situation) {
    const Perception& now = situation.now;
    const CarriedItem* ray = usable_ability(situation, InputAction::focus);
    if (ray == nullptr) {
        return std::nullopt;
    }
    const auto gain_at = [&](const KnownEntity* target) {
        int gain = 0;
        for (const Cell cell : ray_to(situation, *ray, target->cell)) {
            if (const KnownEntity* hit = now.blocker_at(cell, situation.catalog);
                hit != nullptr && hit->is_monster()) {
                // A ray burns a creature of the dark, and lights one that cannot be hurt otherwise.
                const bool is_burned = hit->is_enemy() && has_tag(situation, *hit, light_tag::dark);
                gain += gain_from_light(situation, *hit) + (is_burned ? 2 : 0) +
                        (hit->is_enemy() && hit->info->player_odds.chance == 0 ? 3 : 0);
            }
        }
        return gain;
    };
    const auto is_in_reach = [&](const KnownEntity* enemy) {
        return creature_info_of(enemy).player_odds.chance > 0 && now.is_in_reach(enemy->cell, situation.catalog);
    };
    // A flare takes no turn, so the ray is for the enemies that a flare does not serve.
    const bool can_attack = std::ranges::any_of(situation.threats, is_in_reach);
    if (can_attack && now.lantern.shutter == Shutter::flared) {
        return std::nullopt;
    }
    const auto best = std::ranges::max_element(situation.threats, {}, gain_at);
    return best != situation.threats.end() && gain_at(*best) >= (can_attack ? 3 : gain_needed(situation)) &&
                   !(can_attack && is_flare_useful(situation))
               ? OptionalCommand{command::UseItem{ray->id, (*best)->cell}}
               : std::nullopt;
}

OptionalCommand relight_lamp(const BotSituation& situation) {
    const auto needs_light = [&](const KnownEntity& enemy) {
        return enemy.is_enemy() && has_tag(situation, enemy, light_tag::boss) &&
               !has_tag(situation, enemy, light_tag::fed);
    };
    const CarriedItem* ray = usable_ability(situation, InputAction::focus);
    if (ray == nullptr || std::ranges::none_of(situation.now.entities, needs_light)) {
        return std::nullopt;
    }
    for (const KnownEntity& lamp : situation.now.entities) {
        if (!lamp.shining && situation.catalog[lamp.kind].is(light_tag::lamp) &&
            !ray_to(situation, *ray, lamp.cell).empty()) {
            return command::UseItem{ray->id, lamp.cell};
        }
    }
    return std::nullopt;
}

OptionalCommand leave_light(const BotSituation& situation) {
    const Perception& now = situation.now;
    const CarriedItem* ability = usable_ability(situation, InputAction::leave_light);
    for (const Cell direction : compass_directions) {
        if (const Cell cell = now.player.cell + direction;
            ability != nullptr && situation.pathfinder().is_passable(cell) && now.map[cell].terrain &&
            !situation.catalog[now.map[cell].terrain].opaque &&
            now.blocker_at(cell, situation.catalog) == nullptr) {
            return command::UseItem{ability->id, cell};
        }
    }
    return std::nullopt;
}

bool is_flare_useful(const BotSituation& situation) {
    constexpr int dazzle_distance = 3;
    constexpr int flare_distance = 6;
    int gain = 0;
    for (const KnownEntity* enemy : situation.threats) {
        const int each = gain_from_light(situation, *enemy);
        gain += situation.distance_to(enemy->cell) <= (each < 0 ? flare_distance : dazzle_distance - 1) ? each : 0;
    }
    return gain > 0 && situation.now.lantern.oil > last_oil && gain >= gain_needed(situation);
}

bool is_shadow_needed(const BotSituation& situation) {
    const auto is_stopped = [&](const KnownEntity& enemy) {
        return is_aiming_at_bot(situation, enemy) && has_tag(situation, enemy, light_tag::stopped_by_shadow);
    };
    // The bot still senses the cells next to it in the dark.
    const auto is_fed_and_near = [&](const KnownEntity* enemy) {
        return has_tag(situation, *enemy, light_tag::fed) && situation.distance_to(enemy->cell) <= 1;
    };
    const auto is_shy = [&](const KnownEntity* enemy) { return has_tag(situation, *enemy, light_tag::shy); };
    return std::ranges::any_of(situation.now.entities, is_stopped) ||
           (std::ranges::any_of(situation.threats, is_fed_and_near) &&
            std::ranges::none_of(situation.threats, is_shy));
}

} // namespace game::bots
