#pragma once

#include "game/bots/bot_situation.hpp"

#include <set>

namespace game::bots {

/// The careful bot gives up on a monster after this many steps toward it.
inline constexpr int give_up_limit = 20;

/// What the careful bot has in mind on one depth.
struct BotLevelMemory {
    int depth = 0;
    int arrival_turn = 0;
    int turn = 0;
    std::optional<assist::AutoAction> explore_action{};
    /// Where it is bound, apart from that.
    std::optional<assist::AutoAction> travel_action{};
    Cell travel_target{};
    /// Where each foe was last seen, and the steps and items spent on it.
    std::map<KnownId, Cell> sightings{};
    std::map<KnownId, int> steps_spent{};
    std::map<KnownId, int> items_spent{};
    std::set<Cell> activated_cells{};
    KnownId stalk_target = KnownId::none;
    /// There is no more to find, and no way down but past whatever lives here.
    bool is_hunting_remaining = false;
    /// It has stayed so long that it will cross hazards.
    assist::SafePathfinder::HazardPolicy hazard_policy = assist::SafePathfinder::HazardPolicy::careful;

    /// On another depth it starts afresh.
    void observe(const Update& update);

    [[nodiscard]] bool has_given_up_on(KnownId id) const {
        return steps_spent.contains(id) && steps_spent.at(id) > give_up_limit;
    }
    /// It would rather go down than explore any more.
    [[nodiscard]] bool has_overstayed() const { return turn - arrival_turn > max_turns_per_level; }
    /// It stops for nothing but a fight.
    [[nodiscard]] bool is_desperate() const { return turn - arrival_turn > 2 * max_turns_per_level; }
    /// Whether it chooses to deal with this foe.
    [[nodiscard]] bool is_threat(const BotSituation& situation, const KnownEntity& enemy) const;

    static constexpr int max_turns_per_level = 700;
};

} // namespace game::bots
