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
    /// For one that goes on from the moment of its remains that has this serial.
    Keeper(DataFolder folder, const Remains& remains, std::uint32_t from, Lock lock);
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;
    ~Keeper();

    /// The catalog is for the replay's stand-ins.
    void keep(const Moment& moment, const Catalog& catalog);
    /// If the last moment could not be written, tries again.
    void retry();
    /// Makes a last checkpoint, and waits for it. Nothing is kept after this.
    void close();

    /// Why the last try at keeping anything failed, if it did.
    [[nodiscard]] std::optional<std::string> trouble() const;
    /// Empty until it has a folder.
    [[nodiscard]] const std::string& id() const { return latest_.id; }

private:
    /// The last moment, and where it went.
    struct Latest {
        std::string id;
        Record head;
        std::string sealed;
        Card card;
        Catalog catalog;
        std::filesystem::path journal;
    };

    /// What the game's thread leaves for the other, under the mutex.
    struct Tray {
        Latest latest;
        /// Those that are not in a reel yet, sealed.
        std::vector<std::string> moments;
        bool unsynced = false;
        bool due = false;
        bool closing = false;
        std::optional<std::string> trouble;
    };

    // On the game's thread.
    void make_folder();
    void append(bool afresh);
    void write_down(bool afresh, bool due);

    // On the other.
    void work();
    void checkpoint(const Latest& latest);

    DataFolder folder_;

    std::optional<Lock> lock_;
    Latest latest_;
    std::size_t since_checkpoint_ = 0;
    std::optional<std::string> journal_trouble_;

    /// The reels that are not in the replay yet, and the serial of the moment that is in the save.
    std::string reels_;
    std::uint32_t saved_ = 0;

    mutable std::mutex mutex_;
    std::condition_variable stirred_;
    Tray tray_;
    std::thread thread_;
};

} // namespace game
