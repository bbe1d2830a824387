#pragma once

#include "game/model/catalog.hpp"

namespace game {

struct EntityInstance;

/// A status (a temporary condition) or a boon (a permanent upgrade) that a creature or an item has.
struct StatusOrBoon {
    Ref<Prototype> kind;
    /// The turns left for the status, or zero if it is permanent.
    int turns = 0;
    // These are as in `EntityInstance`.
    std::vector<CounterValue> counters{};
    std::vector<Dice> results{};

    [[nodiscard]] EntityInstance instance() const;

    bool operator==(const StatusOrBoon&) const = default;

    static constexpr ecs::About about{"trait", "A status or a boon that a creature has."};
    static void fields(auto& list) {
        list.state(&StatusOrBoon::kind, "kind", "The definition of the status or boon.");
        list.state(&StatusOrBoon::turns, "turns", "The turns left, or zero if the status or boon is permanent.");
        list.state(&StatusOrBoon::counters, "counts", "The counters that the player can see.");
        list.state(&StatusOrBoon::results, "results", "The results of the formulas in its components.");
    }
};

/// What the player knows about one entity apart from its place: its kind, and how it differs from others of that
/// kind. Names and descriptions are made from this.
struct EntityInstance {
    Ref<Prototype> kind{};
    int count = 1;
    /// The counters that the player can see.
    std::vector<CounterValue> counters{};
    /// The current results of the prototype's `formulas`, in order. Empty if they are not known.
    std::vector<Dice> results{};
    /// The statuses that are on an item.
    std::vector<StatusOrBoon> statuses{};

    bool operator==(const EntityInstance&) const = default;
};

inline EntityInstance StatusOrBoon::instance() const {
    return {kind, 1, counters, results};
}

} // namespace game
