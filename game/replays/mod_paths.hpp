#pragma once

// Players share replays, so a replay does not store the path of a mod, which can reveal the name of a home folder.
// The paths are kept in the file `mod_paths` of the data folder instead. That file has one record for each version
// of each mod that was given by path.

#include "game/platform/data_folder.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// Adds the mods' paths to the list of mod paths in the player's data folder. Mods that have no path or are already
/// listed are skipped. Throws if writing fails.
void remember_mod_paths(const DataFolder& folder, const std::vector<ModUsedByRun>& mods);

/// Fills in each missing mod path from the list of mod paths in the player's data folder. If the mod at the listed
/// path has changed since then, and a mod with the same id is installed, the path stays empty so that the installed
/// mod is used.
void restore_mod_paths(std::vector<ModUsedByRun>& mods, const DataFolder& folder,
                       const content::ModSearchPaths& search_paths);

/// Removes the mods' paths from a replay file; version 1 of the file format stored them. Returns the new contents
/// of the file, or nullopt if it has no paths. Parts of the file that cannot be read are left out of the result,
/// because they may contain a path too.
std::optional<std::string> remove_mod_paths_from_replay(std::string_view file);

} // namespace game
