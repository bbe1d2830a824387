#pragma once

// Auto actions (explore, travel, descend, rest and fight) turn one key press into many commands. They read only the
// `Perception` (what the player knows) and produce ordinary commands, so they can never do anything that the player
// could not do by hand.
//
// The rest of this folder also reads only the player's knowledge and the definitions: safe_pathfinder.hpp finds
// paths, confirmation.hpp detects risky commands, aim_preview.hpp predicts aimed commands, landmarks.hpp lists
// places of interest, and item_estimates.hpp rates items.

#include "game/assist/safe_pathfinder.hpp"
#include "game/model/update.hpp"

namespace game::assist {

/// The reason why an auto action stopped. The message for a reason has the text key `stop_` followed by the
/// reason's name. Some reasons have no message.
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

constexpr auto names(StopReason tag) {
    return enumerator_names(tag);
}

/// The end of an auto action, with the reason to show to the player.
struct AutoActionStop {
    StopReason reason;
    /// The kind of entity that caused the auto action to stop, if there is one.
    Ref<Prototype> about{};
};

/// The result of one step of an auto action: a command to submit, or a stop.
using NextStep = std::variant<Command, AutoActionStop>;

/// An activity that takes many turns, such as exploring or resting. It produces one command at a time, and stops
/// when it is finished or when something needs the player's attention.
class AutoAction {
public:
    enum class AutoActionKind { explore, travel, descend, rest };

    /// `goal` is the destination cell, and is used only for travel. On arrival, the player activates a lock, a
    /// mirror or an already known fixture in that cell, or picks up an item there.
    AutoAction(AutoActionKind action_kind, const Perception& perception, Cell goal = {},
               SafePathfinder::HazardPolicy hazard_policy = SafePathfinder::HazardPolicy::careful);

    /// Returns the auto action's next step. Call this with the latest update and submit the returned command, and
    /// repeat until the result is an `AutoActionStop`.
    [[nodiscard]] NextStep next(const Catalog& catalog, const Update& update);
    /// Returns the next step like `next`, but does not stop for events such as a new enemy or an attack. When
    /// exploring ends, this function also does not check whether a hazard was the cause.
    [[nodiscard]] NextStep next_ignoring_interruptions(const Catalog& catalog, const Perception& perception);

    /// Returns the number of steps that remain in the planned path.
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
    /// The newest entity id that the player knew when the auto action started. An entity with a greater id has been
    /// discovered since then.
    KnownId newest_known_id_ = KnownId::none;
    /// The remaining cells of the planned path. The path is reused while it stays valid; otherwise something that
    /// is visible from only one cell could make the player walk back and forth.
    std::vector<Cell> path_;
    int steps_ = 0;
    bool finished_ = false;
};

/// Chooses an enemy that the player can hit, and returns one attack on it or one step toward it. Returns a stop if
/// there is no such enemy, or if the player should first step out of danger.
NextStep auto_fight(const Catalog& catalog, const Perception& perception);
/// Returns an attack on the enemy's cell if it is in reach, and otherwise one step toward it. Returns a stop if
/// there is no safe way to get closer.
NextStep attack_or_approach(const Catalog& catalog, const Perception& perception, Cell enemy);

/// Returns the cell of the nearest stairs that the player knows about, if any.
std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception);

} // namespace game::assist
