#pragma once

// Players share replays, so a replay does not store the path of a mod, which can reveal the name of a home folder.
// The paths are kept in the file `mod_paths` of the data folder instead. That file has one record for each version
// of each mod that was given by path.

#include "game/platform/data_folder.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// Adds each mod that has a path to the data folder's list, unless it is already there. Throws if writing fails.
void remember_mod_paths(const DataFolder& folder, const std::vector<ModUsedByRun>& mods);

/// Fills in the path of each mod that the data folder's list knows. An unchanged copy of the mod is preferred, and
/// then an installed mod, which needs no path.
void restore_mod_paths(std::vector<ModUsedByRun>& mods, const DataFolder& folder,
                       const content::ModSearchPaths& search_paths);

/// Format 1 stored the paths in replays. Returns the replay file without them, or nullopt if it has none. Parts of
/// the file that cannot be read are left out of the result, because they may contain a path too.
std::optional<std::string> remove_mod_paths_from_replay(std::string_view file);

} // namespace game
