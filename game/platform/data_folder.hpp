#pragma once

#include "game/platform/disk.hpp"

namespace game {

/// The paths of the player's files: mods, settings, saved runs, replays and history.
struct DataFolder {
    using Path = std::filesystem::path;

    Path path;
    DiskWriter* disk = &real_disk();

    [[nodiscard]] Path mods() const { return path / "mods"; }
    [[nodiscard]] Path settings() const { return path / "settings.toml"; }
    [[nodiscard]] Path discoveries_file() const { return path / "lore.txt"; }
    [[nodiscard]] Path runs() const { return path / "runs"; }
    [[nodiscard]] Path run(const std::string& id) const { return runs() / id; }
    [[nodiscard]] Path replay(const std::string& id) const { return path / "replays" / (id + ".replay"); }
    [[nodiscard]] Path history() const { return path / "history"; }
    [[nodiscard]] Path history_record(const std::string& id) const { return history() / (id + ".card"); }
    [[nodiscard]] Path history_text(const std::string& id) const { return history() / (id + ".txt"); }
    /// The folder where damaged save files are kept.
    [[nodiscard]] Path damaged_saves() const { return path / "damaged"; }
};

} // namespace game
