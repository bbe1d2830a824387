#pragma once

#include "game/saves/save_folder.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace game {

/// Writes one run's save files.
///
///     each command      a save record is appended to the journal file before the result is displayed, so
///                       nothing is lost if the process is killed
///     each second       a background thread syncs the journal, so a power cut loses about one second at most
///     each checkpoint   the thread adds a chunk to the replay, replaces the save file and deletes old journals
///     at the end        the run is added to the history, and then its folder is deleted
///
/// The game thread therefore waits only for two small writes to the operating system's cache, and never for the
/// disk. If an operation fails, the data already written is unchanged, and the operation is retried later.
///
/// A folder lock cannot always exclude a process on another machine. If the writer finds that another process has
/// saved the same run, it leaves those files alone, and continues under a new run id.
class SaveWriter {
public:
    /// Creates a save writer for a new run.
    explicit SaveWriter(DataFolder folder);
    /// Creates a save writer for a resumed run, which continues from the save record `from`. Without a `lock`, the
    /// scanned folder is not changed: the run is saved as a copy, under a new id.
    SaveWriter(DataFolder folder, const SaveFolderScan& folder_scan, const FileRecord& from,
               std::optional<FolderLock> lock);
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;
    ~SaveWriter();

    /// Appends a save record to the journal. The catalog supplies the names and glyphs for the replay's placeholder
    /// definitions.
    void append_record(const SaveRecord& record, const Catalog& catalog);
    /// Writes the last save record to the file `save` in `backup_folder`, unless that file exists. If this fails,
    /// nothing else is saved until a retry succeeds.
    void back_up_last_record(const std::filesystem::path& backup_folder);
    /// Writes the last save record again, if the previous attempt failed.
    void retry();
    /// Writes a final checkpoint, and waits for it to finish. Nothing is saved after this call.
    void close();

    /// Returns the error message if the most recent attempt to save failed, or else nullopt.
    [[nodiscard]] std::optional<std::string> last_error() const;
    /// Returns the run's id. The id is empty until the run's folder has been created.
    [[nodiscard]] const std::string& id() const { return latest_.id; }

private:
    /// The most recent save record, with the run id and the journal file that it was written to.
    struct LatestSaveRecord {
        std::string id;
        /// The id of the run that this run was copied from, or empty. The replay starts as a copy of that run's.
        std::string source_id;
        FileRecord header;
        std::string encoded;
        RunSummary summary;
        Catalog catalog;
        /// The path of the journal file that the record is appended to. The path is empty while saving is blocked
        /// because a backup must be written first; the background thread then writes nothing either.
        std::filesystem::path journal;
    };

    /// The data that the game thread and the writer thread share. Access it only while holding `mutex_`.
    struct SaveThreadInbox {
        LatestSaveRecord latest;
        /// The encoded save records that have not yet been turned into a replay chunk.
        std::vector<std::string> pending_records;
        bool unsynced = false;
        bool checkpoint_due = false;
        bool closing = false;
        std::optional<std::string> last_error;
    };

    // These functions run on the game thread.
    [[nodiscard]] bool was_saved_by_another_game() const;
    void ensure_run_folder();
    void write_pending_backups();
    void append_to_journal(bool start_new_journal);
    void write_latest_record(bool start_new_journal, bool checkpoint_due);
    void start_writer_thread();
    void wake_writer(std::unique_lock<std::mutex>& guard);

    // These functions run on the background writer thread, on platforms that have threads.
    void run_writer_thread();
    void write_inbox(std::unique_lock<std::mutex>& guard);
    void write_checkpoint(const LatestSaveRecord& latest);

    DataFolder folder_;

    std::optional<FolderLock> lock_;
    LatestSaveRecord latest_;
    bool has_appended_ = false;
    bool is_closed_ = false;
    std::size_t records_since_checkpoint_ = 0;
    std::optional<std::string> journal_error_;
    /// The highest serial number that this writer has seen in, or written to, the progress marker file. A higher
    /// number in that file means that another process has saved the run.
    std::uint32_t marked_serial_ = 0;
    /// The path and contents of each backup that has not been written yet.
    std::map<std::filesystem::path, std::string> pending_backups_;

    /// Encoded replay chunks that have not yet been appended to the replay file. Only the writer thread uses this.
    std::string unwritten_chunks_;
    /// The run id and serial number of the record that is in the save file. Only the writer thread uses this.
    std::pair<std::string, std::uint32_t> saved_record_;
    /// The id of the run for which `prepare_replay` has succeeded. Only the writer thread uses this.
    std::string prepared_replay_id_;
    /// True once the ended run is in the history. Only the writer thread uses this.
    bool is_archived_ = false;

    mutable std::mutex mutex_;
    std::condition_variable wake_writer_;
    SaveThreadInbox inbox_;
    std::thread thread_;
};

} // namespace game
