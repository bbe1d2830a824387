#pragma once

#include "game/messages/entity_descriptions.hpp"
#include "game/platform/data_folder.hpp"
#include "game/run/record_container.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// The files in a run's folder.
namespace run_file {
inline constexpr std::string_view save = "save";
inline constexpr std::string_view previous_save = "save.old";
/// Followed by the serial of its first record.
inline constexpr std::string_view journal_prefix = "journal-";
inline constexpr std::string_view progress_marker = "mark";
} // namespace run_file

/// What is stored after each command. It is the whole state, so loading plays nothing again.
struct SaveRecord {
    RunSummary summary;
    std::string snapshot;
    std::string replay_frame;
    std::vector<content::MessageLine> log;

    /// Nothing if the record is not a whole one of these.
    static std::optional<SaveRecord> deserialize(const FileRecord& record);

    static constexpr ecs::About about{"moment", "A run, after one command."};
    static void fields(auto& list) {
        list.state(&SaveRecord::summary, "card", "The run, in brief.");
        list.state(&SaveRecord::snapshot, "state", "A snapshot of the rules' world.");
        list.state(&SaveRecord::replay_frame, "frame", "For the replay.");
        list.state(&SaveRecord::log, "log", "The last few things that the player was told.");
    }
};

/// All that a run's folder holds. Reading it changes nothing, and throws only if it cannot be listed, or if no
/// moment can be had and some file could not be opened.
class SaveFolderScan {
public:
    SaveFolderScan(const DataFolder& folder, std::string run_id);
    /// Its records point into its own files.
    SaveFolderScan(const SaveFolderScan&) = delete;
    SaveFolderScan& operator=(const SaveFolderScan&) = delete;

    /// The newest that can be read.
    [[nodiscard]] std::optional<RunSummary> latest_summary() const;
    /// The moments up to the one with this serial.
    [[nodiscard]] std::vector<std::string> encoded_records_until(std::uint32_t serial) const;
    /// Copies each file that is damaged, or holds a record later than this, to the folder for those. A save that
    /// is so is then removed, lest it take the place of the previous good one. False if all were there already.
    bool quarantine_damaged_files(const DataFolder& folder, std::uint32_t last_good_serial) const;

    std::string id;
    /// Those that are whole, oldest first, each once.
    std::vector<FileRecord> records;
    /// Of any record that there is a trace of.
    std::uint32_t last_serial = 0;
    int last_turn = 0;
    bool has_newer_version = false;
    /// It has nothing in it, or only its own files and all empty: the game was killed as the run began.
    bool is_empty = true;
    /// When a file of it was last written, as a card has it.
    std::int64_t last_written_ms = 0;

private:
    struct ScannedSaveFile {
        std::filesystem::path path;
        std::string bytes;
        RecordScan record_scan;
    };

    std::deque<ScannedSaveFile> files_;
    /// From the mark, if the run has ended.
    std::optional<RunSummary> final_summary_;
};

/// Moves a run of which nothing can be read to the folder for damaged files, and says where. Throws if it cannot.
std::filesystem::path quarantine_run(const DataFolder& folder, const std::string& id);

/// A run in a list.
struct RunListEntry {
    std::string id;
    /// Nothing if it cannot be read.
    std::optional<RunSummary> summary;
    std::int64_t last_played_ms = 0;
};

/// How it stands or ended; its score, seed and mods; and where its files are.
messages::EntityDescription explain_run(const RunListEntry& entry, const DataFolder& folder,
                                        const content::Localizer& localizer);

/// Those in progress, the one played last first. One that ended and was not yet filed in the history is filed now.
std::vector<RunListEntry> list_runs_in_progress(const DataFolder& folder, const Catalog& catalog);
/// Those that have ended, the last first, even if they could not be filed.
std::vector<RunListEntry> list_history(const DataFolder& folder);

} // namespace game
