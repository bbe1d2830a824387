#pragma once

#include "ecs/describe.hpp"
#include "game/content/toml_value.hpp"
#include "game/model/sprite_art.hpp"
#include "game/platform/zip_archive.hpp"

#include <deque>
#include <filesystem>

namespace game::content {

/// The contents of a mod's `[mod]` table: its id, name and dependencies.
struct ModManifest {
    std::string id;
    std::string name;
    std::string version;
    std::string description;
    std::string language;
    std::string author;
    /// The loader removes the versions from these two lists, and stores them in `Mod::version_rules`.
    std::vector<std::string> required_mods{"base"};
    std::vector<std::string> conflicts;
    std::vector<std::string> after;
    int tile_size = SpriteArt::default_tile_size;

    static constexpr ecs::About about{"mod", "The manifest that identifies a mod and lists its dependencies."};
    static void fields(auto& list) {
        list.required(&ModManifest::id, "id", "The mod's id. Each of its definitions has the full id `mod:name`.");
        list.field(&ModManifest::name, "name", "The mod's display name.");
        list.field(&ModManifest::version, "version",
                   "The mod's version. Other mods can compare it if it is numbers and dots, such as `1.2`.");
        list.field(&ModManifest::author, "author", "Who made the mod, for the Mods screen.");
        list.field(&ModManifest::description, "description", "The description shown on the Mods screen.");
        list.field(&ModManifest::language, "language",
                   "A language code. Makes the mod a translation, which is loaded for that language.");
        list.field(&ModManifest::required_mods, "requires",
                   "The ids of the mods that must load before this one. By default, `base`. An id may be followed "
                   "by a version, as in `\"spells >= 1.2\"`, with `<`, `<=`, `==`, `>=` or `>`.");
        list.field(
            &ModManifest::after, "after",
            "The ids of mods that load before this one if they are loaded at all, so that this mod's patches win.");
        list.field(&ModManifest::conflicts, "conflicts",
                   "The ids of the mods that cannot be loaded with this one. An id may be followed by a version, "
                   "as in `requires`.");
        list.field(&ModManifest::tile_size, "tile_size",
                   "The number of pixels that span one cell of the map, in this mod's sprites.", {4, 128});
    }
};

/// One entry of `requires` or `conflicts`: the id of a mod, and the versions of it that the entry is about.
struct ModVersionRule {
    std::string id;
    /// One of `<`, `<=`, `==`, `>=` and `>`, or empty for any version.
    std::string comparison;
    std::string version;
    bool is_conflict = false;
    SourceLocation origin;
};

/// A mod that has been read from disk: its manifest, files and parsed TOML. A mod is a folder, a zip archive or a
/// single TOML file.
struct Mod : ModManifest {
    struct ModFile {
        /// The path to read. In an archive, the path is only for messages, and `index` finds the file.
        std::filesystem::path path;
        std::size_t index = 0;
    };

    std::filesystem::path path;
    /// The source location of the mod's `[mod]` table.
    SourceLocation origin;
    std::deque<TomlSourceFile> sources;
    std::vector<TomlValue> documents;
    /// Every regular file in the mod's folder or archive, keyed by relative path. File names in a mod are only
    /// looked up in this map, and never used to build a path, so a mod cannot read any other file.
    std::map<std::string, ModFile, std::less<>> files;
    std::optional<ZipReader> archive;
    std::vector<ModVersionRule> version_rules;

    /// The mods that are searched to resolve a name used in this mod: first this mod, then its dependencies,
    /// nearest first.
    std::vector<const Mod*> visible_mods;
    /// True if the user selected this mod, and false if it was loaded automatically, for example as a dependency.
    /// Only selected mods have their test scenarios loaded and their unused definitions reported.
    bool is_requested = false;
    bool has_unreadable_file = false;

    /// True if `other` is this mod or one of its direct or indirect dependencies.
    [[nodiscard]] bool can_see(const Mod* other) const;
    /// Reads a file of this mod, by the relative path that a definition gives. On failure, returns nullopt and sets
    /// `error_message`.
    std::optional<std::string> read_named_file(std::string_view relative_path, std::string& error_message) const;

    /// Reads one of `files`. On failure, returns nullopt and sets `error_message`.
    std::optional<std::string> read(const ModFile& file, std::string& error_message) const;
};

/// Reads and parses the mod at `path`. The mod's id is empty if it has no valid `[mod]` table. If `manifest_only`
/// is true, `mod.toml` is the only file of a folder or archive that is parsed, if there is such a file.
std::unique_ptr<Mod> read_mod(const std::filesystem::path& path, ModLoadProblems& problems,
                              bool manifest_only = false);

/// Parses one TOML file and adds it to the mod. Returns the size of the file's text in bytes.
std::size_t add_toml_file(const std::filesystem::path& file, Mod& mod, ModLoadProblems& problems);

/// Returns a hash of the names, sizes and modification times of a mod's files. The hash changes when a file is
/// saved, added or removed.
std::size_t mod_change_stamp(const std::filesystem::path& path);

bool is_zip_file(const std::filesystem::path& path);

/// True if `name` is valid for a mod or a definition: not empty, with only lower-case letters, digits, `_` and `-`.
bool is_valid_name(std::string_view name);

} // namespace game::content
