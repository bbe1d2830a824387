#include "game/saves/autosaved_run.hpp"

#include "ecs/dialect.hpp"
#include "game/content/unicode.hpp"
#include "game/messages/event_messages.hpp"
#include "game/replays/replay.hpp"
#include "game/replays/replay_log.hpp"
#include "game/saves/run_archiving.hpp"

#include <fmt/format.h>

namespace game {

using content::MessageTone;

/// The number of messages that a save record holds. The replay has the others.
constexpr std::ptrdiff_t max_log_lines = 12;

AutosavedRun::AutosavedRun(SharedContent content, const RunStartOptions& start,
                           const std::optional<DataFolder>& folder)
    : content_{std::move(content)}, localizer_{content_->catalog}, run_{content_->catalog, start},
      summary_{make_run_summary(*content_, start)}, log_{messages::log_lines_for_update(localizer_, run_.update())},
      folder_{folder} {
    if (folder && !folder->read_only) {
        play_order_clock_.advance_past(list_runs_in_progress(*folder, content_->catalog));
        save_writer_ = std::make_unique<SaveWriter>(*folder);
    }
    summary_.step = -1;
    autosave(std::nullopt);
}

AutosavedRun::AutosavedRun(SharedContent content, const SaveRecord& save_record)
    : content_{std::move(content)}, localizer_{content_->catalog},
      run_{content_->catalog, save_record.snapshot, dropped_ids_}, summary_{save_record.summary},
      log_{save_record.log}, was_resumed_{true} {
    for (content::MessageLine& line : log_) {
        line.text = content::to_printable(line.text);
    }
    record_rules_and_mods(summary_, *content_);
    if (!summary_.has_same_rules_as(save_record.summary)) {
        add_notice(localizer_("save_changed"), MessageTone::notable);
    }
}

AutosavedRun AutosavedRun::resume(const DataFolder& folder, std::string id, const SharedContent& current_content,
                                  const std::vector<std::string>& extra_mods, bool practice_mode) {
    const content::Localizer localizer{current_content->catalog};
    const std::vector<RunListEntry> runs = list_runs_in_progress(folder, current_content->catalog);
    if (runs.empty() && std::filesystem::is_directory(folder.runs())) {
        // Open the folder of saved runs only to check that it can be read. If it cannot, this throws, so the player
        // sees the real error and not a message that there are no saved runs.
        const std::filesystem::directory_iterator listing{folder.runs()};
    }
    if (id.empty() ? runs.empty() : std::ranges::count(runs, id, &RunListEntry::id) == 0) {
        throw std::runtime_error{localizer(id.empty() ? "save_none" : "save_unknown", {{"id", id}})};
    }
    id = id.empty() ? find_run_to_continue(runs, practice_mode)->id : id;
    const std::string run_path = folder.run(id).string();
    std::optional<FolderLock> lock = folder.read_only ? std::nullopt : FolderLock::try_acquire(folder.run(id));
    if (!lock && !folder.read_only) {
        throw std::runtime_error{localizer("save_busy")};
    }
    const SaveFolderScan folder_scan{folder, id};
    if (folder_scan.has_newer_version) {
        throw std::runtime_error{localizer("save_newer", {{"file", run_path}})};
    }

    const std::optional<RunSummary> summary = folder_scan.latest_summary();
    if (summary && summary->has_ended()) {
        throw std::runtime_error{localizer("save_none")};
    }
    const SharedContent content =
        summary ? load_content_for_run(*summary, current_content, extra_mods) : current_content;
    for (auto record = folder_scan.records.rbegin(); record != folder_scan.records.rend(); ++record) {
        std::optional<SaveRecord> save_record = SaveRecord::deserialize(*record);
        if (std::optional<AutosavedRun> run = save_record ? try_restore(content, *save_record) : std::nullopt) {
            run->folder_ = folder;
            run->play_order_clock_.advance_past(runs);
            run->resume_saving(folder_scan, *record, std::move(*save_record), std::move(lock), practice_mode);
            if (run->summary_.languages.size() > 1) {
                run->reword_log();
            }
            return std::move(*run);
        }
    }
    if (folder.read_only) {
        throw std::runtime_error{localizer("save_unreadable", {{"file", run_path}})};
    }
    const std::filesystem::path quarantine_path = move_run_folder(folder, id, folder.damaged_saves());
    throw std::runtime_error{localizer("save_ruined", {{"file", run_path}, {"folder", quarantine_path.string()}})};
}

std::optional<AutosavedRun> AutosavedRun::try_restore(const SharedContent& content, const SaveRecord& save_record) {
    try {
        return AutosavedRun{content, save_record};
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

/// Starts saving a run that was just loaded from `record`, whose contents are `save_record`. The run gets a new id
/// if it becomes an unscored practice copy, or if the history of ended runs already has its id. `lock` is empty if
/// the folder is read-only.
void AutosavedRun::resume_saving(const SaveFolderScan& folder_scan, const FileRecord& record,
                                 SaveRecord save_record, std::optional<FolderLock> lock, bool practice_mode) {
    const DataFolder& folder = *folder_;
    const bool needs_practice_copy = practice_mode && !summary_.practice_mode;
    const bool was_restored = is_in_history(folder, folder_scan.id);
    const bool keeps_id = lock && !needs_practice_copy && !was_restored;
    earlier_log_ = {folder.replay(folder_scan.id), folder_scan.encoded_records_until(record.serial), summary_.step,
                    log_.size()};
    report_dropped_ids();
    report_lost_turns(folder_scan, keeps_id && folder_scan.quarantine_damaged_files(folder, record.serial));
    if (lock) {
        save_writer_ = std::make_unique<SaveWriter>(folder, folder_scan, record,
                                                    keeps_id ? std::exchange(lock, std::nullopt) : std::nullopt);
    }
    if (needs_practice_copy) {
        summary_.is_practice_copy = true;
        submit(command::EnterPracticeMode{});
        add_notice(localizer_("save_practice_copy", {{"id", folder_scan.id}}), MessageTone::notable);
        return;
    }
    if (run_.snapshot() == save_record.snapshot) {
        save_record.summary = summary_;
    } else {
        keep_unaltered_state(save_record.snapshot, folder_scan.id);
    }
    if (save_writer_) {
        // Save the loaded game state and its replay frame again. This marks the run as the most recently played
        // one. If the replay has frames that are newer than the loaded save, this also discards them.
        save_record.summary.last_played_ms = summary_.last_played_ms = current_time_ms();
        save_record.summary.play_order = summary_.play_order = play_order_clock_.now();
        save_writer_->append_record(save_record, content_->catalog);
        if (was_restored) {
            set_aside_restored_folder(folder_scan.id);
        }
    }
}

void AutosavedRun::report_lost_turns(const SaveFolderScan& folder_scan, bool found_damage) {
    const int lost_turns = std::max(0, folder_scan.last_turn - summary_.turn);
    if (found_damage || lost_turns > 0) {
        const char* key = !found_damage                     ? "save_behind"
                          : folder_scan.has_progress_marker ? "save_damaged"
                                                            : "save_damaged_uncounted";
        add_notice(localizer_(key, {{"turns", lost_turns},
                                    {"turn", summary_.turn},
                                    {"folder", folder_->damaged_saves().string()}}),
                   MessageTone::bad);
    }
}

/// Handles a save folder that the player copied back from a backup after the run had ended. The run is now saved
/// under a new id, so the old folder is moved to `backups`, and the run is not listed twice.
void AutosavedRun::set_aside_restored_folder(const std::string& old_id) {
    add_notice(localizer_("save_restored"), MessageTone::notable);
    try {
        if (!save_error()) {
            move_run_folder(*folder_, old_id, folder_->backups());
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): the folder just stays in the list of runs
    }
}

/// Called when changed mods or rules have altered a loaded game state. Keeps the original state in memory, for the
/// next reload of the mods, and copies it to the `backups` folder. In practice mode, mods are edited all the time,
/// so the copy is made only if something was removed from the state because its definition no longer exists.
void AutosavedRun::keep_unaltered_state(std::string snapshot, const std::string& run_id) {
    unaltered_snapshot_ = std::move(snapshot);
    if (!save_writer_ || summary_.has_ended() || (summary_.practice_mode && dropped_ids_.empty())) {
        return;
    }
    const std::filesystem::path backup_folder =
        folder_->backups() / fmt::format("{}-turn-{}-{:08x}", run_id, summary_.turn,
                                         static_cast<std::uint32_t>(checksum(unaltered_snapshot_)));
    save_writer_->back_up_last_record(backup_folder);
    if (!dropped_ids_.empty()) {
        add_notice(localizer_("save_can_undo"), MessageTone::notable);
    }
    add_notice(localizer_("save_backed_up", {{"folder", backup_folder.string()}}), MessageTone::faint);
}

const Update& AutosavedRun::submit(const Command& command) {
    const int kills_before = run_.perception().kills;
    const Update& update = run_.submit(command);
    if (!update.refusal) {
        record_kills(summary_, content_->catalog, update, kills_before);
        award_badges();
        std::vector<content::MessageLine> lines = messages::log_lines_for_update(localizer_, update);
        death_recap_.record(update, lines);
        std::ranges::move(lines, std::back_inserter(log_));
        log_.erase(log_.begin(), log_.end() - std::min(std::ssize(log_), max_log_lines));
        autosave(command);
    }
    return update;
}

void AutosavedRun::reload(SharedContent content) {
    std::string snapshot = unaltered_snapshot_.empty() ? run_.snapshot() : unaltered_snapshot_;
    const bool changes_language = content->catalog.language_code() != content_->catalog.language_code();
    dropped_ids_.clear();
    run_ = Run{content->catalog, snapshot, dropped_ids_};
    content_ = std::move(content);
    localizer_ = content::Localizer{content_->catalog};
    record_rules_and_mods(summary_, *content_);
    if (changes_language) {
        reword_log();
    }
    report_dropped_ids();
    if (run_.snapshot() != snapshot) {
        keep_unaltered_state(std::move(snapshot), id());
    } else if (!summary_.has_ended()) {
        autosave(std::nullopt);
    }
}

void AutosavedRun::abandon() {
    if (!summary_.has_ended()) {
        autosave(std::nullopt, true);
    }
    close();
}

std::optional<std::string> AutosavedRun::close() {
    if (save_writer_) {
        save_writer_->close();
    }
    const std::optional<std::string> error = save_error();
    return error ? std::optional{localizer_("save_failed", {{"cause", content::to_printable(*error)}})}
                 : std::nullopt;
}

std::vector<content::MessageLine> AutosavedRun::drain_notices() {
    if (save_writer_) {
        save_writer_->retry();
    }
    if (const std::optional<std::string> error = save_error();
        std::exchange(save_error_reported_, error.has_value()) != error.has_value()) {
        notices_.push_back(
            error ? content::MessageLine{localizer_("save_trouble", {{"cause", content::to_printable(*error)}}),
                                         MessageTone::bad}
                  : content::MessageLine{localizer_("save_mended"), MessageTone::good});
    }
    if (!id().empty() && id() != reported_id_ && !std::exchange(reported_id_, id()).empty()) {
        add_notice(localizer_("save_split", {{"id", id()}}), MessageTone::bad);
    }
    return std::exchange(notices_, {});
}

std::vector<content::MessageLine> AutosavedRun::take_earlier_log() {
    const std::optional<EarlierLogSource> source = std::exchange(earlier_log_, std::nullopt);
    if (!source) {
        return std::exchange(reworded_earlier_log_, {});
    }
    std::string replay;
    try {
        replay = read_file_or_empty(source->replay);
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): the next checkpoint reports this error
    }
    std::vector<content::MessageLine> lines =
        read_replay_log(replay + encode_replay_chunks(source->records, content_->catalog), source->last_step);
    lines.resize(lines.size() - std::min(lines.size(), source->lines_in_save));
    return lines;
}

/// Makes the whole log again in the current language, from the run's files. If they cannot be read, the log stays
/// as it is.
void AutosavedRun::reword_log() {
    if (!folder_ || id().empty() || summary_.has_ended()) {
        return;
    }
    try {
        // The records are read first, because the save writer's thread may be moving them into the replay file.
        const SaveFolderScan scan{*folder_, id()};
        const std::string newest =
            encode_replay_chunks(scan.encoded_records_until(scan.last_serial), content_->catalog);
        std::vector<content::MessageLine> lines =
            Replay{read_file_or_empty(folder_->replay(id())) + newest, id(), localizer_}.reword_log(
                content_->catalog);
        const auto recent = lines.end() - std::min(std::ssize(lines), max_log_lines);
        log_.assign(recent, lines.end());
        reworded_earlier_log_.assign(lines.begin(), recent);
        earlier_log_.reset();
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): the stored messages are still shown
    }
}

std::vector<RunListEntry> AutosavedRun::other_ended_runs() const {
    std::vector<RunListEntry> history = folder_ ? list_history(*folder_) : std::vector<RunListEntry>{};
    std::erase_if(history, [&](const RunListEntry& run) { return run.id == id(); });
    return history;
}

void AutosavedRun::award_badges() {
    if (!summary_.is_scored() || run_.perception().practice_mode) {
        return;
    }
    const Catalog& catalog = content_->catalog;
    for (const Ref<Badge> ref : catalog.all<Badge>().refs()) {
        const Badge& badge = catalog[ref];
        if (std::ranges::count(summary_.badges, catalog.id(ref)) > 0 ||
            run_.evaluate_formula(badge.condition, {}, std::nullopt) == 0) {
            continue;
        }
        summary_.badges.push_back(catalog.id(ref));
        if (!CareerTotals{other_ended_runs()}.badges.contains(catalog.id(ref))) {
            add_notice(localizer_("badge_earned", {{"name", badge.name}, {"text", badge.description}}),
                       MessageTone::good);
        }
    }
}

void AutosavedRun::report_dropped_ids() {
    if (!dropped_ids_.empty()) {
        add_notice(
            localizer_("save_dropped", {{"list", localizer_.join({dropped_ids_.begin(), dropped_ids_.end()})}}),
            MessageTone::bad);
    }
}

void AutosavedRun::add_notice(const std::string& text, MessageTone tone) {
    notices_.push_back({content::to_printable(text), tone});
}

/// Saves the current state, with a new step number and a replay frame, even if there was no command.
void AutosavedRun::autosave(const std::optional<Command>& command, bool abandoned) {
    unaltered_snapshot_.clear();
    ++summary_.step;
    record_progress(summary_, localizer_, run_.perception(), abandoned);
    if (save_writer_) {
        if (summary_.has_ended()) {
            play_order_clock_.advance_past(list_history(*folder_));
        }
        summary_.play_order = play_order_clock_.now();
        save_writer_->append_record(
            {summary_, run_.snapshot(), encode_frame(run_, summary_.step, command, localizer_), log_},
            content_->catalog);
    }
}

} // namespace game
