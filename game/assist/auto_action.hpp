#pragma once

// Explore, travel, rest and fight: what turns one key into many commands. They come before the
// Command and know only the Perception, so they can never do what the player could not.

#include "game/assist/safe_pathfinder.hpp"
#include "game/model/update.hpp"

namespace game::assist {

/// Why an errand ended. The text for each is `stop_` and its name; some have none.
enum class StopReason {
    finished,
    explored,
    rested,
    too_dark,
    no_way,
    no_stairs,
    no_foe,
    in_the_way,
    too_close,
    danger,
    sighted,
    coming,
    needs_light,
    disturbed,
    trap,
    cut_off,
    gas
};

constexpr auto names(StopReason /*tag*/) {
    return std::array{"finished",    "explored",   "rested",    "too_dark", "no_way",  "no_stairs",
                      "no_foe",      "in_the_way", "too_close", "danger",   "sighted", "coming",
                      "needs_light", "disturbed",  "trap",      "cut_off",  "gas"};
}

struct AutoActionStop {
    StopReason reason;
    Ref<Prototype> about{};
};

using NextStep = std::variant<Command, AutoActionStop>;

class AutoAction {
public:
    enum class AutoActionKind { explore, travel, descend, rest };

    /// `goal` is for travel. A lock, mirror or item there, or a fixture that is known already, is worked or picked
    /// up on arrival.
    AutoAction(AutoActionKind action_kind, const Perception& perception, Cell goal = {},
               SafePathfinder::HazardPolicy hazard_policy = SafePathfinder::HazardPolicy::careful);

    /// Call with the latest update, and submit what it gives until it gives a `Stop`.
    [[nodiscard]] NextStep next(const Catalog& catalog, const Update& update);
    /// The same, but it never stops for what has happened, nor looks for what keeps it from exploring more.
    [[nodiscard]] NextStep next_ignoring_interruptions(const Catalog& catalog, const Perception& perception);

    /// Of the way that it has planned.
    [[nodiscard]] int steps_left() const { return static_cast<int>(path_.size()); }

private:
    [[nodiscard]] std::optional<AutoActionStop> find_interruption(const Catalog& catalog,
                                                                  const Update& update) const;
    [[nodiscard]] NextStep explore(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] NextStep travel(const Catalog& catalog, const Perception& perception, Cell goal);
    [[nodiscard]] NextStep descend(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] NextStep advance_along_path(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] bool is_path_valid(const SafePathfinder& routes, const Catalog& catalog,
                                     const Perception& perception) const;

    AutoActionKind kind_;
    Cell goal_;
    SafePathfinder::HazardPolicy hazard_policy_;
    /// Anything with a greater id is new.
    KnownId newest_known_id_ = KnownId::none;
    /// A plan is kept while it holds, so that what is seen from only one cell cannot make it dither.
    std::vector<Cell> path_;
    int steps_ = 0;
    bool finished_ = false;
};

/// One blow at a monster that can be fought, or one step toward it.
NextStep auto_fight(const Catalog& catalog, const Perception& perception);
NextStep attack_or_approach(const Catalog& catalog, const Perception& perception, Cell enemy);

/// The nearest that are known.
std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception);

} // namespace game::assist
