#pragma once

// A run is one game, from its start until the player wins, dies or abandons it. This folder has the interface to a
// run, and the types that both saves and replays use.
//
//     run.hpp                the only interface to the rules: takes commands, returns updates and snapshots
//     new_run_options.hpp    the seed, class and options that the player chooses for a new run
//     run_summary.hpp        a run's metadata, which is stored in saves, replays and the history of ended runs
//     mod_digest.hpp         hashes of a mod's files, which show whether the mod has changed
//     id_serialization.hpp   stores references to the catalog as string ids
//     record_container.hpp   the checksummed, compressed record format of all the game's binary files
//
// game/saves writes a run to disk, and game/replays records it for playback. docs/saves.md describes the files and
// their format.

#include "game/model/update.hpp"

#include <memory>
#include <set>

namespace game {

/// One game, from its start to its end. The window, the text mode and the bots use the rules only through this
/// class: they submit commands, and get back what the player perceives.
class Run {
public:
    /// The version of the game rules. A replay can be verified only with the rules version that recorded it.
    static const int rules_version;

    Run(const Catalog& catalog, const RunStartOptions& start);
    /// Restores a run from a snapshot. The mods may have changed since the snapshot was taken; the ids of anything
    /// that could not be restored are added to `dropped_ids`. Throws `ecs::Unreadable` if the snapshot is invalid.
    Run(const Catalog& catalog, std::string_view snapshot, std::set<std::string>& dropped_ids);
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;
    ~Run();

    /// Executes a player command and returns its result. The reference is valid until the next command.
    const Update& submit(const Command& command);
    /// Returns the result of the last command, or the initial update if no command has been submitted yet.
    [[nodiscard]] const Update& update() const;
    [[nodiscard]] const Perception& perception() const { return update().perception; }

    /// Returns the complete game state, serialized to bytes that are the same on every platform.
    [[nodiscard]] const std::string& snapshot() const;
    /// Returns a hash of the complete game state, for comparing runs. The hash also covers state that is hidden
    /// from the player, so showing it would tell the player when that state changes.
    [[nodiscard]] std::uint64_t hash() const;

    /// Evaluates a formula for a test scenario, without changing the game state. The formula can read state that is
    /// hidden from the player. In the formula, `self` is the player, and `other` is the entity in `cell`, or the
    /// nearest entity that matches `other_tag` if no cell is given.
    [[nodiscard]] int evaluate_formula(const Formula& formula, const EntityTagFilter& other_tag,
                                       std::optional<Cell> cell) const;

private:
    struct GameRunImpl;

    std::unique_ptr<GameRunImpl> impl_;
};

} // namespace game
