#pragma once

#include "game/run/saves.hpp"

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
class Keeper {
public:
    /// For a new run.
    explicit Keeper(DataFolder folder);
    /// For one that goes on from this moment of its remains.
    Keeper(DataFolder folder, const Remains& remains, const Record& from, Lock lock);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper();

    /// The catalog is for the replay's stand-ins.
    void keep(const Moment& moment, const Catalog& catalog);
    /// Makes a last checkpoint, and waits for it. Nothing is kept after this.
    void close();

    /// Why the last try at keeping anything failed, if it did.
    [[nodiscard]] std::optional<std::string> trouble() const;
    /// Empty until it has a folder.
    [[nodiscard]] std::string id() const;

private:
    /// What the two threads share, under the mutex.
    struct Shared {
        std::string id;
        Card card;
        Catalog catalog;
        /// The moments since the last checkpoint, sealed, and the journal that the last is in.
        std::vector<std::string> moments;
        std::filesystem::path journal;
        bool unsynced = false;
        bool due = false;
        bool closing = false;
        std::optional<std::string> journal_trouble;
        std::optional<std::string> thread_trouble;
    };

    void make_folder(const Card& card);
    void append(const std::string& record, const Record& head, bool afresh);
    void work();
    void checkpoint(const Shared& now);
    void extend_replay(const Shared& now);
    void file_in_history(const Shared& now) const;

    DataFolder folder_;
    std::optional<Lock> lock_;
    /// The game's thread's own.
    Record head_;
    std::string last_;
    std::size_t in_journal_ = 0;
    /// The other's own: the last step that is in the replay, once it has looked; and the most that may be trusted.
    std::optional<int> filmed_;
    int resumed_at_ = -1;

    mutable std::mutex mutex_;
    std::condition_variable stirred_;
    Shared shared_;
    std::thread thread_;
};

} // namespace game
