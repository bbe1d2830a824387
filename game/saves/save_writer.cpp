#include "game/saves/save_writer.hpp"

#include "ecs/pack.hpp"
#include "game/platform/operating_system.hpp"
#include "game/replays/mod_paths.hpp"
#include "game/replays/replay_frames.hpp"
#include "game/saves/run_archiving.hpp"

#include <fmt/chrono.h>

namespace game {
namespace {

namespace fs = std::filesystem;

/// Runs the task. Returns the error message if the task throws `std::runtime_error`, or else nullopt.
std::optional<std::string> run_catching_error(auto task) {
    try {
        task();
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

/// Runs both tasks, even if the first one fails. Then throws if either task failed.
void run_both_then_throw(auto first, auto second) {
    const std::optional<std::string> error_message = run_catching_error(first);
    second();
    if (error_message) {
        throw std::runtime_error{*error_message};
    }
}

} // namespace

SaveWriter::SaveWriter(DataFolder folder)
    : folder_{std::move(folder)}, records_since_checkpoint_{frames_per_chunk} {
    start_writer_thread();
}

SaveWriter::SaveWriter(DataFolder folder, const SaveFolderScan& folder_scan, const FileRecord& from,
                       std::optional<FolderLock> lock)
    : folder_{std::move(folder)}, lock_{std::move(lock)}, marked_serial_{folder_scan.last_serial} {
    (lock_ ? latest_.id : latest_.source_id) = folder_scan.id;
    latest_.header.serial = folder_scan.last_serial;
    latest_.encoded = from.bytes;
    inbox_.pending_records = folder_scan.encoded_records_until(from.serial);
    // If the run is saved as a copy, or was saved in an older file format, its replay file must be copied or
    // converted. A checkpoint does that work, so set the counter to make one due immediately.
    records_since_checkpoint_ =
        !lock_ || from.version < format_version ? frames_per_chunk : inbox_.pending_records.size();
    start_writer_thread();
}

SaveWriter::~SaveWriter() {
    close();
}

void SaveWriter::append_record(const SaveRecord& record, const Catalog& catalog) {
    if (is_closed_) {
        return;
    }
    latest_.header = {FileRecord::FileRecordKind::save, latest_.header.serial + 1, record.summary.turn};
    latest_.encoded = encode_record(latest_.header, ecs::pack(record));
    latest_.summary = record.summary;
    has_appended_ = true;
    latest_.catalog = catalog;
    const bool checkpoint_due = ++records_since_checkpoint_ >= frames_per_chunk;
    records_since_checkpoint_ = checkpoint_due ? 0 : records_since_checkpoint_;
    write_latest_record(checkpoint_due, checkpoint_due || record.summary.has_ended());
}

void SaveWriter::back_up_last_record(const fs::path& backup_folder) {
    pending_backups_.emplace(backup_folder / run_file::save, latest_.encoded);
    if (std::optional<std::string> error = run_catching_error([&] { write_pending_backups(); })) {
        journal_error_ = std::move(error);
    }
}

void SaveWriter::retry() {
    if (journal_error_ && !is_closed_ && !latest_.summary.has_ended()) {
        write_latest_record(true, true);
    }
}

void SaveWriter::close() {
    if (is_closed_) {
        return;
    }
    // Write the last save record to a new journal file. The record then exists both there and in the save file, and
    // the old, long journal can be deleted.
    if (has_appended_ && (!latest_.summary.has_ended() || latest_.journal.empty())) {
        write_latest_record(true, false);
    }
    std::unique_lock guard{mutex_};
    inbox_.closing = true;
    is_closed_ = true;
    wake_writer(guard);
    guard.unlock();
    if (thread_.joinable()) {
        thread_.join();
    }
    // The final checkpoint succeeded, so an earlier failure to write the journal no longer matters.
    if (!latest_.journal.empty() && !inbox_.last_error) {
        journal_error_.reset();
    }
    lock_.reset();
}

std::optional<std::string> SaveWriter::last_error() const {
    const std::scoped_lock guard{mutex_};
    return journal_error_ ? journal_error_ : inbox_.last_error;
}

/// Returns true if another process of the game has continued or ended this run since this writer last saved it.
bool SaveWriter::was_saved_by_another_game() const {
    const fs::path marker_path = folder_.run(latest_.id) / run_file::progress_marker;
    if (std::error_code error; !fs::is_regular_file(marker_path, error)) {
        return fs::exists(folder_.history_record(latest_.id), error);
    }
    std::string marker;
    // Ignore an error from reading the progress marker file. The error does not mean that another process has saved
    // the run, so it must not prevent saving.
    run_catching_error([&] { marker = read_file(marker_path); });
    return std::ranges::any_of(scan_records(marker).records,
                               [&](const FileRecord& record) { return record.serial > marked_serial_; });
}

/// Creates and locks the run's folder, if that has not been done yet. Only one process can succeed in creating a
/// given folder, so two runs never get the same folder.
void SaveWriter::ensure_run_folder() {
    if (lock_ && was_saved_by_another_game()) {
        lock_.reset();
        latest_.source_id = std::exchange(latest_.id, {});
        latest_.journal.clear();
    }
    for (int number = 1; !lock_; ++number) {
        const std::string id = fmt::format(
            "{:%Y%m%d-%H%M%S}-{}{}", to_local_time(static_cast<std::time_t>(latest_.summary.last_played_ms / 1000)),
            latest_.summary.seed, number > 1 ? fmt::format("-{}", number) : "");
        if (!fs::exists(folder_.replay(id)) && !fs::exists(folder_.history_record(id)) &&
            folder_.disk->create_folder(folder_.run(id))) {
            lock_ = FolderLock::try_acquire(folder_.run(id));
            latest_.id = lock_ ? id : "";
        }
    }
    // Create the run's folder again if it was deleted while the game was running.
    if (folder_.disk->create_folder(folder_.run(latest_.id))) {
        if (std::optional<FolderLock> new_lock = FolderLock::try_acquire(folder_.run(latest_.id))) {
            lock_ = std::move(new_lock);
        }
    }
}

void SaveWriter::write_pending_backups() {
    for (const auto& [file, bytes] : pending_backups_) {
        if (!fs::exists(file)) {
            folder_.disk->create_folder(file.parent_path());
            folder_.disk->replace_atomically(file, bytes);
        }
        folder_.disk->sync(file.parent_path().parent_path());
    }
    pending_backups_.clear();
}

void SaveWriter::append_to_journal(bool start_new_journal) {
    const FileRecord& header = latest_.header;
    const fs::path run_folder = folder_.run(latest_.id);
    if (start_new_journal || latest_.journal.empty()) {
        latest_.journal = run_folder / run_file::journal_name(header.serial);
    }
    const auto write_journal = [&] {
        const std::uintmax_t size_before = fs::exists(latest_.journal) ? fs::file_size(latest_.journal) : 0;
        try {
            folder_.disk->write(latest_.journal, latest_.encoded, DiskWriter::WriteMode::append);
        } catch (const std::system_error&) {
            // Remove the partly written record, because the next load would report it as damage.
            std::error_code ignored;
            fs::resize_file(latest_.journal, size_before, ignored);
            throw;
        }
    };
    // The progress marker file is overwritten in place, so it needs no new disk space. Even when the journal cannot
    // be written, the marker can record the latest turn (to count lost turns) or that the run has ended.
    const bool ended = latest_.summary.has_ended();
    marked_serial_ = header.serial;
    run_both_then_throw(write_journal, [&] {
        folder_.disk->write(run_folder / run_file::progress_marker,
                            encode_record({ended ? FileRecord::FileRecordKind::run_summary
                                                 : FileRecord::FileRecordKind::progress_marker,
                                           header.serial, header.turn},
                                          ended ? ecs::pack(latest_.summary) : ""),
                            DiskWriter::WriteMode::overwrite);
    });
}

void SaveWriter::write_latest_record(bool start_new_journal, bool checkpoint_due) {
    const bool was_failing = journal_error_.has_value();
    journal_error_ = run_catching_error([&] {
        write_pending_backups();
        ensure_run_folder();
        append_to_journal(start_new_journal && !was_failing);
    });
    if (!pending_backups_.empty()) {
        latest_.journal.clear();
    }
    std::unique_lock guard{mutex_};
    // If the run's id has changed, its new folder has no save file yet, so request a checkpoint to write one.
    checkpoint_due = checkpoint_due || (!inbox_.latest.id.empty() && inbox_.latest.id != latest_.id);
    if (inbox_.latest.header.serial != latest_.header.serial) {
        inbox_.pending_records.push_back(latest_.encoded);
    }
    inbox_.latest = latest_;
    inbox_.unsynced = true;
    // Request a checkpoint when the journal works again after a failure. The records that are missing from the
    // journal are safe only after a checkpoint has added them to the replay.
    inbox_.checkpoint_due = inbox_.checkpoint_due ||
                            ((checkpoint_due || was_failing) && (!journal_error_ || latest_.summary.has_ended()));
    wake_writer(guard);
}

void SaveWriter::start_writer_thread() {
    if (has_threads()) {
        thread_ = std::thread{&SaveWriter::run_writer_thread, this};
    }
}

/// Where there are no threads, the writer's work is done at once.
void SaveWriter::wake_writer(std::unique_lock<std::mutex>& guard) {
    thread_.joinable() ? wake_writer_.notify_one() : write_inbox(guard);
}

void SaveWriter::run_writer_thread() {
    constexpr std::chrono::seconds sync_interval{1};
    std::unique_lock guard{mutex_};
    for (bool is_last_pass = false; !is_last_pass;) {
        const bool failing = inbox_.last_error.has_value();
        wake_writer_.wait(guard, [&] { return inbox_.unsynced || inbox_.closing || failing; });
        wake_writer_.wait_for(guard, sync_interval,
                              [&] { return (inbox_.checkpoint_due && !failing) || inbox_.closing; });
        is_last_pass = inbox_.closing;
        write_inbox(guard);
    }
}

/// Syncs the journal, or writes a checkpoint if one is due. The mutex is unlocked while the disk is in use.
void SaveWriter::write_inbox(std::unique_lock<std::mutex>& guard) {
    inbox_.unsynced = false;
    if (inbox_.latest.journal.empty() || is_archived_) {
        return;
    }
    const bool needs_checkpoint =
        std::exchange(inbox_.checkpoint_due, false) || inbox_.closing || inbox_.last_error.has_value();
    const LatestSaveRecord latest = inbox_.latest;
    const std::vector<std::string> pending_records =
        needs_checkpoint ? std::exchange(inbox_.pending_records, {}) : std::vector<std::string>{};
    guard.unlock();
    std::optional<std::string> last_error = run_catching_error([&] {
        if (needs_checkpoint) {
            unwritten_chunks_ += encode_replay_chunks(pending_records, latest.catalog);
            write_checkpoint(latest);
        } else {
            folder_.disk->sync(latest.journal);
            folder_.disk->sync(latest.journal.parent_path());
        }
    });
    is_archived_ = needs_checkpoint && !last_error && latest.summary.has_ended();
    guard.lock();
    inbox_.last_error = std::move(last_error);
}

/// Writes a checkpoint. The replay is extended before the save file is replaced, so that a power cut cannot leave
/// the replay with frames missing before the saved state. The save matters more, so it is written even if writing
/// the replay fails. Old journals are deleted only after both writes succeed.
void SaveWriter::write_checkpoint(const LatestSaveRecord& latest) {
    const fs::path run_folder = folder_.run(latest.id);
    const bool ended = latest.summary.has_ended();
    const auto extend_replay = [&] {
        if (prepared_replay_id_ != latest.id) {
            prepare_replay(folder_, latest.id, latest.source_id.empty() ? latest.id : latest.source_id);
            prepared_replay_id_ = latest.id;
        }
        append_to_replay(folder_, latest.id, unwritten_chunks_);
        unwritten_chunks_.clear();
        remember_mod_paths(folder_, latest.summary.mods);
    };
    run_both_then_throw(extend_replay, [&] {
        if (ended) {
            // Flush the progress marker file, which records that the run has ended. Without that file, a folder
            // that remains after a power cut would look like a backup that the player has restored. That would lose
            // no data, so an error from the flush is ignored.
            run_catching_error([&] { folder_.disk->sync(run_folder / run_file::progress_marker); });
            add_to_history(folder_, latest.id, latest.summary);
        } else if (saved_record_ != std::pair{latest.id, latest.header.serial}) {
            folder_.disk->replace_atomically(run_folder / run_file::save, latest.encoded,
                                             run_folder / run_file::previous_save);
            folder_.disk->sync(folder_.runs());
            saved_record_ = {latest.id, latest.header.serial};
        }
    });
    if (ended) {
        remove_run_folder(folder_, latest.id);
        return;
    }
    for (const fs::directory_entry& file : fs::directory_iterator{run_folder}) {
        if (file.path().filename().string().starts_with(run_file::journal_prefix) && file.path() < latest.journal) {
            fs::remove(file);
        }
    }
}

} // namespace game
