#include "game/run/keeper.hpp"

#include "ecs/pack.hpp"
#include "game/run/replay.hpp"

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

} // namespace

Keeper::Keeper(DataFolder folder) : folder_{std::move(folder)}, thread_{&Keeper::work, this} {}

Keeper::Keeper(DataFolder folder, const Remains& remains, const Record& from, Lock lock)
    : folder_{std::move(folder)}, lock_{std::move(lock)}, head_{.serial = remains.last_serial},
      resumed_at_{Moment::in(from).value_or(Moment{}).card.step} {
    shared_.id = remains.id;
    for (const Record& record : remains.moments) {
        if (record.serial <= from.serial) {
            shared_.moments.emplace_back(record.bytes);
        }
    }
    thread_ = std::thread{&Keeper::work, this};
}

Keeper::~Keeper() {
    close();
}

void Keeper::keep(const Moment& moment, const Catalog& catalog) {
    if (!thread_.joinable()) {
        return;
    }
    const bool ended = moment.card.ending != Ending::none;
    const bool afresh = in_journal_++ % reel_length == 0;
    head_ = {Record::Kind::moment, head_.serial + 1, moment.card.turn};
    last_ = seal(head_, ecs::pack(moment));
    std::optional<std::string> trouble = attempt([&] {
        make_folder(moment.card);
        append(last_, head_, afresh);
    });

    const std::scoped_lock guard{mutex_};
    shared_.card = moment.card;
    shared_.catalog = catalog;
    shared_.moments.push_back(last_);
    shared_.due = shared_.due || afresh || ended;
    shared_.unsynced = true;
    shared_.journal_trouble = std::move(trouble);
    stirred_.notify_one();
}

void Keeper::close() {
    if (!thread_.joinable()) {
        return;
    }
    // The last moment starts a journal of its own, so that it is there twice and the long journal can go.
    const Card card = (std::scoped_lock{mutex_}, shared_.card);
    const bool ended = card.ending != Ending::none;
    std::optional<std::string> trouble = attempt([&] {
        if (!last_.empty() && (!ended || !lock_)) {
            make_folder(card);
            append(last_, head_, true);
        }
    });
    {
        const std::scoped_lock guard{mutex_};
        shared_.journal_trouble = std::move(trouble);
        shared_.closing = true;
    }
    stirred_.notify_one();
    thread_.join();
    // With the last checkpoint made, the journal no longer matters.
    if (lock_ && !shared_.thread_trouble) {
        shared_.journal_trouble.reset();
    }
    lock_.reset();
}

std::optional<std::string> Keeper::trouble() const {
    const std::scoped_lock guard{mutex_};
    return shared_.journal_trouble ? shared_.journal_trouble : shared_.thread_trouble;
}

std::string Keeper::id() const {
    const std::scoped_lock guard{mutex_};
    return shared_.id;
}

/// Only one process can make a folder, so no run is ever given another's.
void Keeper::make_folder(const Card& card) {
    for (int number = 1; !lock_; ++number) {
        const std::string id =
            fmt::format("{:%Y%m%d-%H%M%S}-{}{}", fmt::localtime(static_cast<std::time_t>(card.played / 1000)),
                        card.seed, number > 1 ? fmt::format("-{}", number) : "");
        if (!fs::exists(folder_.replay(id)) && !fs::exists(folder_.result(id)) &&
            folder_.disk->make_folder(folder_.run(id))) {
            lock_ = Lock::take(folder_.run(id));
            const std::scoped_lock guard{mutex_};
            shared_.id = lock_ ? id : "";
        }
    }
}

void Keeper::append(const std::string& record, const Record& head, bool afresh) {
    std::unique_lock guard{mutex_};
    const fs::path run = folder_.run(shared_.id);
    // A write that failed may have left half a record, and nothing is put after that.
    if (afresh || shared_.journal.empty() || shared_.journal_trouble) {
        shared_.journal = run / fmt::format("{}{:010}", run_file::journal, head.serial);
        shared_.due = true;
    }
    const fs::path journal = shared_.journal;
    guard.unlock();

    folder_.disk->make_folder(run);
    const std::uintmax_t before = fs::exists(journal) ? fs::file_size(journal) : 0;
    try {
        folder_.disk->write(journal, record, Disk::Mode::append);
    } catch (const std::system_error&) {
        std::error_code ignored;
        before > 0 ? fs::resize_file(journal, before, ignored) : void(fs::remove(journal, ignored));
        throw;
    }
    // If the journal is damaged, this says how much was lost.
    folder_.disk->write(run / run_file::mark, seal({Record::Kind::mark, head.serial, head.turn}, {}),
                        Disk::Mode::overwrite);
}

