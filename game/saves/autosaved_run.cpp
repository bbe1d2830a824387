#include "game/saves/autosaved_run.hpp"

#include "ecs/dialect.hpp"
#include "game/content/unicode.hpp"
#include "game/messages/event_messages.hpp"
#include "game/replays/replay_frames.hpp"

namespace game {

using content::MessageTone;

AutosavedRun::AutosavedRun(SharedContent content, const StartOptions& start,
                           const std::optional<DataFolder>& folder)
    : content_{std::move(content)}, localizer_{content_->catalog}, run_{content_->catalog, start},
      summary_{make_run_summary(*content_, start)}, log_{messages::messages_for_update(localizer_, run_.update())},
      save_writer_{folder ? std::make_unique<SaveWriter>(*folder) : nullptr} {
    summary_.step = -1;
    autosave(std::nullopt);
}

AutosavedRun::AutosavedRun(SharedContent content, const SaveRecord& save_record)
    : content_{std::move(content)}, localizer_{content_->catalog},
      run_{content_->catalog, save_record.snapshot, dropped_ids_}, summary_{save_record.summary},
      log_{save_record.log} {
    for (content::MessageLine& line : log_) {
        line.text = content::to_printable(line.text);
    }
    record_rules_and_mods(summary_, *content_);
    if (!summary_.has_same_rules_as(save_record.summary)) {
        notices_.push_back({localizer_("save_changed"), MessageTone::notable});
    }
    report_dropped_ids();
}

AutosavedRun AutosavedRun::resume(const DataFolder& folder, std::string id, const SharedContent& current_content,
                                  const std::vector<std::string>& extra_mods, bool practice_mode) {
    const content::Localizer localizer{current_content->catalog};
    const std::vector<RunListEntry> runs = list_runs_in_progress(folder, current_content->catalog);
    const auto entry = id.empty() ? runs.begin() : std::ranges::find(runs, id, &RunListEntry::id);
    if (entry == runs.end()) {
        throw std::runtime_error{localizer(id.empty() ? "save_none" : "save_unknown", {{"id", id}})};
    }
    id = entry->id;
    const std::string run_path = folder.run(id).string();
    std::optional<FolderLock> lock = FolderLock::try_acquire(folder.run(id));
    const SaveFolderScan folder_scan{folder, id};
    if (!lock || folder_scan.has_newer_version) {
        throw std::runtime_error{localizer(!lock ? "save_busy" : "save_newer", {{"file", run_path}})};
    }

    const std::optional<RunSummary> summary = folder_scan.latest_summary();
    if (summary && summary->has_ended()) {
        throw std::runtime_error{localizer("save_none")};
    }
    const SharedContent content =
        summary ? load_content_for_run(*summary, current_content, extra_mods) : current_content;
    for (auto record = folder_scan.records.rbegin(); record != folder_scan.records.rend(); ++record) {
        std::optional<AutosavedRun> autosaved_run = try_restore(content, *record);
        if (!autosaved_run) {
            continue;
        }
        const int lost_turns = std::max(0, folder_scan.last_turn - autosaved_run->summary_.turn);
        if (const bool damaged = folder_scan.quarantine_damaged_files(folder, record->serial);
            damaged || lost_turns > 0) {
            autosaved_run->notices_.push_back(
                {autosaved_run->localizer_(damaged ? "save_damaged" : "save_behind",
                                           {{"turns", lost_turns}, {"folder", folder.damaged_saves().string()}}),
                 MessageTone::bad});
        }
        autosaved_run->save_writer_ =
            std::make_unique<SaveWriter>(folder, folder_scan, record->serial, std::move(*lock));
        autosaved_run->autosave(std::nullopt);
        if (practice_mode && !autosaved_run->summary_.practice_mode) {
            autosaved_run->submit(command::EnterPracticeMode{});
        }
        return std::move(*autosaved_run);
    }
    const std::filesystem::path quarantine_path = quarantine_run(folder, id);
    throw std::runtime_error{localizer("save_ruined", {{"file", run_path}, {"folder", quarantine_path.string()}})};
}

std::optional<AutosavedRun> AutosavedRun::try_restore(const SharedContent& content, const FileRecord& record) {
    try {
        const std::optional<SaveRecord> save_record = SaveRecord::deserialize(record);
        return save_record ? std::optional{AutosavedRun{content, *save_record}} : std::nullopt;
    } catch (const ecs::Unreadable&) {
        return std::nullopt;
    }
}

const Update& AutosavedRun::submit(const Command& command) {
    constexpr std::ptrdiff_t max_log_lines = 12;
    const Update& update = run_.submit(command);
    if (!update.refusal) {
        std::vector<content::MessageLine> lines = messages::messages_for_update(localizer_, update);
        death_recap_.record(update, lines);
        std::ranges::move(lines, std::back_inserter(log_));
        log_.erase(log_.begin(), log_.end() - std::min(std::ssize(log_), max_log_lines));
        autosave(command);
    }
    return update;
}

void AutosavedRun::reload(SharedContent content) {
    run_ = Run{content->catalog, run_.snapshot(), dropped_ids_};
    content_ = std::move(content);
    localizer_ = content::Localizer{content_->catalog};
    record_rules_and_mods(summary_, *content_);
    report_dropped_ids();
    if (!summary_.has_ended()) {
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
    return std::exchange(notices_, {});
}

void AutosavedRun::report_dropped_ids() {
    if (!dropped_ids_.empty()) {
        notices_.push_back(
            {content::to_printable(localizer_(
                 "save_dropped", {{"list", localizer_.join({dropped_ids_.begin(), dropped_ids_.end()})}})),
             MessageTone::bad});
    }
    dropped_ids_.clear();
}

/// Saves the current state. Every save gets a new step number and a replay frame, even if there was no command.
/// This keeps the replay consistent with a run that was resumed from an older save.
void AutosavedRun::autosave(const std::optional<Command>& command, bool abandoned) {
    ++summary_.step;
    record_progress(summary_, localizer_, run_.perception(), abandoned);
    if (save_writer_) {
        save_writer_->append_record(
            {summary_, run_.snapshot(), encode_frame(run_, summary_.step, command, localizer_), log_},
            content_->catalog);
    }
}

} // namespace game
