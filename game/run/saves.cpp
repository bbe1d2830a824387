#include "game/run/saves.hpp"

#include "ecs/pack.hpp"
#include "game/content/unicode.hpp"
#include "game/run/dialects.hpp"
#include "game/run/keeper.hpp"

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

/// False if the run is still in progress, or cannot be read.
bool clear_away(const DataFolder& folder, const Remains& remains, const std::optional<Card>& card,
                const Catalog& catalog) {
    // The history is written first, so it has the last word: what is left of the folder may be from before the end.
    const bool filed = fs::exists(folder.result(remains.id));
    if (!filed && !remains.blank && (!card || card->ending == Ending::none)) {
        return false;
    }
    if (std::optional<Lock> lock = Lock::take(folder.run(remains.id));
        lock && (filed || Remains{folder, remains.id}.blank)) {
        fs::remove_all(folder.run(remains.id));
    } else if (lock && card) {
        Keeper{folder, remains, remains.moments.back(), std::move(*lock)}.keep({*card, {}, {}, {}}, catalog);
    }
    return true;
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
    for (const fs::path& path : paths_in(folder.run(id))) {
        const std::string name = path.filename().string();
        if (name != run_file::save && name != run_file::previous && name != run_file::mark &&
            !name.starts_with(run_file::journal)) {
            continue;
        }
        File& file = files_.emplace_back(File{path, read_whole(path), {}});
        file.found = scan(file.bytes);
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
    std::ranges::stable_sort(moments, {}, &Record::serial);
    moments.erase(std::ranges::unique(moments, {}, &Record::serial).begin(), moments.end());
}

std::optional<Card> Remains::card() const {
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
            name.starts_with(run_file::journal) ? folder.disk->replace(aside, bytes)
                                                : folder.disk->rename(path, aside);
        } catch (const std::system_error&) {
            // Where nothing can be written it stays where it is, and the run can still be played.
            continue;
        }
    }
    return any;
}

content::Explanation explain(const Entry& entry, const DataFolder& folder, const content::Words& words) {
    if (!entry.card) {
        return {words("card_unreadable"), {}};
    }
    content::Explanation about{headline_of(*entry.card, words), {{figures_of(*entry.card, words)}}};
    const auto add = [&](const std::string& text) {
        about.lines.push_back({content::printable(text), content::Tone::faint});
    };
    std::vector<std::string> mods;
    std::ranges::transform(entry.card->mods, std::back_inserter(mods), &UsedMod::id);
    add(words("card_mods", {{"list", words.join(mods)}}));
    add(words("card_replay", {{"file", folder.replay(entry.id).string()}}));
    if (entry.card->ending != Ending::none) {
        add(words("card_summary", {{"file", folder.summary(entry.id).string()}}));
    }
    return about;
}

std::vector<Entry> list_runs(const DataFolder& folder, const Catalog& catalog) {
    std::vector<Entry> entries;
    for (const fs::path& path : paths_in(folder.runs())) {
        try {
            if (!fs::is_directory(path)) {
                continue;
            }
            const Remains remains{folder, path.filename().string()};
            if (const std::optional<Card> card = remains.card(); !clear_away(folder, remains, card, catalog)) {
                entries.push_back({remains.id, card, card ? card->played : remains.written});
            }
        } catch (const std::system_error&) {
            // Whatever is in the way will be said if it is asked for.
            if (std::error_code error;
                fs::exists(path, error) && !fs::exists(folder.result(path.filename().string()), error)) {
                entries.push_back({path.filename().string(), {}, time_of(path)});
            }
        }
    }
    put_in_order(entries);
    return entries;
}

std::vector<Entry> list_history(const DataFolder& folder) {
    std::vector<Entry> entries;
    for (const fs::path& path : paths_in(folder.history())) {
        if (path != folder.result(path.stem().string())) {
            continue;
        }
        Entry& entry = entries.emplace_back(Entry{path.stem().string(), {}, time_of(path)});
        try {
            const std::string bytes = read_whole(path);
            if (const Scan found = scan(bytes);
                !found.newer && !found.records.empty() && found.records.front().kind == Record::Kind::card) {
                entry.card = ecs::unpack<Card>(found.records.front().contents(), dialect_of({}));
                entry.played = entry.card->played;
            }
        } catch (const std::runtime_error&) {
            entry.card.reset();
        }
    }
    put_in_order(entries);
    return entries;
}

} // namespace game