void Keeper::work() {
    constexpr std::chrono::seconds pause{1};
    std::unique_lock guard{mutex_};
    for (bool last = false, failing = false; !last;) {
        stirred_.wait(guard, [&] { return shared_.unsynced || shared_.closing || failing; });
        stirred_.wait_for(guard, pause, [&] { return (shared_.due && !failing) || shared_.closing; });
        last = shared_.closing;
        const bool whole = std::exchange(shared_.due, false) || last || failing;
        shared_.unsynced = false;
        Shared now = whole ? shared_ : Shared{};
        now.journal = shared_.journal;
        if (shared_.journal.empty() || shared_.moments.empty()) {
            continue;
        }
        guard.unlock();
        std::optional<std::string> trouble =
            attempt([&] { whole ? checkpoint(now) : folder_.disk->sync(now.journal); });
        guard.lock();
        failing = trouble.has_value();
        shared_.thread_trouble = std::move(trouble);
        if (whole && !failing) {
            // The last is kept, to be saved again at the close, unless the run is over.
            const std::ptrdiff_t done = std::ssize(now.moments) - (now.card.ending == Ending::none ? 1 : 0);
            shared_.moments.erase(shared_.moments.begin(), shared_.moments.begin() + done);
        }
    }
}

void Keeper::checkpoint(const Shared& now) {
    const fs::path run = folder_.run(now.id);
    // The replay comes first, so that no power cut leaves it with a gap behind the save. But the run matters more,
    // and is saved even if that fails.
    const std::optional<std::string> trouble = attempt([&] { extend_replay(now); });
    if (read_whole(run / run_file::save) != now.moments.back()) {
        folder_.disk->replace(run / run_file::save, now.moments.back(), run / run_file::previous);
        folder_.disk->sync(folder_.runs());
    }
    if (trouble) {
        throw std::runtime_error{*trouble};
    }
    if (now.card.ending != Ending::none) {
        file_in_history(now);
        return;
    }
    for (const fs::directory_entry& file : fs::directory_iterator{run}) {
        if (file.path().filename().string().starts_with(run_file::journal) && file.path() < now.journal) {
            fs::remove(file);
        }
    }
}

void Keeper::extend_replay(const Shared& now) {
    const fs::path file = folder_.replay(now.id);
    folder_.disk->make_folder(file.parent_path());
    if (!filmed_) {
        // A reel that was cut short is made again from the journal.
        const std::string bytes = read_whole(file);
        const Scan found = scan(std::string_view{bytes}.substr(0, scan(bytes).end));
        if (found.end < bytes.size()) {
            fs::resize_file(file, found.end);
        }
        filmed_ = found.records.empty() ? -1 : std::min(static_cast<int>(found.records.back().serial), resumed_at_);
    }
    const int filmed = std::exchange(filmed_, std::nullopt).value_or(-1);

    int step = filmed;
    std::vector<std::string> frames;
    for (const std::string& sealed : now.moments) {
        if (std::optional<Moment> moment = Moment::in(scan(sealed).records.front());
            moment && moment->card.step > step && !moment->frame.empty()) {
            step = moment->card.step;
            frames.push_back(std::move(moment->frame));
        }
    }
    std::string reels;
    for (std::span rest{frames}; !rest.empty(); rest = rest.subspan(std::min(rest.size(), 2 * reel_length))) {
        reels += splice(rest.first(std::min(rest.size(), 2 * reel_length)), now.card, now.catalog);
    }
    if (!reels.empty()) {
        folder_.disk->write(file, reels, Disk::Mode::append);
        folder_.disk->sync(file);
        folder_.disk->sync(file.parent_path());
    }
    filmed_ = resumed_at_ = step;
}

void Keeper::file_in_history(const Shared& now) const {
    folder_.disk->make_folder(folder_.history());
    folder_.disk->replace(folder_.summary(now.id), now.card.summary);
    folder_.disk->replace(folder_.result(now.id),
                          seal({Record::Kind::card, 0, now.card.turn}, ecs::pack(now.card)));
    folder_.disk->sync(folder_.path);
    fs::remove_all(folder_.run(now.id));
}

} // namespace game
