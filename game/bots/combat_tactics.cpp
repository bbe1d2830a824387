#include "game/bots/combat_tactics.hpp"

namespace game::bots {
namespace {

/// Returns a move to the safe, empty adjacent cell with the highest `score`, or nullopt if no such cell scores
/// above zero.
OptionalCommand best_step(const BotSituation& situation, auto score) {
    const Cell here = situation.now.player.cell;
    const auto rank = [&](Cell direction) {
        return situation.pathfinder().is_passable(here + direction) &&
                       situation.now.blocker_at(here + direction, situation.catalog) == nullptr
                   ? score(here + direction)
                   : 0;
    };
    const Cell direction = std::ranges::max(compass_directions, {}, rank);
    return rank(direction) > 0 ? OptionalCommand{command::Move{direction}} : std::nullopt;
}

bool has_helpful_status(const BotSituation& situation) {
    return std::ranges::any_of(situation.now.info.statuses_and_boons, [&](const StatusOrBoon& trait) {
        return trait.turns > 0 &&
               !situation.catalog[trait.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful;
    });
}

} // namespace

OptionalCommand dodge(const BotSituation& situation) {
    const Perception& now = situation.now;
    const Cell here = now.player.cell;
    const auto is_nearby_hazard = [&](const KnownEntity& entity) {
        return distance(entity.cell, here) <= 2 &&
               (entity.dangerous || situation.catalog[entity.kind].find<Flame>());
    };
    if (now.threatened.empty() && situation.catalog[now.map[here].terrain].is_safe_floor() &&
        std::ranges::none_of(now.entities, is_nearby_hazard)) {
        return std::nullopt;
    }
    const assist::SafePathfinder& routes = situation.pathfinder();
    if (routes.is_passable(here)) {
        return std::nullopt;
    }
    // Prefer a cell from which the bot can still attack the nearest threat, and which is adjacent to as few threats
    // as possible.
    OptionalCommand sidestep = best_step(situation, [&](Cell cell) {
        const auto adjacent_threats = std::ranges::count_if(
            situation.threats, [&](const KnownEntity* threat) { return distance(threat->cell, cell) == 1; });
        return 1000 - 3 * static_cast<int>(adjacent_threats) -
               (situation.threats.empty()
                    ? 0
                    : 4 * std::max(distance(cell, situation.threats.front()->cell), now.attack.reach));
    });
    if (sidestep || std::ranges::count(now.threatened, here) > 0) {
        return sidestep;
    }
    const auto escape_path =
        assist::SafePathfinder{situation.catalog, now, assist::SafePathfinder::PathHazardPolicy::bold}
            .path_to_nearest([&](Cell cell) { return routes.is_passable(cell); });
    return escape_path && !escape_path->empty() ? OptionalCommand{command::Move{escape_path->front() - here}}
                                                : std::nullopt;
}

OptionalCommand heal_or_escape(const BotSituation& situation) {
    const CreatureInfo& own = situation.now.info;
    const bool has_damage_over_time = std::ranges::any_of(own.statuses_and_boons, [&](const StatusOrBoon& trait) {
        return trait.turns > 0 &&
               assist::estimate_effects(situation.catalog, situation.catalog[trait.kind], TriggerType::turn)
                       .self_damage > 0;
    });
    if (own.health > std::max(3 * situation.max_incoming_damage() / 2, has_damage_over_time ? 6 : 0) ||
        situation.percent_health() > 50) {
        return std::nullopt;
    }
    const OptionalCommand cure = situation.use_best_item([&](const assist::EffectEstimate& estimate) {
        return estimate.healing - estimate.self_damage - situation.max_incoming_damage() / 3;
    });
    return cure || situation.threats.empty() ? cure
                                             : situation.use_best_item([](const assist::EffectEstimate& estimate) {
                                                   return int{estimate.teleports_user};
                                               });
}

OptionalCommand retreat(const BotSituation& situation) {
    const auto nearest_to = [&](Cell cell) {
        int min_distance = DistanceMap::unreached;
        for (const KnownEntity* threat : situation.threats) {
            min_distance = std::min(min_distance, distance_squared(cell, threat->cell));
        }
        return min_distance;
    };
    const int current_distance = nearest_to(situation.now.player.cell);
    return current_distance <= 2
               ? std::nullopt
               : best_step(situation, [&](Cell cell) { return nearest_to(cell) - current_distance; });
}

OptionalCommand use_combat_item(const BotSituation& situation) {
    if (situation.threats.empty()) {
        return std::nullopt;
    }
    const KnownEntity& enemy = *situation.threats.front();
    const CreatureInfo& vitals = creature_info_of(&enemy);
    const int enemy_distance = situation.distance_to(enemy.cell);
    const bool is_costly_fight = 3 * situation.expected_fight_damage() > situation.now.info.health;
    const auto is_in_line = [&](int range) {
        return assist::has_line_to(situation.catalog, situation.now, enemy.cell, range);
    };

    const auto gain = [&](const assist::EffectEstimate& estimate, const Item& item) {
        // An item that recharges is worth using on any enemy that one weapon attack cannot kill.
        const bool is_cheap =
            item.lasting && estimate.target_damage > 4 && vitals.health > vitals.player_odds.max_damage;
        const int weapon_damage =
            enemy_distance <= situation.now.attack.reach ? mean_damage(vitals.player_odds) / 100 : 0;
        return enemy.is(MonsterMood::hunting) && (is_costly_fight || is_cheap)
                   ? estimate.target_damage - 2 * estimate.self_damage - weapon_damage
                   : 0;
    };
    const auto score_as_wand = [&](const assist::EffectEstimate& estimate, const Item& item) {
        const bool reaches = item.range > 0 ? enemy_distance > estimate.radius && is_in_line(item.range)
                                            : enemy_distance <= estimate.radius;
        return reaches ? gain(estimate, item) : 0;
    };
    const auto score_as_bomb = [&](const assist::EffectEstimate& estimate, const Item& item) {
        const bool reaches =
            enemy_distance > estimate.radius && item.fragile && is_in_line(situation.catalog.rules().throw_range);
        return reaches ? gain(estimate, item) : 0;
    };
    const auto score_as_buff = [](const assist::EffectEstimate& estimate) {
        return int{estimate.gives_buff_or_ally && estimate.self_damage == 0 && estimate.oil >= 0 &&
                   estimate.healing == 0};
    };
    if (const CarriedItem* wand = situation.find_best_item(TriggerType::use, score_as_wand)) {
        return command::UseItem{wand->id, enemy.cell};
    }
    if (const CarriedItem* bomb = situation.find_best_item(TriggerType::land, score_as_bomb)) {
        return command::ThrowItem{bomb->id, enemy.cell};
    }
    return is_costly_fight && enemy_distance <= 3 && !has_helpful_status(situation)
               ? situation.use_best_item(score_as_buff)
               : std::nullopt;
}

OptionalCommand attack_best_target(const BotSituation& situation) {
    const KnownEntity* best = nullptr;
    const auto urgency = [](const KnownEntity* enemy) {
        const CreatureInfo& vitals = creature_info_of(enemy);
        return (50 + mean_damage(vitals.monster_odds)) * mean_damage(vitals.player_odds) /
               std::max(vitals.health, 1);
    };
    for (const KnownEntity* threat : situation.threats) {
        if (creature_info_of(threat).player_odds.chance > 0 &&
            situation.distance_to(threat->cell) <= situation.now.attack.reach &&
            situation.now.is_in_reach(threat->cell, situation.catalog) &&
            (best == nullptr || urgency(threat) > urgency(best))) {
            best = threat;
        }
    }
    return best != nullptr ? OptionalCommand{command::Attack{best->cell}} : std::nullopt;
}

OptionalCommand throw_missile(const BotSituation& situation, const KnownEntity& enemy) {
    const auto missile = std::ranges::find_if(situation.now.inventory, [&](const CarriedItem& item) {
        const Prototype& kind = situation.catalog[item.kind];
        return kind.find<Attack>() && kind.find<Item>().value_or(Item{}).stacks;
    });
    return missile != situation.now.inventory.end() &&
                   assist::has_line_to(situation.catalog, situation.now, enemy.cell,
                                       situation.catalog.rules().throw_range)
               ? OptionalCommand{command::ThrowItem{missile->id, enemy.cell}}
               : std::nullopt;
}

} // namespace game::bots
