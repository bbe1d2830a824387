#include "game/saves/run_list.hpp"

#include "game/content/unicode.hpp"
#include "game/replays/mod_paths.hpp"
#include "game/saves/run_archiving.hpp"

#include <chrono>

namespace game {
namespace {

namespace fs = std::filesystem;

std::int64_t steady_time_ms() {
    const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(since_start).count();
}

/// Returns the paths in a folder, sorted by name. Returns an empty list if the folder cannot be read.
std::vector<fs::path> list_sorted_paths(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator iterator{folder, error}; iterator != fs::end(iterator); iterator.increment(error)) {
        paths.push_back(*iterator);
    }
    std::ranges::sort(paths);
    return paths;
}

/// Returns the number by which a run is sorted in lists. Runs played by bots, and runs saved in version 1 of the
/// file format, have no `play_order`, so the time at which they were last played is used instead.
std::int64_t play_order_of(const RunSummary& summary) {
    return summary.play_order != 0 ? summary.play_order : summary.last_played_ms;
}

void sort_newest_first(std::vector<RunListEntry>& entries) {
    std::ranges::sort(entries, std::greater{},
                      [](const RunListEntry& entry) { return std::tie(entry.play_order, entry.id); });
}

/// Returns the id under which to store an ended run in the history. This is the run's own id, with "+" appended if
/// the history already has a different result under that id. That happens if the player copied the save, finished
/// both copies, and put them in the same data folder.
std::string history_id_for(const DataFolder& folder, std::string id, const RunSummary& summary) {
    for (; is_in_history(folder, id); id += "+") {
        const std::optional<RunSummary> stored =
            deserialize_summary(scan_records(read_file(folder.history_record(id))));
        if (stored && stored->step == summary.step && stored->last_played_ms == summary.last_played_ms) {
            break;
        }
    }
    return id;
}

/// Finishes the cleanup that was interrupted when the game was killed. An ended run is added to the history, its
/// replay is completed, and its folder is deleted. The folder of a run that never saved anything is also deleted.
void clean_up_finished_run(const DataFolder& folder, const std::string& id, const Catalog& catalog) {
    const std::optional<FolderLock> lock = FolderLock::try_acquire(folder.run(id));
    const SaveFolderScan folder_scan{folder, id};
    const std::optional<RunSummary> summary = folder_scan.latest_summary();
    if (!lock || !(summary ? summary->has_ended() : folder_scan.was_never_saved)) {
        return;
    }
    if (summary) {
        const std::string history_id = history_id_for(folder, id, *summary);
        add_to_history(folder, history_id, *summary);
        remember_mod_paths(folder, summary->mods);
        prepare_replay(folder, history_id, id);
        if (!folder_scan.records.empty() && folder_scan.records.back().serial == folder_scan.last_serial) {
            append_to_replay(
                folder, history_id,
                encode_replay_chunks(folder_scan.encoded_records_until(folder_scan.last_serial), catalog));
        }
    }
    remove_run_folder(folder, id);
}

/// Returns an entry for each run that has a save folder. For a run that never saved anything, `play_order` is zero.
std::vector<RunListEntry> list_run_folders(const DataFolder& folder) {
    std::vector<RunListEntry> entries;
    for (const fs::path& path : list_sorted_paths(folder.runs())) {
        if (std::error_code error; fs::is_directory(path, error)) {
            RunListEntry& entry =
                entries.emplace_back(RunListEntry{path.filename().string(), {}, modified_time_ms(path)});
            try {
                const SaveFolderScan folder_scan{folder, entry.id};
                entry.summary = folder_scan.latest_summary();
                entry.play_order = entry.summary ? play_order_of(*entry.summary)
                                   : folder_scan.was_never_saved
                                       ? 0
                                       : std::max<std::int64_t>(folder_scan.last_written_ms, 1);
            } catch (const std::system_error&) {
                continue; // The error is reported if the player tries to resume this run.
            }
        }
    }
    return entries;
}

bool has_ended(const RunListEntry& entry) {
    return entry.summary && entry.summary->has_ended();
}

} // namespace

void PlayOrderClock::advance_past(const std::vector<RunListEntry>& runs) {
    for (const RunListEntry& run : runs) {
        offset_ms_ = std::max(offset_ms_, run.play_order + 1 - steady_time_ms());
    }
}

std::int64_t PlayOrderClock::now() {
    const std::int64_t system_ms = current_time_ms();
    const std::int64_t steady_ms = steady_time_ms();
    offset_ms_ = std::max(offset_ms_, system_ms - steady_ms);
    return steady_ms + offset_ms_;
}

messages::EntityDescription describe_run(const RunListEntry& entry, const DataFolder& folder,
                                         const content::Localizer& localizer) {
    if (!entry.summary) {
        return {localizer("card_unreadable"), {}};
    }
    messages::EntityDescription description{format_headline(*entry.summary, localizer),
                                            {{format_score_line(*entry.summary, localizer)}}};
    const auto add = [&](const std::string& text) {
        description.lines.push_back({content::to_printable(text), content::MessageTone::faint});
    };
    std::vector<std::string> mods;
    std::ranges::transform(entry.summary->mods, std::back_inserter(mods), &ModUsedByRun::id);
    for (std::string& line : format_route_and_build(*entry.summary, localizer)) {
        description.lines.push_back({std::move(line)});
    }
    add(localizer("card_mods", {{"list", localizer.join(mods)}}));
    if (!entry.summary->has_ended() && is_in_history(folder, entry.id)) {
        add(localizer("card_restored"));
    }
    return description;
}

std::vector<RunListEntry> list_runs_in_progress(const DataFolder& folder, const Catalog& catalog) {
    std::vector<RunListEntry> entries;
    for (const RunListEntry& entry : list_run_folders(folder)) {
        if (!has_ended(entry) && (entry.summary || entry.play_order != 0)) {
            entries.push_back(entry);
        } else if (!folder.read_only) {
            try {
                clean_up_finished_run(folder, entry.id, catalog);
            } catch (const std::runtime_error&) {
                continue; // The run is still over. The cleanup is retried when runs are next listed.
            }
        }
    }
    sort_newest_first(entries);
    return entries;
}

std::vector<RunListEntry> list_history(const DataFolder& folder) {
    std::vector<RunListEntry> entries = list_run_folders(folder);
    std::erase_if(entries,
                  [&](const RunListEntry& entry) { return !has_ended(entry) || is_in_history(folder, entry.id); });
    for (const fs::path& path : list_sorted_paths(folder.history())) {
        if (path == folder.history_record(path.stem().string())) {
            RunListEntry& entry =
                entries.emplace_back(RunListEntry{path.stem().string(), {}, modified_time_ms(path)});
            try {
                entry.summary = deserialize_summary(scan_records(read_file_or_empty(path)));
                entry.play_order = entry.summary ? play_order_of(*entry.summary) : entry.play_order;
            } catch (const std::system_error&) {
                continue; // The run stays in the list, and is shown as unreadable.
            }
        }
    }
    sort_newest_first(entries);
    return entries;
}

const RunListEntry* find_run_to_continue(const std::vector<RunListEntry>& runs, bool practice_mode) {
    const auto found = std::ranges::find_if(runs, [&](const RunListEntry& run) {
        return practice_mode || !run.summary || !run.summary->is_practice_copy;
    });
    return found != runs.end() ? &*found : runs.empty() ? nullptr : &runs.front();
}

bool is_in_history(const DataFolder& folder, const std::string& id) {
    std::error_code error;
    return fs::exists(folder.history_record(id), error);
}

} // namespace game
