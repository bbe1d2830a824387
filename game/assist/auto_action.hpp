#pragma once

// Auto actions (explore, travel, descend, rest and fight) turn one key press into many commands. They read only the
// `Perception` (what the player knows) and produce ordinary commands, so they can never do anything that the player
// could not do by hand.
//
// The rest of this folder also reads only the player's knowledge and the definitions:
//
//     danger.hpp              which foreseeable harm stops an auto action, or needs a question
//     risk_confirmation.hpp   the questions that the player must answer before a risky command
//     safe_pathfinder.hpp     paths that avoid known hazards; way_out.hpp finds the way out of one
//     auto_rest.hpp, explore_targets.hpp, auto_fight.hpp   the parts of the auto actions
//     aim_preview.hpp, landmarks.hpp, item_estimates.hpp   previews, places of interest, and ratings of items

#include "game/assist/auto_rest.hpp"
#include "game/assist/safe_pathfinder.hpp"
#include "game/model/update.hpp"

namespace game::assist {

/// An activity that takes many turns, such as exploring or resting. It produces one command at a time, and stops
/// when it is finished or when something needs the player's attention.
class AutoAction {
public:
    enum class AutoActionKind { explore, travel, descend, rest };

    /// `goal` is the destination cell, and is used only for travel. On arrival, the player activates a lock, a
    /// mirror or an already known fixture in that cell, talks to a creature, or picks up an item there.
    AutoAction(AutoActionKind action_kind, const Perception& perception, Cell goal = {},
               SafePathfinder::PathHazardPolicy hazard_policy = SafePathfinder::PathHazardPolicy::careful);

    /// Returns the auto action's next step. Call this with the latest update and submit the returned command, and
    /// repeat until the result is an `AutoActionStop`.
    [[nodiscard]] NextStep next(const Catalog& catalog, const Update& update);
    /// Returns the next step like `next`, but does not stop for events such as a new enemy or an attack, makes no
    /// forecast, and does not say what is left when exploring ends. The bots use it.
    [[nodiscard]] NextStep next_ignoring_interruptions(const Catalog& catalog, const Perception& perception);

    /// Returns the number of steps that remain in the planned path.
    [[nodiscard]] int steps_left() const { return static_cast<int>(path_.size()); }

private:
    [[nodiscard]] std::optional<AutoActionStop> find_interruption(const Catalog& catalog,
                                                                  const Update& update) const;
    [[nodiscard]] NextStep next_or_stop(const Catalog& catalog, const Update& update);
    [[nodiscard]] NextStep next_walking_step(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] std::optional<NextStep> prepare_lantern(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] NextStep explore(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] NextStep travel(const Catalog& catalog, const Perception& perception, Cell goal);
    [[nodiscard]] NextStep descend(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] NextStep advance_along_path(const Catalog& catalog, const Perception& perception);
    [[nodiscard]] bool is_path_valid(const SafePathfinder& routes, const Catalog& catalog,
                                     const Perception& perception) const;

    AutoActionKind kind_;
    Cell goal_;
    SafePathfinder::PathHazardPolicy hazard_policy_;
    /// The newest entity id that the player knew when the auto action started. An entity with a greater id has been
    /// discovered since then.
    KnownEntityId newest_known_id_ = KnownEntityId::none;
    /// The level on which the auto action started. The action ends if something takes the player elsewhere.
    Place place_;
    /// The remaining cells of the planned path. The path is reused while it stays valid; otherwise something that
    /// is visible from only one cell could make the player walk back and forth.
    std::vector<Cell> path_;
    AutoRest rest_;
    /// When a rest ends, one more command may be needed to open the lantern again. This member keeps the reason for
    /// stopping, which is returned after that command.
    std::optional<AutoActionStop> final_stop_;
    /// The player's health before the latest step. It is compared with the current health to detect damage, because
    /// some damage sends no event.
    int health_ = 0;
    int steps_ = 0;
    bool finished_ = false;
};

/// Returns the cell of the nearest stairs that the player knows about, if any. Plain stairs are preferred to stairs
/// that have `leads`.
std::optional<Cell> find_stairs(const Catalog& catalog, const Perception& perception);

/// True if the event is a message from something that the player has stepped on, such as a sign. An auto action
/// stops there, so that the player can read it.
bool is_sign_underfoot(const Event& event, const Catalog& catalog, const Perception& perception);

} // namespace game::assist
