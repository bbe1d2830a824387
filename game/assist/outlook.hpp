#pragma once

#include "game/assist/errand.hpp"
#include "game/assist/worth.hpp"

namespace game::assist {

/// A command, or nothing to say.
using Choice = std::optional<Command>;

inline Choice command_in(const Advice& advice) {
    const auto* command = std::get_if<Command>(&advice);
    return command != nullptr ? Choice{*command} : std::nullopt;
}

/// How things stand at one decision of the careful bot.
class Outlook {
public:
    Outlook(const Catalog& definitions, const Perception& perception) : catalog{definitions}, now{perception} {}

    const Catalog& catalog;
    const Perception& now;
    /// The foes that it has chosen to deal with, nearest first.
    std::vector<const Thing*> threats;
    /// Something has just struck at it, seen or not.
    bool under_attack = false;
    /// Items that were refused of late.
    std::vector<ThingId> useless;

    [[nodiscard]] int away(Cell cell) const { return distance(now.you.cell, cell); }
    [[nodiscard]] int percent_health() const { return 100 * now.vitals.health / now.vitals.max_health; }
    [[nodiscard]] bool is_calm() const { return threats.empty() && !under_attack; }
    /// The most that those who are near could take in one round.
    [[nodiscard]] int peril() const;
    /// The health that it would cost to kill all the threats by blows alone.
    [[nodiscard]] int price() const;
    /// Whether a light that costs it nothing falls where it stands, for all that it can tell.
    [[nodiscard]] bool has_free_light() const;
    /// The careful ones. They cost a pass over the map, which is made when they are first asked for.
    [[nodiscard]] const Routes& routes() const;

    /// The item that is ready and has the most `merit(promise)` on this occasion, if any has some.
    [[nodiscard]] const Belonging* best_item(When when,
                                             const std::function<int(const Promise&, const Item&)>& merit) const;
    /// The same, to use on oneself or burn.
    [[nodiscard]] Choice take(const std::function<int(const Promise&)>& merit) const;

private:
    mutable std::optional<Routes> routes_;
};

/// In hundredths of a point, for each blow that is tried.
inline int mean_harm(const Odds& odds) {
    return odds.chance * (odds.least + odds.most) / 2;
}

/// Blank if it has none.
inline const Vitals& vitals_of(const Thing* thing) {
    static const Vitals none;
    return thing->vitals ? *thing->vitals : none;
}

} // namespace game::assist
