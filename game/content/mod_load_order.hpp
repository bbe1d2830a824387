#pragma once

// Finds mods, resolves their dependencies and decides their load order.

#include "game/content/mod_files.hpp"

namespace game::content {

/// The ids of the game's two built-in mods. `interface` has the user interface's text, key bindings and icons, and
/// every mod depends on it implicitly. `base` has the standard game.
inline constexpr std::string_view interface_mod_id = "interface";
inline constexpr std::string_view base_mod_id = "base";

/// The folders that are searched for a mod id. The order is: built-in mods in `assets`, the player's mods in
/// `installed`, then bundled mods in `assets/mods`.
struct ModSearchPaths {
    std::filesystem::path assets;
    std::filesystem::path installed{};
};

/// The mods and language to load, and the folders to search for them.
struct ModSelection {
    ModSearchPaths search_paths;
    /// The mods to load, each given as a path or an id.
    std::vector<std::string> mods{};
    /// A language code or locale. Each translation mod for this language is loaded too, if all of its dependencies
    /// are loaded.
    std::string language{};
};

/// A list of mods. In the result of `read_mods`, each mod comes after its dependencies.
using OrderedModList = std::vector<std::unique_ptr<Mod>>;

/// Lists the installed and bundled mods, and reads only their manifests. A mod with no valid id gets its file name
/// as its id.
OrderedModList list_mods(const ModSearchPaths& search_paths);

/// Reads the selected mods and their dependencies, in load order. `base` is included, unless a selected mod defines
/// its own `[rules]` and no mod requires `base`.
/// Returns an empty list if any mod is missing or has no id, because every reference to that mod's definitions
/// would cause a further error.
OrderedModList read_mods(const ModSelection& selection, ModLoadProblems& problems);

} // namespace game::content
