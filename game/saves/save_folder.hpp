#pragma once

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

std::string journal_name(std::uint32_t first_serial);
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
    /// Puts each bad file in the `damaged` folder. A file is bad if it is damaged, cannot be read, or has a save
    /// record newer than `last_good_serial`. Readable journals are copied. Other files are moved, so that a bad
    /// save cannot later replace the good backup. Returns true if a bad file was found, not counting journals that
    /// were already copied.
    bool quarantine_damaged_files(const DataFolder& folder, std::uint32_t last_good_serial) const;

    std::string id;
    /// The undamaged save records, oldest first, without duplicates.
    std::vector<FileRecord> records;
    /// The highest serial number in any valid record header, even if that record's contents are lost. `last_turn`
    /// is the turn from the same header.
    std::uint32_t last_serial = 0;
    int last_turn = 0;
    /// False if the progress marker (the file that records the latest turn) is missing or damaged. The player may
    /// then have played more turns than `last_turn` says.
    bool has_progress_marker = false;
    bool has_newer_version = false;
    /// True if no save record was ever written completely, and the folder has only the game's own files. This
    /// happens if the disk was full from the start of the run, or if the game was killed just as the run began.
    bool was_never_saved = true;
    /// The latest modification time of the run's files, in milliseconds since 1970.
    std::int64_t last_written_ms = 0;

private:
    struct ScannedSaveFile {
        std::filesystem::path path;
        std::string bytes;
        RecordScanResult record_scan;
        bool is_unreadable = false;
    };

    std::deque<ScannedSaveFile> files_;
    /// The run summary from the progress marker file. Present only if the run has ended.
    std::optional<RunSummary> final_summary_;
};

/// Deserializes a history file, or the progress marker of an ended run. Returns nullopt if the file holds no
/// readable run summary.
std::optional<RunSummary> deserialize_summary(const RecordScanResult& record_scan);
/// Returns a file's modification time in milliseconds since 1970, or zero if the time cannot be read.
std::int64_t modified_time_ms(const std::filesystem::path& file);

/// Moves a run's folder into `destination`, such as the `damaged` folder, under a name that is not yet used there.
/// Returns the new path. Throws if the move fails.
std::filesystem::path move_run_folder(const DataFolder& folder, const std::string& id,
                                      const std::filesystem::path& destination);
/// Deletes the folder of a run that is in the history, or that never saved anything. If the folder has a file that
/// the game did not write, the folder is moved to `backups` instead. Throws on failure.
void remove_run_folder(const DataFolder& folder, const std::string& id);

} // namespace game
