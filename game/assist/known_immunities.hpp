#pragma once

#include "game/model/perception.hpp"

namespace game::assist {

/// The damage types and status tags that the player is immune to, from their body, equipment, statuses and boons.
class KnownImmunities {
public:
    KnownImmunities() = default;
    /// Collects the player's current immunities, except those from a status that is about to end.
    KnownImmunities(const Catalog& catalog, const Perception& perception);

    /// True if a hazard with these triggers cannot harm the player, such as a fire for a fireproof player. The
    /// triggers must do something to a creature in the cell, and the player must be immune to all of it.
    [[nodiscard]] bool cancel(const Catalog& catalog, std::span<const Trigger> triggers) const;

private:
    [[nodiscard]] bool has(std::string_view word) const { return std::ranges::count(words_, word) > 0; }

    std::vector<std::string_view> words_;
};

} // namespace game::assist
