#pragma once

// A run, and how it is kept.
//
//     run           the rules behind one door: commands in, updates and snapshots out
//     expedition    a run that a person plays, and that is kept as they do
//     keeper        writes it to disk as it goes; `saves` finds it there again
//     replay        what the player saw, turn by turn
//     card          a run in brief, which a save, a replay and the history each carry
//     records       the one checksummed, compressed container that all those files are made of
//
// Beside them are the player's other files: `settings`, the `setup` that is made of those, and `lore`.
// docs/saves.md has the files and their format.

#include "game/model/update.hpp"

#include <memory>
#include <set>

namespace game {

/// One run, from its start to its end. The window, the text mode and the bots reach the rules only
/// through this: commands go in, and what the player perceives comes out.
class Run {
public:
    /// Of the rules; a replay verifies only under its own.
    static const int rules_version;

    Run(const Catalog& catalog, const StartOptions& start);
    /// Goes on from a snapshot, under mods that may have changed since. The ids of what had to be dropped are
    /// added to `dropped`. Throws `ecs::Unreadable`.
    Run(const Catalog& catalog, std::string_view snapshot, std::set<std::string>& dropped_ids);
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;
    ~Run();

    /// The result lasts until the next command.
    const Update& submit(const Command& command);
    /// From the last command, or else the start.
    [[nodiscard]] const Update& update() const;
    [[nodiscard]] const Perception& perception() const { return update().perception; }

    /// The whole state of the rules, in the same bytes on every platform.
    [[nodiscard]] const std::string& snapshot() const;
    /// Of the snapshot. It is for comparing runs; a player who read it could tell that something hidden had
    /// changed.
    [[nodiscard]] std::uint64_t hash() const;

    /// For scenarios: the value of a formula, hidden things and all, with the player as self. Other is in
    /// the cell, or else is the nearest of that sort. It changes nothing.
    [[nodiscard]] int evaluate_formula(const Formula& formula, const Tag& other_tag,
                                       std::optional<Cell> cell) const;

private:
    struct Impl;

    std::unique_ptr<Impl> impl_;
};

} // namespace game
