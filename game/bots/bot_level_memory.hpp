#pragma once

#include "game/bots/bot_situation.hpp"

#include <set>

namespace game::bots {

/// The careful bot gives up on a monster after this many steps toward it.
inline constexpr int give_up_limit = 20;

/// The careful bot's plans and memories for the current level.
struct BotLevelMemory {
    std::optional<Place> place{};
    int arrival_turn = 0;
    int turn = 0;
    std::optional<assist::AutoAction> explore_action{};
    /// The bot's current auto action for travelling or descending, which is separate from exploring.
    std::optional<assist::AutoAction> travel_action{};
    Cell travel_target{};
    KnownEntityId newest_id = KnownEntityId::none;
    /// The cell where the bot last saw each enemy.
    std::map<KnownEntityId, Cell> sightings{};
    /// The number of steps that the bot has spent on each enemy or lamp, used to decide when to give up.
    std::map<KnownEntityId, int> steps_spent{};
    /// The number of times that the bot has used an item against each enemy.
    std::map<KnownEntityId, int> items_spent{};
    /// The cells of fixtures and locks that the bot has already activated or failed to reach.
    std::set<Cell> activated_cells{};
    /// The turn on which the bot last left a light, and the last turn on which it relit a lamp by a ray.
    int left_light_turn = -999;
    int relit_turn = -999;
    bool has_tempered = false;
    /// The number of commands that the bot has spent on resting. The limit ends a rest that heals too slowly.
    int rest_commands = 0;
    /// The sleeping monster that the bot is sneaking up on, if any.
    KnownEntityId stalk_target = KnownEntityId::none;
    /// True if the bot has nothing left to explore and cannot descend, so it hunts the level's remaining enemies.
    bool is_hunting_remaining = false;
    /// The hazard policy for the bot's paths. It becomes `bold`, which allows crossing hazards, when the bot has
    /// been on the level for too long.
    assist::SafePathfinder::PathHazardPolicy hazard_policy = assist::SafePathfinder::PathHazardPolicy::careful;

    /// Updates the bot's memory from the latest game update. The memory is reset on a new level.
    void observe(const Update& update);

    [[nodiscard]] bool has_given_up_on(KnownEntityId id) const {
        return steps_spent.contains(id) && steps_spent.at(id) > give_up_limit;
    }
    /// True if the bot has been on this level so long that it prefers descending to exploring.
    [[nodiscard]] bool has_overstayed() const { return turn - arrival_turn > max_turns_per_level; }
    /// True if the bot has spent twice its turn limit on this level. It then no longer stops to rest, manage its
    /// inventory or activate fixtures.
    [[nodiscard]] bool is_desperate() const { return turn - arrival_turn > 2 * max_turns_per_level; }
    /// True if the bot should fight or flee from this enemy, and false if it should ignore the enemy.
    [[nodiscard]] bool is_threat(const BotSituation& situation, const KnownEntity& enemy) const;

    static constexpr int max_turns_per_level = 700;
    static constexpr int max_rest_commands = 450;
};

} // namespace game::bots
