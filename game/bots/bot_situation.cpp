#include "game/bots/bot_situation.hpp"

namespace game::bots {

int BotSituation::max_incoming_damage() const {
    constexpr int unseen_attack_damage = 6;
    int total_damage = 0;
    for (const KnownEntity* threat : threats) {
        total_damage +=
            distance_to(threat->cell) <= 1 + catalog[threat->kind].find<Attack>().value_or(Attack{}).reach
                ? creature_info_of(threat).monster_odds.max_damage
                : 0;
    }
    return std::max(total_damage, under_attack ? unseen_attack_damage : 0);
}

int BotSituation::expected_fight_damage() const {
    int rounds = 0;
    int total_damage = 0;
    for (const KnownEntity* threat : threats) {
        const CreatureInfo& vitals = creature_info_of(threat);
        rounds += 100 * vitals.health / std::max(mean_damage(vitals.player_odds), 100);
        total_damage += vitals.mood == MonsterMood::hunting ? rounds * mean_damage(vitals.monster_odds) / 100 : 0;
    }
    return total_damage;
}

bool BotSituation::has_free_light() const {
    const Cell here = now.player.cell;
    return std::ranges::any_of(now.entities, [&](const KnownEntity& entity) {
        const auto& light = catalog[entity.kind].find<Light>();
        return entity.shining && light && !light->rays && !entity.is_monster() &&
               within_radius(entity.cell, here, light->radius - 1) &&
               (entity.cell == here ||
                std::ranges::count(now.terrain_view(catalog).beam(here, entity.cell, light->radius), entity.cell) >
                    0);
    });
}

const assist::SafePathfinder& BotSituation::pathfinder() const {
    return routes_ ? *routes_ : routes_.emplace(catalog, now);
}

const CarriedItem*
BotSituation::find_best_item(TriggerType when,
                             const std::function<int(const assist::EffectEstimate&, const Item&)>& score) const {
    const CarriedItem* best = nullptr;
    int best_score = 0;
    for (const CarriedItem& item : now.inventory) {
        const Prototype& kind = catalog[item.kind];
        const Item item_info = kind.find<Item>().value_or(Item{});
        if (kind.has_trigger(when) && !kind.is_equipment() && !item.equipped &&
            (item.ready || when != TriggerType::use) && std::ranges::count(refused_items, item.id) == 0) {
            if (const int value = score(assist::estimate_effects(catalog, kind, when), item_info);
                value > best_score) {
                best_score = value;
                best = &item;
            }
        }
    }
    return best;
}

OptionalCommand BotSituation::use_best_item(const std::function<int(const assist::EffectEstimate&)>& score) const {
    const auto unaimed = [&](const assist::EffectEstimate& estimate, const Item& item_info) {
        return item_info.range == 0 ? score(estimate) : 0;
    };
    if (const CarriedItem* item = find_best_item(TriggerType::use, unaimed)) {
        return command::UseItem{item->id};
    }
    const CarriedItem* fuel = find_best_item(
        TriggerType::stoke, [&](const assist::EffectEstimate& estimate, const Item&) { return score(estimate); });
    return fuel != nullptr && now.lantern.held ? OptionalCommand{command::BurnItem{fuel->id}} : std::nullopt;
}

} // namespace game::bots
