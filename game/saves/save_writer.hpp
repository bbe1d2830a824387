#pragma once

#include "game/saves/save_folder.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace game {

/// Keeps one run on disk.
///
///     each command      its moment is appended to a journal before it is shown: a kill loses nothing
///     each second       a thread syncs the journal: a power cut loses no more than that
///     each checkpoint   the thread adds a reel to the replay, replaces the save, and drops the old journals
///     at the end        the run is filed in the history, and then its folder goes
///
/// So play waits for two small writes to the system's cache, and never for the disk. When anything fails, all
/// that was written stays as it is, and the same is tried again later.
class SaveWriter {
public:
    /// For a new run.
    explicit SaveWriter(DataFolder folder);
    /// For one that goes on from the moment of its remains that has this serial.
    SaveWriter(DataFolder folder, const SaveFolderScan& folder_scan, std::uint32_t from_serial, FolderLock lock);
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;
    ~SaveWriter();

    /// The catalog is for the replay's stand-ins.
    void append_record(const SaveRecord& record, const Catalog& catalog);
    /// If the last moment could not be written, tries again.
    void retry();
    /// Makes a last checkpoint, and waits for it. Nothing is kept after this.
    void close();

    /// Why the last try at keeping anything failed, if it did.
    [[nodiscard]] std::optional<std::string> last_error() const;
    /// Empty until it has a folder.
    [[nodiscard]] const std::string& id() const { return latest_.id; }

private:
    /// The last moment, and where it went.
    struct LatestSaveRecord {
        std::string id;
        FileRecord header;
        std::string encoded;
        RunSummary summary;
        Catalog catalog;
        std::filesystem::path journal;
    };

    /// What the game's thread leaves for the other, under the mutex.
    struct SaveThreadInbox {
        LatestSaveRecord latest;
        /// Those that are not in a reel yet, sealed.
        std::vector<std::string> pending_records;
        bool unsynced = false;
        bool checkpoint_due = false;
        bool closing = false;
        std::optional<std::string> last_error;
    };

    // On the game's thread.
    void ensure_run_folder();
    void append_to_journal(bool start_new_journal);
    void write_latest_record(bool start_new_journal, bool checkpoint_due);

    // On the other.
    void run_writer_thread();
    void write_checkpoint(const LatestSaveRecord& latest);

    DataFolder folder_;

    std::optional<FolderLock> lock_;
    LatestSaveRecord latest_;
    std::size_t records_since_checkpoint_ = 0;
    std::optional<std::string> journal_error_;

    /// The reels that are not in the replay yet, and the serial of the moment that is in the save.
    std::string unwritten_chunks_;
    std::uint32_t saved_serial_ = 0;

    mutable std::mutex mutex_;
    std::condition_variable wake_writer_;
    SaveThreadInbox inbox_;
    std::thread thread_;
};

} // namespace game
