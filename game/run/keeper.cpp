#include "game/run/keeper.hpp"

#include "ecs/pack.hpp"
#include "game/run/filing.hpp"
#include "game/run/frames.hpp"

#include <fmt/chrono.h>

namespace game {
namespace {

namespace fs = std::filesystem;

/// What went wrong, if anything did.
std::optional<std::string> attempt(auto task) {
    try {
        task();
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

/// Does both, and then throws if either failed.
void do_both(auto first, auto second) {
    const std::optional<std::string> trouble = attempt(first);
    second();
    if (trouble) {
        throw std::runtime_error{*trouble};
    }
}

} // namespace

Keeper::Keeper(DataFolder folder)
    : folder_{std::move(folder)}, since_checkpoint_{reel_length}, thread_{&Keeper::work, this} {}

Keeper::Keeper(DataFolder folder, const Remains& remains, std::uint32_t from, Lock lock)
    : folder_{std::move(folder)}, lock_{std::move(lock)} {
    latest_.id = remains.id;
    latest_.head.serial = remains.last_serial;
    tray_.moments = remains.sealed_until(from);
    since_checkpoint_ = tray_.moments.size();
    thread_ = std::thread{&Keeper::work, this};
}

Keeper::~Keeper() {
    close();
}

void Keeper::keep(const Moment& moment, const Catalog& catalog) {
    if (!thread_.joinable()) {
        return;
    }
    latest_.head = {Record::Kind::moment, latest_.head.serial + 1, moment.card.turn};
    latest_.sealed = seal(latest_.head, ecs::pack(moment));
    latest_.card = moment.card;
    latest_.catalog = catalog;
    const bool due = ++since_checkpoint_ >= reel_length;
    since_checkpoint_ = due ? 0 : since_checkpoint_;
    write_down(due, due || moment.card.has_ended());
}

void Keeper::retry() {
    if (journal_trouble_ && thread_.joinable() && !latest_.card.has_ended()) {
        write_down(true, true);
    }
}

void Keeper::close() {
    if (!thread_.joinable()) {
        return;
    }
    // The last moment starts a journal of its own, so that it is there twice and the long journal can go.
    if (!latest_.sealed.empty() && (!latest_.card.has_ended() || !lock_)) {
        write_down(true, false);
    }
    std::unique_lock guard{mutex_};
    tray_.closing = true;
    guard.unlock();
    stirred_.notify_one();
    thread_.join();
    // With the last checkpoint made, the journal no longer matters.
    if (lock_ && !tray_.trouble) {
        journal_trouble_.reset();
    }
    lock_.reset();
}

std::optional<std::string> Keeper::trouble() const {
    const std::scoped_lock guard{mutex_};
    return journal_trouble_ ? journal_trouble_ : tray_.trouble;
}

/// Only one process can make a folder, so no run is ever given another's.
void Keeper::make_folder() {
    for (int number = 1; !lock_; ++number) {
        const std::string id = fmt::format("{:%Y%m%d-%H%M%S}-{}{}",
                                           fmt::localtime(static_cast<std::time_t>(latest_.card.played / 1000)),
                                           latest_.card.seed, number > 1 ? fmt::format("-{}", number) : "");
        if (!fs::exists(folder_.replay(id)) && !fs::exists(folder_.result(id)) &&
            folder_.disk->make_folder(folder_.run(id))) {
            lock_ = Lock::take(folder_.run(id));
            latest_.id = lock_ ? id : "";
        }
    }
    // Somebody may have removed it.
    if (folder_.disk->make_folder(folder_.run(latest_.id))) {
        if (std::optional<Lock> again = Lock::take(folder_.run(latest_.id))) {
            lock_ = std::move(again);
        }
    }
}

void Keeper::append(bool afresh) {
    const Record& head = latest_.head;
    const fs::path run = folder_.run(latest_.id);
    if (afresh || latest_.journal.empty()) {
        latest_.journal = run / fmt::format("{}{:010}", run_file::journal, head.serial);
    }
    const auto to_journal = [&] {
        const std::uintmax_t before = fs::exists(latest_.journal) ? fs::file_size(latest_.journal) : 0;
        try {
            folder_.disk->write(latest_.journal, latest_.sealed, Disk::Mode::append);
        } catch (const std::system_error&) {
            // Half a record would be taken for damage.
            std::error_code ignored;
            fs::resize_file(latest_.journal, before, ignored);
            throw;
        }
    };
    // The mark needs no new room, and so can say how much is lost, or that the run is over, when the journal
    // cannot.
    const bool ended = latest_.card.has_ended();
    do_both(to_journal, [&] {
        folder_.disk->write(run / run_file::mark,
                            seal({ended ? Record::Kind::card : Record::Kind::mark, head.serial, head.turn},
                                 ended ? ecs::pack(latest_.card) : ""),
                            Disk::Mode::overwrite);
    });
}

void Keeper::write_down(bool afresh, bool due) {
    const bool was_failing = journal_trouble_.has_value();
    journal_trouble_ = attempt([&] {
        make_folder();
        append(afresh && !was_failing);
    });
    const std::scoped_lock guard{mutex_};
    if (tray_.latest.head.serial != latest_.head.serial) {
        tray_.moments.push_back(latest_.sealed);
    }
    tray_.latest = latest_;
    tray_.unsynced = true;
    // What the journal has missed is safe only once it is in the replay.
    tray_.due = tray_.due || ((due || was_failing) && (!journal_trouble_ || latest_.card.has_ended()));
    stirred_.notify_one();
}

void Keeper::work() {
    constexpr std::chrono::seconds pause{1};
    std::unique_lock guard{mutex_};
    for (bool last = false, filed = false; !last;) {
        const bool failing = tray_.trouble.has_value();
        stirred_.wait(guard, [&] { return tray_.unsynced || tray_.closing || failing; });
        stirred_.wait_for(guard, pause, [&] { return (tray_.due && !failing) || tray_.closing; });
        last = tray_.closing;
        tray_.unsynced = false;
        if (tray_.latest.journal.empty() || filed) {
            continue;
        }
        const bool whole = std::exchange(tray_.due, false) || last || failing;
        const Latest latest = tray_.latest;
        const std::vector<std::string> moments =
            whole ? std::exchange(tray_.moments, {}) : std::vector<std::string>{};
        guard.unlock();
        std::optional<std::string> trouble = attempt([&] {
            if (whole) {
                reels_ += reels_of(moments, latest.catalog);
                checkpoint(latest);
            } else {
                folder_.disk->sync(latest.journal);
                folder_.disk->sync(latest.journal.parent_path());
            }
        });
        filed = whole && !trouble && latest.card.has_ended();
        guard.lock();
        tray_.trouble = std::move(trouble);
    }
}

/// The replay comes first, so that no power cut leaves it with a gap behind the save. But the run matters more, and
/// is kept even if that fails. The journals go only when both have what they held.
void Keeper::checkpoint(const Latest& latest) {
    const fs::path run = folder_.run(latest.id);
    const bool ended = latest.card.has_ended();
    const auto extend_replay = [&] {
        add_to_replay(folder_, latest.id, reels_);
        reels_.clear();
    };
    do_both(extend_replay, [&] {
        if (ended) {
            add_to_history(folder_, latest.id, latest.card);
        } else if (saved_ != latest.head.serial) {
            folder_.disk->replace(run / run_file::save, latest.sealed, run / run_file::previous);
            folder_.disk->sync(folder_.runs());
            saved_ = latest.head.serial;
        }
    });
    if (ended) {
        fs::remove_all(run);
        return;
    }
    for (const fs::directory_entry& file : fs::directory_iterator{run}) {
        if (file.path().filename().string().starts_with(run_file::journal) && file.path() < latest.journal) {
            fs::remove(file);
        }
    }
}

} // namespace game
