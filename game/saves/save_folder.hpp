#pragma once

#include "game/messages/entity_descriptions.hpp"
#include "game/platform/data_folder.hpp"
#include "game/run/record_container.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// The names of the files in a run's save folder.
namespace run_file {
inline constexpr std::string_view save = "save";
inline constexpr std::string_view previous_save = "save.old";
/// A journal's file name is this prefix followed by the serial number of its first record.
inline constexpr std::string_view journal_prefix = "journal-";
/// The name of the progress marker: a small file with the serial number and turn of the latest save record, used to
/// count lost turns. When the run ends, the file holds the final run summary.
inline constexpr std::string_view progress_marker = "mark";
} // namespace run_file

/// The data that is saved after each command. A save record contains the complete game state, so loading does not
/// need to execute any commands again.
struct SaveRecord {
    RunSummary summary;
    std::string snapshot;
    std::string replay_frame;
    std::vector<content::MessageLine> log;

    /// Deserializes a save record. Returns nullopt if the file record is damaged or is of another kind.
    static std::optional<SaveRecord> deserialize(const FileRecord& record);

    static constexpr ecs::About about{"moment", "The state of a run after one command."};
    static void fields(auto& list) {
        list.state(&SaveRecord::summary, "card", "The run summary.");
        list.state(&SaveRecord::snapshot, "state", "A snapshot of the ECS world that holds the game state.");
        list.state(&SaveRecord::replay_frame, "frame", "The serialized replay frame for the command.");
        list.state(&SaveRecord::log, "log", "The last few messages shown to the player.");
    }
};

/// The contents of a run's save folder, read into memory. The constructor changes no files. It throws only if the
/// folder cannot be listed, or if no save record was found and some file could not be read.
class SaveFolderScan {
public:
    SaveFolderScan(const DataFolder& folder, std::string run_id);
    /// A scan cannot be copied, because its records point into the file buffers that it owns.
    SaveFolderScan(const SaveFolderScan&) = delete;
    SaveFolderScan& operator=(const SaveFolderScan&) = delete;

    /// Returns the newest readable run summary. Returns nullopt if there is none, or if the save is from a newer
    /// version of the game.
    [[nodiscard]] std::optional<RunSummary> latest_summary() const;
    /// Returns the encoded save records, oldest first, up to and including the one with this serial number.
    [[nodiscard]] std::vector<std::string> encoded_records_until(std::uint32_t serial) const;
    /// Puts each bad file in the `damaged` folder. A file is bad if it is damaged or has a save record newer than
    /// `last_good_serial`. Journals are copied. Save files are moved, so that a bad save cannot later replace the
    /// good backup. Returns true if a bad file was found, not counting journals that were already copied.
    bool quarantine_damaged_files(const DataFolder& folder, std::uint32_t last_good_serial) const;

    std::string id;
    /// The undamaged save records, oldest first, without duplicates.
    std::vector<FileRecord> records;
    /// The highest serial number in any valid record header, even if that record's contents are lost. `last_turn`
    /// is the turn from the same header.
    std::uint32_t last_serial = 0;
    int last_turn = 0;
    bool has_newer_version = false;
    /// True if the folder has no files, or only empty journal and marker files. This happens if the game was killed
    /// just as the run began.
    bool is_empty = true;
    /// The latest modification time of the run's files, in milliseconds since 1970.
    std::int64_t last_written_ms = 0;

private:
    struct ScannedSaveFile {
        std::filesystem::path path;
        std::string bytes;
        RecordScan record_scan;
    };

    std::deque<ScannedSaveFile> files_;
    /// The run summary from the progress marker file. Present only if the run has ended.
    std::optional<RunSummary> final_summary_;
};

/// Moves the folder of a completely unreadable run into the `damaged` folder, and returns the new path. Throws if
/// the move fails.
std::filesystem::path quarantine_run(const DataFolder& folder, const std::string& id);

/// One entry in the list of runs in progress, or in the history of ended runs.
struct RunListEntry {
    std::string id;
    /// The run's summary, or nullopt if the run's files cannot be read.
    std::optional<RunSummary> summary;
    std::int64_t last_played_ms = 0;
};

/// Describes a run for the player: its progress or ending, its score, seed and mods, and the paths of its files.
messages::EntityDescription describe_run(const RunListEntry& entry, const DataFolder& folder,
                                         const content::Localizer& localizer);

/// Returns the runs in progress, most recently played first. As a side effect, any ended run that is not yet in the
/// history is moved there.
std::vector<RunListEntry> list_runs_in_progress(const DataFolder& folder, const Catalog& catalog);
/// Returns the ended runs, newest first, including runs that could not be moved to the history folder.
std::vector<RunListEntry> list_history(const DataFolder& folder);

} // namespace game
