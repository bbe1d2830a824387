#pragma once

#include "game/messages/death_recap.hpp"
#include "game/run/run.hpp"
#include "game/saves/save_writer.hpp"

namespace game {

/// A run that a person plays, in the window or the text mode. There is no saving to ask for: what a command leads
/// to is on disk before `submit` returns.
class AutosavedRun {
public:
    using SharedContent = std::shared_ptr<const content::LoadedContent>;

    /// With no folder it is not kept.
    AutosavedRun(SharedContent content, const StartOptions& start, const std::optional<DataFolder>& folder);

    /// The run with this id, or with none the one played last, under its own mods and any in `extra`; with
    /// `rehearse`, as a rehearsal from now on. Throws a sentence if it cannot be played; its files are then as they
    /// were, unless none of them could be read.
    static AutosavedRun resume(const DataFolder& folder, std::string id, const SharedContent& current_content,
                               const std::vector<std::string>& extra_mods = {}, bool practice_mode = false);

    const Update& submit(const Command& command);
    /// Goes on from the same state under other mods.
    void reload(SharedContent content);
    /// Ends it, and files it in the history.
    void abandon();
    /// Waits until all is on disk, or else returns a sentence that says why it is not. Nothing is kept after this.
    std::optional<std::string> close();

    /// What the player has yet to be told about its keeping: damage, changed mods, a full disk. It is also when
    /// a save that failed is tried again.
    std::vector<content::MessageLine> drain_notices();
    /// Why it is not being saved, while it is not.
    [[nodiscard]] std::optional<std::string> save_error() const {
        return save_writer_ ? save_writer_->last_error() : std::nullopt;
    }

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const RunSummary& summary() const { return summary_; }
    [[nodiscard]] const SharedContent& content() const { return content_; }
    [[nodiscard]] const content::Localizer& localizer() const { return localizer_; }
    /// The last few lines that the player was told, even before it was resumed.
    [[nodiscard]] const std::vector<content::MessageLine>& log() const { return log_; }
    /// Why it was lost, if it was.
    [[nodiscard]] std::vector<content::MessageLine> death_recap() const {
        return death_recap_.recap_lines(localizer_, run_.perception());
    }
    /// Empty if it is not kept.
    [[nodiscard]] std::string id() const { return save_writer_ ? save_writer_->id() : ""; }

private:
    AutosavedRun(SharedContent content, const SaveRecord& save_record);
    static std::optional<AutosavedRun> try_restore(const SharedContent& content, const FileRecord& record);
    void report_dropped_ids();
    void autosave(const std::optional<Command>& command, bool abandoned = false);

    SharedContent content_;
    content::Localizer localizer_;
    std::set<std::string> dropped_ids_;
    Run run_;
    RunSummary summary_;
    std::vector<content::MessageLine> log_;
    std::vector<content::MessageLine> notices_;
    messages::DeathRecap death_recap_;
    bool save_error_reported_ = false;
    std::unique_ptr<SaveWriter> save_writer_;
};

} // namespace game
