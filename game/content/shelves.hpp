#pragma once

// Which mods are loaded, and in what order.

#include "game/content/mod.hpp"

namespace game::content {

/// The game's own two mods. The first has the window's words, keys and icons, and every mod sees it.
inline constexpr std::string_view interface_id = "interface";
inline constexpr std::string_view base_id = "base";

/// Where mods are found by id: the game's own in its assets, then the player's, then the bundled ones.
struct Shelves {
    std::filesystem::path assets;
    std::filesystem::path installed{};
};

struct Selection {
    Shelves shelves;
    /// Paths and ids.
    std::vector<std::string> mods{};
    /// The translations into it are loaded too, if all that they require is.
    std::string language{};
};

/// In load order: each after those that it requires.
using Mods = std::vector<std::unique_ptr<Mod>>;

/// The installed and bundled mods, with only their manifests read. One too broken to have an id goes by
/// the name of its file.
Mods list_mods(const Shelves& shelves);

/// `base` is among them unless one that is asked for has `[rules]` of its own and none requires it.
/// Empty if any is missing or has no id, since all that it defines would be reported as missing too.
Mods read_mods(const Selection& selection, Problems& problems);

} // namespace game::content
