#pragma once

// The player's files as one zip archive, which carries them between computers and browsers. docs/saves.md describes
// the archive.

#include "game/content/localizer.hpp"
#include "game/platform/data_folder.hpp"

namespace game {

/// The name that an archive gets unless the player chooses one.
inline constexpr std::string_view player_archive_name = "undergleam-files.zip";

/// Returns a zip archive of the runs, replays, history, discoveries, settings, installed mods and backups. Throws
/// if a file cannot be read, or if the archive would be too large to import.
std::string export_player_files(const DataFolder& folder);

/// True if the file is a zip archive that `export_player_files` made, even if it was unpacked and packed again.
bool is_player_archive(const std::filesystem::path& file);

/// Adds an archive's files to the data folder, and returns a sentence that says what was added. No file is
/// overwritten:
///
/// - A run is skipped if the folder has it in the same state. It gets a new id if its id is taken.
/// - Discoveries are added to those in the folder.
/// - Settings and mods are put in `backups` if the folder has a different version.
///
/// Throws if the archive is damaged or too large, before anything is written. If writing fails, importing again
/// adds the rest.
std::string import_player_files(const DataFolder& folder, const std::filesystem::path& archive,
                                const content::Localizer& localizer);

} // namespace game
