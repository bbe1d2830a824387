#pragma once

#include "game/assist/auto_action.hpp"
#include "game/assist/item_estimates.hpp"

namespace game::bots {

/// A command, or nothing to say.
using OptionalCommand = std::optional<Command>;

inline OptionalCommand to_command(const assist::NextStep& next_step) {
    const auto* command = std::get_if<Command>(&next_step);
    return command != nullptr ? OptionalCommand{*command} : std::nullopt;
}

/// How things stand at one decision of the careful bot.
class BotSituation {
public:
    BotSituation(const Catalog& definitions, const Perception& perception)
        : catalog{definitions}, now{perception} {}

    const Catalog& catalog;
    const Perception& now;
    /// The foes that it has chosen to deal with, nearest first.
    std::vector<const KnownEntity*> threats;
    /// Something has just struck at it, seen or not.
    bool under_attack = false;
    /// Items that were refused of late.
    std::vector<KnownId> refused_items;

    [[nodiscard]] int distance_to(Cell cell) const { return distance(now.player.cell, cell); }
    [[nodiscard]] int percent_health() const { return 100 * now.vitals.health / now.vitals.max_health; }
    [[nodiscard]] bool is_calm() const { return threats.empty() && !under_attack; }
    /// The most that those who are near could take in one round.
    [[nodiscard]] int max_incoming_damage() const;
    /// The health that it would cost to kill all the threats by blows alone.
    [[nodiscard]] int expected_fight_damage() const;
    /// Whether a light that costs it nothing falls where it stands, for all that it can tell.
    [[nodiscard]] bool has_free_light() const;
    /// The careful ones. They cost a pass over the map, which is made when they are first asked for.
    [[nodiscard]] const assist::SafePathfinder& routes() const;

    /// The item that is ready and has the most `merit(promise)` on this occasion, if any has some.
    [[nodiscard]] const CarriedItem*
    find_best_item(TriggerType when,
                   const std::function<int(const assist::EffectEstimate&, const Item&)>& score) const;
    /// The same, to use on oneself or burn.
    [[nodiscard]] OptionalCommand
    use_best_item(const std::function<int(const assist::EffectEstimate&)>& score) const;

private:
    mutable std::optional<assist::SafePathfinder> routes_;
};

/// In hundredths of a point, for each blow that is tried.
inline int mean_damage(const AttackOdds& odds) {
    return odds.chance * (odds.min_damage + odds.max_damage) / 2;
}

/// Blank if it has none.
inline const CreatureInfo& creature_info_of(const KnownEntity* thing) {
    static const CreatureInfo none;
    return thing->vitals ? *thing->vitals : none;
}

} // namespace game::bots
