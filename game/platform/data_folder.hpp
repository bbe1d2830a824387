#pragma once

#include "game/platform/disk.hpp"

namespace game {

/// The paths of the player's files: mods, settings, saved runs, replays and history.
struct DataFolder {
    using Path = std::filesystem::path;

    Path path{};
    DiskWriter* disk = &real_disk();
    /// If true, runs are listed and opened without changing any file, and nothing is saved. Screenshots use this.
    bool read_only = false;

    [[nodiscard]] Path mods() const { return path / "mods"; }
    [[nodiscard]] Path settings() const { return path / "settings.toml"; }
    [[nodiscard]] Path discoveries_file() const { return path / "lore.txt"; }
    /// The file that lists the paths of the mods that the player loaded by path and did not install. A replay needs
    /// this list to find those mods, because replays do not store paths.
    [[nodiscard]] Path mod_paths() const { return path / "mod_paths"; }
    [[nodiscard]] Path runs() const { return path / "runs"; }
    [[nodiscard]] Path run(const std::string& id) const { return runs() / id; }
    [[nodiscard]] Path replay(const std::string& id) const { return path / "replays" / (id + ".replay"); }
    [[nodiscard]] Path history() const { return path / "history"; }
    [[nodiscard]] Path history_record(const std::string& id) const { return history() / (id + ".card"); }
    [[nodiscard]] Path history_text(const std::string& id) const { return history() / (id + ".txt"); }
    /// The folder where damaged save files are kept.
    [[nodiscard]] Path damaged_saves() const { return path / "damaged"; }
    /// The folder where undamaged saves are kept before the game changes or removes them.
    [[nodiscard]] Path backups() const { return path / "backups"; }
};

} // namespace game
