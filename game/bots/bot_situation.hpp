#pragma once

#include "game/assist/auto_action.hpp"
#include "game/assist/item_estimates.hpp"

namespace game::bots {

/// The result of a bot tactic: a command, or nullopt if the tactic does not apply.
using OptionalCommand = std::optional<Command>;

inline OptionalCommand to_command(const assist::NextStep& next_step) {
    const auto* command = std::get_if<Command>(&next_step);
    return command != nullptr ? OptionalCommand{*command} : std::nullopt;
}

/// The information that the careful bot's tactics share while the bot chooses one command.
class BotSituation {
public:
    BotSituation(const Catalog& definitions, const Perception& perception)
        : catalog{definitions}, now{perception} {}

    const Catalog& catalog;
    const Perception& now;
    /// The enemies that the bot has decided not to ignore, nearest first.
    std::vector<const KnownEntity*> threats;
    /// True if the bot has just been attacked, even by an attacker that it cannot see.
    bool under_attack = false;
    /// The items for which the game recently refused a command. The bot avoids these items for a while.
    std::vector<KnownEntityId> refused_items;

    [[nodiscard]] int distance_to(Cell cell) const { return distance(now.player.cell, cell); }
    [[nodiscard]] int percent_health() const { return 100 * now.info.health / now.info.max_health; }
    [[nodiscard]] bool is_calm() const { return threats.empty() && !under_attack; }
    /// Returns the maximum damage that nearby enemies could deal to the bot in one round.
    [[nodiscard]] int max_incoming_damage() const;
    /// Estimates the health that the bot would lose if it killed all threats with its weapon alone.
    [[nodiscard]] int expected_fight_damage() const;
    /// True if the bot appears to be lit by a light source on the map, so that it need not burn its own oil.
    [[nodiscard]] bool has_free_light() const;
    /// Returns a pathfinder that avoids all hazards. Building it takes a pass over the whole map, so it is built on
    /// the first call and then cached.
    [[nodiscard]] const assist::SafePathfinder& pathfinder() const;

    /// Returns the usable inventory item whose estimated effects for trigger type `when` get the highest `score`.
    /// Returns null if no item scores above zero. Equipment is not considered.
    [[nodiscard]] const CarriedItem*
    find_best_item(TriggerType when,
                   const std::function<int(const assist::EffectEstimate&, const Item&)>& score) const;
    /// Returns a command to use the highest-scoring item that needs no target, or else to burn the highest-scoring
    /// item in the lantern. Returns nullopt if no item scores above zero.
    [[nodiscard]] OptionalCommand
    use_best_item(const std::function<int(const assist::EffectEstimate&)>& score) const;

private:
    mutable std::optional<assist::SafePathfinder> routes_;
};

/// Returns the average damage per attack, including misses, in hundredths of a health point.
inline int mean_damage(const AttackOdds& odds) {
    return odds.chance * (odds.min_damage + odds.max_damage) / 2;
}

/// Returns the entity's `CreatureInfo`, or a default-constructed one if the entity has none.
inline const CreatureInfo& creature_info_of(const KnownEntity* entity) {
    static const CreatureInfo none;
    return entity->info ? *entity->info : none;
}

} // namespace game::bots
