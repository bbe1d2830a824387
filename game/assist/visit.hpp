#pragma once

#include "game/assist/outlook.hpp"

#include <set>

namespace game::assist {

/// The careful bot gives up on a monster after this many steps toward it.
inline constexpr int patience = 20;

/// What the careful bot has in mind on one depth.
struct Visit {
    int depth = 0;
    int arrived = 0;
    int turn = 0;
    std::optional<Errand> exploring{};
    /// Where it is bound, apart from that.
    std::optional<Errand> errand{};
    Cell bound_for{};
    /// Where each foe was last seen, and the steps and items spent on it.
    std::map<ThingId, Cell> sightings{};
    std::map<ThingId, int> effort{};
    std::map<ThingId, int> spent{};
    std::set<Cell> worked{};
    ThingId quarry = ThingId::none;
    /// There is no more to find, and no way down but past whatever lives here.
    bool besieging = false;
    /// It has stayed so long that it will cross hazards.
    Routes::Care care = Routes::Care::careful;

    /// On another depth it starts afresh.
    void note(const Update& update);

    [[nodiscard]] bool has_given_up_on(ThingId id) const { return effort.contains(id) && effort.at(id) > patience; }
    /// It would rather go down than explore any more.
    [[nodiscard]] bool has_overstayed() const { return turn - arrived > longest_stay; }
    /// It stops for nothing but a fight.
    [[nodiscard]] bool is_desperate() const { return turn - arrived > 2 * longest_stay; }
    /// Whether it chooses to deal with this foe.
    [[nodiscard]] bool is_threat(const Outlook& outlook, const Thing& foe) const;

    static constexpr int longest_stay = 700;
};

} // namespace game::assist
