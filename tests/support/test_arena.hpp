#pragma once

// Shared code for the game's tests:
//
//     test_arena           temporary folders, loading of mods, and `TestArena`, which plays on a small drawn map
//     saved_run_testing    plays an autosaved run with a bot, and copies the files of its save
//     level_validation     checks that a generated level can be completed

#include "game/content/content.hpp"
#include "game/run/run.hpp"

#include <gmock/gmock.h>

namespace game::test {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A temporary folder. The destructor deletes it with all its contents.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] std::string path() const { return folder_.string(); }
    /// Writes a file in the temporary folder, creating parent folders as needed. Returns the file's full path.
    std::string write(const std::string& name, std::string_view text) const;

private:
    std::filesystem::path folder_;
};

/// Converts a path relative to the root of the source tree into an absolute path.
std::string source_path(std::string_view name);
/// Loads the game's content with the given mods. Errors in the mods are returned in `problems`, not thrown.
content::LoadedContent load_with_mods(const std::vector<std::string>& mods);
/// Loads the game's content with the given mods. Throws if any mod has an error.
std::shared_ptr<const content::LoadedContent> load_valid_content(const std::vector<std::string>& mods = {});
/// Wraps a catalog in a `LoadedContent` that has no mod files, for code that needs that type.
std::shared_ptr<const content::LoadedContent> content_from_catalog(const Catalog& catalog);
std::string read_text(const std::filesystem::path& file);
const Catalog& base_catalog();
/// Loads the base game plus a mod named `test` that contains the given TOML definitions. Throws if the definitions
/// have an error.
Catalog modded_catalog(std::string_view definitions);

/// A game on a small map that a test writes as a string and plays with text-mode commands. In the map, `/`
/// separates rows, `@` is the player, `:` is a chasm, and monsters and fixtures have their usual glyphs. Two extra
/// monsters have 99 health and never act: `d` is a "dummy", and `z` is a "sleeper" (a deaf rat).
class TestArena {
public:
    explicit TestArena(std::string_view drawing, std::string_view definitions = {}, std::uint64_t seed = 1);
    /// Uses a catalog that is already loaded, which saves time in a test with many arenas.
    TestArena(std::string_view drawing, const Catalog& catalog);

    /// Plays each argument as one text-mode command. Throws if a command cannot be parsed.
    template <class... Lines>
    void play(Lines... lines) {
        (play_line(lines), ...);
    }
    void repeat(std::string_view line, int times);

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Perception& perception() const { return run_.perception(); }
    [[nodiscard]] int health() const { return perception().info.health; }
    [[nodiscard]] int max_health() const { return perception().info.max_health; }
    /// Returns the number of entities of this kind that the player sees or remembers.
    [[nodiscard]] int count(std::string_view kind) const;
    /// Returns the nearest entity of this kind that the player sees or remembers. Throws if there is none.
    [[nodiscard]] const KnownEntity& nearest_entity(std::string_view kind) const;
    [[nodiscard]] CreatureInfo creature_info(std::string_view kind) const {
        return nearest_entity(kind).info.value_or(CreatureInfo{});
    }
    [[nodiscard]] std::string_view terrain_at(Cell cell) const;
    /// Returns all game messages so far, one per line, including the reasons why auto actions (such as explore)
    /// stopped.
    [[nodiscard]] const std::string& log() const { return log_; }

private:
    void play_line(std::string_view line);

    Catalog catalog_;
    Run run_;
    std::string log_;
};

} // namespace game::test
