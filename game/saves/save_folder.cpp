#include "game/saves/save_folder.hpp"

#include "ecs/pack.hpp"
#include "game/content/unicode.hpp"
#include "game/run/id_serialization.hpp"
#include "game/saves/run_archiving.hpp"

#include <fmt/format.h>

namespace game {
namespace {

namespace fs = std::filesystem;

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

std::int64_t modified_time_ms(const fs::path& file) {
    std::error_code error;
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file, error));
    return error ? 0 : std::chrono::duration_cast<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

void sort_newest_first(std::vector<RunListEntry>& entries) {
    std::ranges::sort(entries, std::greater{},
                      [](const RunListEntry& entry) { return std::tie(entry.last_played_ms, entry.id); });
}

std::optional<RunSummary> deserialize_summary(const RecordScan& record_scan) {
    try {
        const bool has_summary = !record_scan.has_newer_version && !record_scan.records.empty() &&
                                 record_scan.records.front().kind == FileRecord::RecordKind::run_summary;
        return has_summary ? std::optional{ecs::unpack<RunSummary>(record_scan.records.front().decompress(),
                                                                   make_id_hooks({}))}
                           : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

/// Finishes the cleanup that was interrupted when the game was killed. An ended run is added to the history, its
/// replay is completed, and its folder is deleted. The folder of a run that never saved anything is also deleted.
void clean_up_finished_run(const DataFolder& folder, const std::string& id, const Catalog& catalog) {
    const std::optional<FolderLock> lock = FolderLock::try_acquire(folder.run(id));
    const SaveFolderScan folder_scan{folder, id};
    const std::optional<RunSummary> summary = folder_scan.latest_summary();
    // Archive the run only if its folder says that it ended. If the run is already in the history, the files left
    // in its folder may be from before the end.
    if (const bool ended = summary && summary->has_ended(); lock && ended) {
        add_to_history(folder, id, *summary);
        if (!folder_scan.records.empty() && folder_scan.records.back().serial == folder_scan.last_serial) {
            append_to_replay(
                folder, id,
                encode_replay_chunks(folder_scan.encoded_records_until(folder_scan.last_serial), catalog));
        }
    }
    if (lock && (folder_scan.is_empty || fs::exists(folder.history_record(id)))) {
        fs::remove_all(folder.run(id));
    }
}

/// Returns an entry for each run that has a save folder. For an empty folder, `last_played_ms` is zero.
std::vector<RunListEntry> list_run_folders(const DataFolder& folder) {
    std::vector<RunListEntry> entries;
    for (const fs::path& path : list_sorted_paths(folder.runs())) {
        if (std::error_code error; fs::is_directory(path, error)) {
            RunListEntry& entry =
                entries.emplace_back(RunListEntry{path.filename().string(), {}, modified_time_ms(path)});
            try {
                const SaveFolderScan folder_scan{folder, entry.id};
                entry.summary = folder_scan.latest_summary();
                entry.last_played_ms = entry.summary ? entry.summary->last_played_ms
                                       : folder_scan.is_empty
                                           ? 0
                                           : std::max<std::int64_t>(folder_scan.last_written_ms, 1);
            } catch (const std::system_error&) {
                continue; // The error is reported if the player tries to resume this run.
            }
        }
    }
    return entries;
}

bool is_in_history(const DataFolder& folder, const RunListEntry& entry) {
    std::error_code error;
    return fs::exists(folder.history_record(entry.id), error);
}

bool has_ended(const RunListEntry& entry) {
    return entry.summary && entry.summary->has_ended();
}

} // namespace

std::optional<SaveRecord> SaveRecord::deserialize(const FileRecord& record) {
    try {
        return record.kind == FileRecord::RecordKind::save
                   ? std::optional{ecs::unpack<SaveRecord>(record.decompress(), make_id_hooks({}))}
                   : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

SaveFolderScan::SaveFolderScan(const DataFolder& folder, std::string run_id) : id{std::move(run_id)} {
    std::exception_ptr open_error;
    // Unlike `list_sorted_paths`, this loop throws on an error, because a folder that cannot be listed must not be
    // mistaken for an empty one.
    for (const fs::path& path : std::set<fs::path>{fs::directory_iterator{folder.run(id)}, {}}) {
        const std::string name = path.filename().string();
        if (name != run_file::save && name != run_file::previous_save && name != run_file::progress_marker &&
            !name.starts_with(run_file::journal_prefix)) {
            is_empty = false;
            continue;
        }
        ScannedSaveFile& file = files_.emplace_back(ScannedSaveFile{path, {}, {}});
        try {
            file.bytes = read_file_or_empty(path);
        } catch (const std::system_error&) {
            open_error = std::current_exception();
        }
        file.record_scan = scan_records(file.bytes);
        final_summary_ = name == run_file::progress_marker ? deserialize_summary(file.record_scan) : final_summary_;
        // A save file is replaced atomically, so an empty save file is damaged, although an empty journal is not.
        // The progress marker holds no game state, so damage to it is ignored.
        file.record_scan.damaged =
            name != run_file::progress_marker &&
            (file.record_scan.damaged || (file.bytes.empty() && !name.starts_with(run_file::journal_prefix)));
        has_newer_version = has_newer_version || file.record_scan.has_newer_version;
        is_empty = is_empty && file.bytes.empty() && !file.record_scan.damaged;
        last_written_ms = std::max(last_written_ms, modified_time_ms(path));
        for (const FileRecord& record : file.record_scan.records) {
            if (record.serial >= last_serial) {
                last_serial = record.serial;
                last_turn = record.turn;
            }
            if (!record.bytes.empty() && record.kind == FileRecord::RecordKind::save) {
                records.push_back(record);
            }
        }
    }
    if (open_error && records.empty()) {
        std::rethrow_exception(open_error);
    }
    std::ranges::stable_sort(records, {}, &FileRecord::serial);
    records.erase(std::ranges::unique(records, {}, &FileRecord::serial).begin(), records.end());
}

std::vector<std::string> SaveFolderScan::encoded_records_until(std::uint32_t serial) const {
    std::vector<std::string> encoded;
    for (const FileRecord& record : records) {
        if (record.serial <= serial) {
            encoded.emplace_back(record.bytes);
        }
    }
    return encoded;
}

std::optional<RunSummary> SaveFolderScan::latest_summary() const {
    if (final_summary_ && !has_newer_version) {
        return final_summary_;
    }
    for (auto record = records.rbegin(); record != records.rend() && !has_newer_version; ++record) {
        if (std::optional<SaveRecord> save_record = SaveRecord::deserialize(*record)) {
            return std::move(save_record->summary);
        }
    }
    return std::nullopt;
}

bool SaveFolderScan::quarantine_damaged_files(const DataFolder& folder, std::uint32_t last_good_serial) const {
    bool found_damage = false;
    for (const auto& [path, bytes, record_scan] : files_) {
        const auto is_bad = [&](const FileRecord& record) {
            return record.kind == FileRecord::RecordKind::save && record.serial > last_good_serial;
        };
        const std::string name = path.filename().string();
        const fs::path quarantine_path =
            folder.damaged_saves() /
            fmt::format("{}-{}-{:08x}", id, name, static_cast<std::uint32_t>(checksum(bytes)));
        if ((!record_scan.damaged && std::ranges::none_of(record_scan.records, is_bad)) ||
            (fs::exists(quarantine_path) && name.starts_with(run_file::journal_prefix))) {
            continue;
        }
        found_damage = true;
        try {
            folder.disk->create_folder(folder.damaged_saves());
            if (name.starts_with(run_file::journal_prefix)) {
                folder.disk->replace_atomically(quarantine_path, bytes);
            } else {
                folder.disk->rename(path, quarantine_path);
            }
        } catch (const std::system_error&) {
            // If the disk is not writable, the damaged file stays in place, and the run can still be played.
            continue;
        }
    }
    return found_damage;
}

fs::path quarantine_run(const DataFolder& folder, const std::string& id) {
    fs::path quarantine_path = folder.damaged_saves() / id;
    while (fs::exists(quarantine_path)) {
        quarantine_path += "+";
    }
    folder.disk->create_folder(folder.damaged_saves());
    folder.disk->rename(folder.run(id), quarantine_path);
    return quarantine_path;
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
    std::ranges::transform(entry.summary->mods, std::back_inserter(mods), &UsedMod::id);
    add(localizer("card_mods", {{"list", localizer.join(mods)}}));
    add(localizer("card_replay", {{"file", folder.replay(entry.id).string()}}));
    if (entry.summary->has_ended()) {
        add(localizer("card_summary", {{"file", folder.history_text(entry.id).string()}}));
    }
    return description;
}

std::vector<RunListEntry> list_runs_in_progress(const DataFolder& folder, const Catalog& catalog) {
    std::vector<RunListEntry> entries;
    for (const RunListEntry& entry : list_run_folders(folder)) {
        if (!has_ended(entry) && !is_in_history(folder, entry) && (entry.summary || entry.last_played_ms != 0)) {
            entries.push_back(entry);
            continue;
        }
        try {
            clean_up_finished_run(folder, entry.id, catalog);
        } catch (const std::runtime_error&) {
            continue; // The run is still over. The cleanup is retried when runs are next listed.
        }
    }
    sort_newest_first(entries);
    return entries;
}

std::vector<RunListEntry> list_history(const DataFolder& folder) {
    std::vector<RunListEntry> entries = list_run_folders(folder);
    std::erase_if(entries,
                  [&](const RunListEntry& entry) { return !has_ended(entry) || is_in_history(folder, entry); });
    for (const fs::path& path : list_sorted_paths(folder.history())) {
        if (path == folder.history_record(path.stem().string())) {
            RunListEntry& entry =
                entries.emplace_back(RunListEntry{path.stem().string(), {}, modified_time_ms(path)});
            try {
                entry.summary = deserialize_summary(scan_records(read_file_or_empty(path)));
                entry.last_played_ms = entry.summary ? entry.summary->last_played_ms : entry.last_played_ms;
            } catch (const std::system_error&) {
                continue; // The run stays in the list, and is shown as unreadable.
            }
        }
    }
    sort_newest_first(entries);
    return entries;
}

} // namespace game
