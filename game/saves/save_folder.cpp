#include "game/saves/save_folder.hpp"

#include "ecs/pack.hpp"
#include "game/run/id_serialization.hpp"

#include <fmt/format.h>

namespace game {
namespace {

namespace fs = std::filesystem;

bool is_journal(std::string_view name) {
    return name.starts_with(run_file::journal_prefix);
}

bool is_save_file(std::string_view name) {
    return name == run_file::save || name == run_file::previous_save;
}

/// Returns true if a file in a run's folder is of a type that holds records. This includes the temporary file that
/// remains if the game is killed while it replaces the save file.
bool is_record_file(std::string_view name) {
    return is_save_file(name) || is_journal(name) || name == run_file::progress_marker ||
           name == fmt::format("{}{}", run_file::save, DiskWriter::temporary_suffix);
}

bool is_written_by_the_game(const fs::path& file) {
    const std::string name = file.filename().string();
    return is_record_file(name) || name.starts_with(FolderLock::claim_prefix);
}

/// Returns true if a file in a run's folder holds a save record, or shows that it once held one.
bool shows_a_completed_save(std::string_view name, std::string_view bytes, const RecordScanResult& record_scan) {
    const auto is_complete_save = [](const FileRecord& record) {
        return record.kind == FileRecord::FileRecordKind::save && !record.bytes.empty();
    };
    const bool has_only_the_first_attempt = name == run_file::journal_name(1) && record_scan.records.size() <= 1;
    return is_save_file(name) || record_scan.has_newer_version ||
           std::ranges::any_of(record_scan.records, is_complete_save) ||
           (is_journal(name) && !bytes.empty() && !has_only_the_first_attempt);
}

/// Returns the paths in a run's folder, sorted by name. Throws on an error, because a folder that cannot be listed
/// must not be mistaken for an empty one.
std::set<fs::path> list_run_files(const DataFolder& folder, const std::string& id) {
    return {fs::directory_iterator{folder.run(id)}, {}};
}

fs::path first_unused_path(fs::path path) {
    while (fs::exists(path)) {
        path += "+";
    }
    return path;
}

} // namespace

std::string run_file::journal_name(std::uint32_t first_serial) {
    return fmt::format("{}{:010}", journal_prefix, first_serial);
}

std::optional<SaveRecord> SaveRecord::deserialize(const FileRecord& record) {
    try {
        return record.kind == FileRecord::FileRecordKind::save
                   ? std::optional{ecs::unpack<SaveRecord>(record.decompress(), make_id_hooks({}))}
                   : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

SaveFolderScan::SaveFolderScan(const DataFolder& folder, std::string run_id) : id{std::move(run_id)} {
    std::exception_ptr open_error;
    for (const fs::path& path : list_run_files(folder, id)) {
        const std::string name = path.filename().string();
        if (!is_record_file(name)) {
            was_never_saved = was_never_saved && is_written_by_the_game(path);
            continue;
        }
        ScannedSaveFile& file = files_.emplace_back(ScannedSaveFile{path, {}, {}});
        try {
            file.bytes = read_file_or_empty(path);
        } catch (const std::system_error&) {
            open_error = std::current_exception();
            file.is_unreadable = true;
        }
        file.record_scan = scan_records(file.bytes);
        if (name == run_file::progress_marker) {
            final_summary_ = deserialize_summary(file.record_scan);
            has_progress_marker = !file.record_scan.records.empty();
        }
        // An empty save file counts as damaged, because that file is always written whole. An empty journal (the
        // file that each command appends to) is normal. Damage to the progress marker file or to the temporary file
        // is ignored, because it loses none of the player's turns.
        file.record_scan.damaged =
            (is_save_file(name) || is_journal(name)) &&
            (file.record_scan.damaged || file.is_unreadable || (file.bytes.empty() && is_save_file(name)));
        has_newer_version = has_newer_version || file.record_scan.has_newer_version;
        was_never_saved = was_never_saved && !shows_a_completed_save(name, file.bytes, file.record_scan);
        last_written_ms = std::max(last_written_ms, modified_time_ms(path));
        for (const FileRecord& record : file.record_scan.records) {
            if (record.serial >= last_serial) {
                last_serial = record.serial;
                last_turn = record.turn;
            }
            if (!record.bytes.empty() && record.kind == FileRecord::FileRecordKind::save) {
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
    for (const auto& [path, bytes, record_scan, is_unreadable] : files_) {
        const auto is_bad = [&](const FileRecord& record) {
            return record.kind == FileRecord::FileRecordKind::save && record.serial > last_good_serial;
        };
        const std::string name = path.filename().string();
        const fs::path quarantine_path =
            folder.damaged_saves() /
            fmt::format("{}-{}-{:08x}", id, name, static_cast<std::uint32_t>(checksum(bytes)));
        const bool is_copied = is_journal(name) && !is_unreadable;
        if ((!record_scan.damaged && std::ranges::none_of(record_scan.records, is_bad)) ||
            (is_copied && fs::exists(quarantine_path))) {
            continue;
        }
        found_damage = true;
        try {
            folder.disk->create_folder(folder.damaged_saves());
            if (is_copied) {
                folder.disk->replace_atomically(quarantine_path, bytes);
            } else {
                folder.disk->rename(path, first_unused_path(quarantine_path));
            }
        } catch (const std::system_error&) {
            // If the disk is not writable, the damaged file stays in place, and the run can still be played.
            continue;
        }
    }
    return found_damage;
}

std::optional<RunSummary> deserialize_summary(const RecordScanResult& record_scan) {
    try {
        const bool has_summary = !record_scan.has_newer_version && !record_scan.records.empty() &&
                                 record_scan.records.front().kind == FileRecord::FileRecordKind::run_summary;
        return has_summary ? std::optional{ecs::unpack<RunSummary>(record_scan.records.front().decompress(),
                                                                   make_id_hooks({}))}
                           : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

std::int64_t modified_time_ms(const fs::path& file) {
    std::error_code error;
    const auto time = std::chrono::file_clock::to_sys(fs::last_write_time(file, error));
    return error ? 0 : std::chrono::duration_cast<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

fs::path move_run_folder(const DataFolder& folder, const std::string& id, const fs::path& destination) {
    fs::path new_path = first_unused_path(destination / id);
    folder.disk->create_folder(destination);
    folder.disk->rename(folder.run(id), new_path);
    return new_path;
}

void remove_run_folder(const DataFolder& folder, const std::string& id) {
    if (!fs::exists(folder.run(id))) {
        return;
    }
    const std::set<fs::path> files = list_run_files(folder, id);
    if (!std::ranges::all_of(files, is_written_by_the_game)) {
        move_run_folder(folder, id, folder.backups());
        return;
    }
    // Delete the progress marker file last, because it records that the run has ended. If the game were killed with
    // that file gone, the remaining files would look like a backup that the player has restored.
    for (const fs::path& file : files) {
        if (file.filename() != run_file::progress_marker) {
            fs::remove(file);
        }
    }
    fs::remove(folder.run(id) / run_file::progress_marker);
    fs::remove(folder.run(id));
}

} // namespace game
