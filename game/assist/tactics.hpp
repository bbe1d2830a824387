// How the careful bot fights. Each tactic gives a command, or nothing if it has nothing to say.
#pragma once

#include "game/assist/errand.hpp"
#include "game/assist/worth.hpp"

namespace game::assist {

using Choice = std::optional<Command>;

inline Choice command_in(const Advice& advice) {
    const auto* command = std::get_if<Command>(&advice);
    return command != nullptr ? Choice{*command} : std::nullopt;
}

/// How things stand at one decision.
struct Outlook {
    const Catalog& catalog;
    const Perception& now;
    /// The foes that it has chosen to deal with, nearest first.
    std::vector<const Thing*> threats{};
    /// Something has just struck at it, seen or not.
    bool under_attack = false;
    /// Items that were refused of late.
    std::vector<ThingId> useless{};

    [[nodiscard]] int away(Cell cell) const { return distance(now.you.cell, cell); }
    [[nodiscard]] int percent_health() const { return 100 * now.vitals.health / now.vitals.max_health; }
    [[nodiscard]] bool is_calm() const { return threats.empty() && !under_attack; }
    /// The most that those who are near could take in one round.
    [[nodiscard]] int peril() const;
    /// The health that it would cost to kill all the threats by blows alone.
    [[nodiscard]] int price() const;

    /// The item that is ready and has the most `merit(promise)` on this occasion, if any has some.
    [[nodiscard]] const Belonging* best_item(When when,
                                             const std::function<int(const Promise&, const Item&)>& merit) const;
    /// The same, to use on oneself or burn.
    [[nodiscard]] Choice take(const std::function<int(const Promise&)>& merit) const;
};

Choice dodge(const Outlook& outlook);
/// Heals, or vanishes, when the next rounds could kill.
Choice save_self(const Outlook& outlook);
/// A step away from all the threats, if none is at its side.
Choice retreat(const Outlook& outlook);
/// Spends what it carries on a fight that would be dear.
Choice use_arsenal(const Outlook& outlook);
Choice strike_weakest(const Outlook& outlook);
/// Throws what is made for it at a foe that is not yet in reach.
Choice harry(const Outlook& outlook, const Thing& foe);

} // namespace game::assist
