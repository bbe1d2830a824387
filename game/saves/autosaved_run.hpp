#pragma once

// The game saves automatically after every command. Each save record contains the complete game state, and each run
// in progress has its own folder.
//
//     autosaved_run.hpp   a `Run` that saves itself; the window and the text mode use this class
//     save_writer.hpp     writes the save records, with a background thread for the slow disk operations
//     save_folder.hpp     reads a run's folder, and moves damaged files away
//     run_list.hpp        lists the runs in progress and the history, in the order in which they were played
//     run_records.hpp     computes records, open ranks and badges from the history
//     run_archiving.hpp   turns save records into a replay, and adds an ended run to the history
//     player_archive.hpp  exports and imports all the player's files as one zip archive
//
// docs/saves.md describes the files, and how the game recovers from each kind of failure.

#include "game/messages/death_recap.hpp"
#include "game/run/run.hpp"
#include "game/saves/run_records.hpp"
#include "game/saves/save_writer.hpp"

namespace game {

/// A run that a person plays, in the window or the text mode. There is no save command: the result of each command
/// is written to a file before `submit` returns.
class AutosavedRun {
public:
    using SharedContent = std::shared_ptr<const content::LoadedContent>;

    /// Starts a new run. If `folder` is nullopt or read-only, the run is not saved.
    AutosavedRun(SharedContent content, const RunStartOptions& start, const std::optional<DataFolder>& folder);

    /// Loads the saved run with this id, or the one that `find_run_to_continue` chooses if `id` is empty. The run
    /// uses its own mods plus `extra_mods`. If `practice_mode` is true and the run is scored, the result is a
    /// practice copy with its own id, and the run's files are not changed.
    ///
    /// If changed mods or rules alter the game state, the old save is copied to the `backups` folder, and the
    /// altered state is not saved before the next command.
    ///
    /// If the run cannot be resumed, throws an exception with a message for the player. The run's files are then
    /// unchanged, unless none of them was readable: in that case they are moved to the `damaged` folder.
    static AutosavedRun resume(const DataFolder& folder, std::string id, const SharedContent& current_content,
                               const std::vector<std::string>& extra_mods = {}, bool practice_mode = false);

    const Update& submit(const Command& command);
    /// Switches the run to newly loaded mods, and keeps the current game state. The log follows a change of
    /// language. If the new mods alter that state, the old save is backed up as in `resume`, and the altered state
    /// is not saved before the next command.
    void reload(SharedContent content);
    /// Ends the run as abandoned, and adds it to the history of ended runs.
    void abandon();
    /// Waits until the run is completely written to disk. Returns an error message for the player if saving failed.
    /// Nothing is saved after this call.
    std::optional<std::string> close();

    /// Returns and clears the pending messages about new badges, and about saving, such as damaged files or a full
    /// disk. Also retries the last save if it failed.
    std::vector<content::MessageLine> drain_notices();
    /// Returns the reason why saving is currently failing, or nullopt if there is no error.
    [[nodiscard]] std::optional<std::string> save_error() const {
        return save_writer_ ? save_writer_->last_error() : std::nullopt;
    }

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const RunSummary& summary() const { return summary_; }
    [[nodiscard]] const SharedContent& content() const { return content_; }
    [[nodiscard]] const content::Localizer& localizer() const { return localizer_; }
    /// Returns the last few messages shown to the player, including messages from before the run was resumed.
    [[nodiscard]] const std::vector<content::MessageLine>& log() const { return log_; }
    [[nodiscard]] bool was_resumed() const { return was_resumed_; }
    /// Returns the older part of a resumed run's message log: all messages before the last few, which the save
    /// itself stores. Later calls return nothing. Reading these messages from the replay is slow for a long run, so
    /// call this only when the player opens the log.
    std::vector<content::MessageLine> take_earlier_log();
    /// Returns messages that explain the player's death. Empty if the player has not died.
    [[nodiscard]] std::vector<content::MessageLine> death_recap() const {
        return death_recap_.recap_lines(localizer_, run_.perception());
    }
    /// Reads the history of ended runs from disk, and leaves this run out of it.
    [[nodiscard]] std::vector<RunListEntry> other_ended_runs() const;
    /// Returns the run's id, which is the name of its save folder. Empty if the run is not being saved.
    [[nodiscard]] std::string id() const { return save_writer_ ? save_writer_->id() : ""; }

private:
    /// What `take_earlier_log` needs to know about the save that the run was resumed from.
    struct EarlierLogSource {
        std::filesystem::path replay;
        /// The encoded save records. They may hold messages that the replay file lacks, if the game crashed before
        /// it added them to the replay.
        std::vector<std::string> records;
        int last_step = 0;
        std::size_t lines_in_save = 0;
    };

    AutosavedRun(SharedContent content, const SaveRecord& save_record);
    static std::optional<AutosavedRun> try_restore(const SharedContent& content, const SaveRecord& save_record);
    void resume_saving(const SaveFolderScan& folder_scan, const FileRecord& record, SaveRecord save_record,
                       std::optional<FolderLock> lock, bool practice_mode);
    void report_lost_turns(const SaveFolderScan& folder_scan, bool found_damage);
    void set_aside_restored_folder(const std::string& old_id);
    void keep_unaltered_state(std::string snapshot, const std::string& run_id);
    void reword_log();
    void report_dropped_ids();
    void award_badges();
    void add_notice(const std::string& text, content::MessageTone tone);
    void autosave(const std::optional<Command>& command, bool abandoned = false);

    SharedContent content_;
    content::Localizer localizer_;
    std::set<std::string> dropped_ids_;
    Run run_;
    /// The game state as it was saved, before changed mods or rules altered it. Empty if nothing was altered, or if
    /// the player has given a command since then.
    std::string unaltered_snapshot_;
    RunSummary summary_;
    std::vector<content::MessageLine> log_;
    bool was_resumed_ = false;
    std::optional<EarlierLogSource> earlier_log_;
    /// The older part of the log, if `reword_log` has already made it.
    std::vector<content::MessageLine> reworded_earlier_log_;
    std::vector<content::MessageLine> notices_;
    messages::DeathRecap death_recap_;
    bool save_error_reported_ = false;
    /// The run's id at the last call of `drain_notices`.
    std::string reported_id_;
    std::optional<DataFolder> folder_;
    PlayOrderClock play_order_clock_;
    std::unique_ptr<SaveWriter> save_writer_;
};

} // namespace game
