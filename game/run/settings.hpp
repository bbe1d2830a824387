#pragma once

#include "game/run/saves.hpp"

namespace game {

struct Settings {
    std::string language;
    std::vector<std::string> mods;
    int volume = 80;

    static constexpr ecs::About about{"settings", "The player's own choices."};
    static void fields(auto& list) {
        list.field(&Settings::language, "language", "Its code. By default, the system's.");
        list.field(&Settings::mods, "mods", "The ids of the installed mods that are turned on.");
        list.field(&Settings::volume, "volume", "A percent.", {0, 100});
    }
};

/// A key that has a mistake keeps its default, and the mistake is added to the problems.
Settings read_settings(const DataFolder& folder, content::Problems& problems);

/// Rewrites the key `mods`, and leaves every other line as it is. With no file, it starts from `blank`. Throws, and
/// changes nothing, if the file has a mistake or cannot be written.
void store_mods(const DataFolder& folder, const std::vector<std::string>& mods, const std::filesystem::path& blank);

} // namespace game
