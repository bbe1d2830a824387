#pragma once

// Which mods are loaded, and in what order.

#include "game/content/mod_files.hpp"

namespace game::content {

/// The game's own two mods. The first has the window's words, keys and icons, and every mod sees it.
inline constexpr std::string_view interface_mod_id = "interface";
inline constexpr std::string_view base_mod_id = "base";

/// Where mods are found by id: the game's own in its assets, then the player's, then the bundled ones.
struct ModSearchPaths {
    std::filesystem::path assets;
    std::filesystem::path installed{};
};

struct ModSelection {
    ModSearchPaths search_paths;
    /// Paths and ids.
    std::vector<std::string> mods{};
    /// The translations into it are loaded too, if all that they require is.
    std::string language{};
};

/// In load order: each after those that it requires.
using OrderedModList = std::vector<std::unique_ptr<Mod>>;

/// The installed and bundled mods, with only their manifests read. One too broken to have an id goes by
/// the name of its file.
OrderedModList list_mods(const ModSearchPaths& search_paths);

/// `base` is among them unless one that is asked for has `[rules]` of its own and none requires it.
/// Empty if any is missing or has no id, since all that it defines would be reported as missing too.
OrderedModList read_mods(const ModSelection& selection, LoadProblems& problems);

} // namespace game::content
