#include "game/run/saves.hpp"

#include "ecs/pack.hpp"
#include "game/content/unicode.hpp"
#include "game/run/dialects.hpp"
#include "game/run/filing.hpp"

#include <fmt/format.h>

namespace game {
namespace {

namespace fs = std::filesystem;

/// In the order of their names. None if it cannot be read.
std::vector<fs::path> paths_in(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator at{folder, error}; at != fs::end(at); at.increment(error)) {
        paths.push_back(*at);
    }
    std::ranges::sort(paths);
    return paths;
}

std::int64_t time_of(const fs::path& file) {
    std::error_code error;
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file, error));
    return error ? 0 : std::chrono::duration_cast<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

void put_in_order(std::vector<Entry>& entries) {
    std::ranges::sort(entries, std::greater{}, [](const Entry& entry) { return std::tie(entry.played, entry.id); });
}

std::optional<Card> card_in(const Scan& found) {
    try {
        const bool has_card =
            !found.newer && !found.records.empty() && found.records.front().kind == Record::Kind::card;
        return has_card ? std::optional{ecs::unpack<Card>(found.records.front().contents(), dialect_of({}))}
                        : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

/// For a run that has ended, or never began: does what its keeper was killed before doing.
void clear_away(const DataFolder& folder, const std::string& id, const Catalog& catalog) {
    const std::optional<Lock> lock = Lock::take(folder.run(id));
    const Remains remains{folder, id};
    const std::optional<Card> card = remains.card();
    // If it is in the history already, what is left of the folder may be from before the end.
    if (const bool ended = card && card->has_ended(); lock && ended) {
        add_to_history(folder, id, *card);
        if (!remains.moments.empty() && remains.moments.back().serial == remains.last_serial) {
            add_to_replay(folder, id, reels_of(remains.sealed_until(remains.last_serial), catalog));
        }
    }
    if (lock && (remains.blank || fs::exists(folder.result(id)))) {
        fs::remove_all(folder.run(id));
    }
}

/// Every run that has a folder. One that has nothing in it has no time either.
std::vector<Entry> runs_in(const DataFolder& folder) {
    std::vector<Entry> entries;
    for (const fs::path& path : paths_in(folder.runs())) {
        if (std::error_code error; fs::is_directory(path, error)) {
            Entry& entry = entries.emplace_back(Entry{path.filename().string(), {}, time_of(path)});
            try {
                const Remains remains{folder, entry.id};
                entry.card = remains.card();
                entry.played = entry.card      ? entry.card->played
                               : remains.blank ? 0
                                               : std::max<std::int64_t>(remains.written, 1);
            } catch (const std::system_error&) {
                continue; // Whatever is in the way will be said if it is asked for.
            }
        }
    }
    return entries;
}

bool is_filed(const DataFolder& folder, const Entry& entry) {
    std::error_code error;
    return fs::exists(folder.result(entry.id), error);
}

bool has_ended(const Entry& entry) {
    return entry.card && entry.card->has_ended();
}

} // namespace

std::optional<Moment> Moment::in(const Record& record) {
    try {
        return record.kind == Record::Kind::moment
                   ? std::optional{ecs::unpack<Moment>(record.contents(), dialect_of({}))}
                   : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

Remains::Remains(const DataFolder& folder, std::string run_id) : id{std::move(run_id)} {
    std::exception_ptr shut;
    // Unlike `paths_in`, this throws: a folder that cannot be listed must not be taken for a blank one.
    for (const fs::path& path : std::set<fs::path>{fs::directory_iterator{folder.run(id)}, {}}) {
        const std::string name = path.filename().string();
        if (name != run_file::save && name != run_file::previous && name != run_file::mark &&
            !name.starts_with(run_file::journal)) {
            blank = false;
            continue;
        }
        File& file = files_.emplace_back(File{path, {}, {}});
        try {
            file.bytes = read_whole(path);
        } catch (const std::system_error&) {
            shut = std::current_exception();
        }
        file.found = scan(file.bytes);
        last_word_ = name == run_file::mark ? card_in(file.found) : last_word_;
        // A save is put in place whole, so an empty one has been damaged. The mark is only a witness.
        file.found.damaged = name != run_file::mark &&
                             (file.found.damaged || (file.bytes.empty() && !name.starts_with(run_file::journal)));
        newer = newer || file.found.newer;
        blank = blank && file.bytes.empty() && !file.found.damaged;
        written = std::max(written, time_of(path));
        for (const Record& record : file.found.records) {
            if (record.serial >= last_serial) {
                last_serial = record.serial;
                last_turn = record.turn;
            }
            if (!record.bytes.empty() && record.kind == Record::Kind::moment) {
                moments.push_back(record);
            }
        }
    }
    if (shut && moments.empty()) {
        std::rethrow_exception(shut);
    }
    std::ranges::stable_sort(moments, {}, &Record::serial);
    moments.erase(std::ranges::unique(moments, {}, &Record::serial).begin(), moments.end());
}

std::vector<std::string> Remains::sealed_until(std::uint32_t serial) const {
    std::vector<std::string> sealed;
    for (const Record& record : moments) {
        if (record.serial <= serial) {
            sealed.emplace_back(record.bytes);
        }
    }
    return sealed;
}

std::optional<Card> Remains::card() const {
    if (last_word_ && !newer) {
        return last_word_;
    }
    for (auto record = moments.rbegin(); record != moments.rend() && !newer; ++record) {
        if (std::optional<Moment> moment = Moment::in(*record)) {
            return std::move(moment->card);
        }
    }
    return std::nullopt;
}

bool Remains::set_aside(const DataFolder& folder, std::uint32_t last_good) const {
    bool any = false;
    for (const auto& [path, bytes, found] : files_) {
        const auto is_bad = [&](const Record& record) {
            return record.kind == Record::Kind::moment && record.serial > last_good;
        };
        const std::string name = path.filename().string();
        const fs::path aside =
            folder.damaged() / fmt::format("{}-{}-{:08x}", id, name, static_cast<std::uint32_t>(checksum(bytes)));
        if ((!found.damaged && std::ranges::none_of(found.records, is_bad)) ||
            (fs::exists(aside) && name.starts_with(run_file::journal))) {
            continue;
        }
        any = true;
        try {
            folder.disk->make_folder(folder.damaged());
            if (name.starts_with(run_file::journal)) {
                folder.disk->replace(aside, bytes);
            } else {
                folder.disk->rename(path, aside);
            }
        } catch (const std::system_error&) {
            // Where nothing can be written it stays where it is, and the run can still be played.
            continue;
        }
    }
    return any;
}

fs::path set_whole_run_aside(const DataFolder& folder, const std::string& id) {
    fs::path aside = folder.damaged() / id;
    while (fs::exists(aside)) {
        aside += "+";
    }
    folder.disk->make_folder(folder.damaged());
    folder.disk->rename(folder.run(id), aside);
    return aside;
}

prose::Explanation explain(const Entry& entry, const DataFolder& folder, const content::Words& words) {
    if (!entry.card) {
        return {words("card_unreadable"), {}};
    }
    prose::Explanation about{headline_of(*entry.card, words), {{figures_of(*entry.card, words)}}};
    const auto add = [&](const std::string& text) {
        about.lines.push_back({content::printable(text), content::Tone::faint});
    };
    std::vector<std::string> mods;
    std::ranges::transform(entry.card->mods, std::back_inserter(mods), &UsedMod::id);
    add(words("card_mods", {{"list", words.join(mods)}}));
    add(words("card_replay", {{"file", folder.replay(entry.id).string()}}));
    if (entry.card->has_ended()) {
        add(words("card_summary", {{"file", folder.summary(entry.id).string()}}));
    }
    return about;
}

std::vector<Entry> list_runs(const DataFolder& folder, const Catalog& catalog) {
    std::vector<Entry> entries;
    for (const Entry& entry : runs_in(folder)) {
        if (!has_ended(entry) && !is_filed(folder, entry) && (entry.card || entry.played != 0)) {
            entries.push_back(entry);
            continue;
        }
        try {
            clear_away(folder, entry.id, catalog);
        } catch (const std::runtime_error&) {
            continue; // It is over all the same, and this is tried again the next time.
        }
    }
    put_in_order(entries);
    return entries;
}

std::vector<Entry> list_history(const DataFolder& folder) {
    std::vector<Entry> entries = runs_in(folder);
    std::erase_if(entries, [&](const Entry& entry) { return !has_ended(entry) || is_filed(folder, entry); });
    for (const fs::path& path : paths_in(folder.history())) {
        if (path == folder.result(path.stem().string())) {
            Entry& entry = entries.emplace_back(Entry{path.stem().string(), {}, time_of(path)});
            try {
                entry.card = card_in(scan(read_whole(path)));
                entry.played = entry.card ? entry.card->played : entry.played;
            } catch (const std::system_error&) {
                continue; // It is listed as one that cannot be read.
            }
        }
    }
    put_in_order(entries);
    return entries;
}

} // namespace game
