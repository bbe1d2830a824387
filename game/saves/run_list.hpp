#pragma once

#include "game/messages/entity_descriptions.hpp"
#include "game/saves/save_folder.hpp"

#include <limits>

namespace game {

/// One entry in the list of runs in progress, or in the history of ended runs.
struct RunListEntry {
    std::string id;
    /// The run's summary, or nullopt if the run's files cannot be read.
    std::optional<RunSummary> summary;
    /// Higher for a run that was played later. See `PlayOrderClock`.
    std::int64_t play_order = 0;
};

/// A clock that gives the timestamps for sorting runs by when they were last played. It follows the system clock,
/// in milliseconds, but never goes backwards, so the order stays correct if the system clock is set back.
class PlayOrderClock {
public:
    /// Moves this clock forward if necessary, so that its future timestamps are later than those of the given runs.
    void advance_past(const std::vector<RunListEntry>& runs);
    std::int64_t now();

private:
    /// The milliseconds to add to `std::chrono::steady_clock` to get this clock's time. The value never decreases.
    std::int64_t offset_ms_ = std::numeric_limits<std::int64_t>::min();
};

/// Describes a run for the player: its progress or ending, its score and seed, its route and build, and its mods.
messages::EntityDescription describe_run(const RunListEntry& entry, const DataFolder& folder,
                                         const content::Localizer& localizer);

/// Returns the runs in progress, most recently played first. As a side effect, any ended run that is not yet in the
/// history is moved there, unless the data folder is read-only.
std::vector<RunListEntry> list_runs_in_progress(const DataFolder& folder, const Catalog& catalog);
/// Returns the ended runs, newest first, including runs that could not be moved to the history folder.
std::vector<RunListEntry> list_history(const DataFolder& folder);

/// Returns the run that "Continue" resumes, or null if `runs` is empty. This is the most recently played run, but
/// outside practice mode a practice copy is chosen only if there is no other run.
const RunListEntry* find_run_to_continue(const std::vector<RunListEntry>& runs, bool practice_mode);
/// Returns true if the history has a run with this id. A run in progress with such an id was restored from a backup
/// after it had ended.
bool is_in_history(const DataFolder& folder, const std::string& id);

} // namespace game
