#pragma once

#include "ecs/describe.hpp"
#include "game/content/toml_value.hpp"

#include <deque>
#include <filesystem>

namespace game::content {

struct ModManifest {
    std::string id;
    std::string name;
    std::string version;
    std::string description;
    std::string language;
    std::vector<std::string> required_mods{"base"};

    static constexpr ecs::About about{"mod", "What a mod is."};
    static void fields(auto& list) {
        list.required(&ModManifest::id, "id", "The first half of the id of all that it defines.");
        list.field(&ModManifest::name, "name", "What it is called.");
        list.field(&ModManifest::version, "version", "Any text.");
        list.field(&ModManifest::description, "description", "What the Mods screen says of it.");
        list.field(&ModManifest::language, "language",
                   "It is a translation, loaded for the language with this code.");
        list.field(&ModManifest::required_mods, "requires", "The mods that load before it. By default, `base`.");
    }
};

/// One folder, or one file.
struct Mod : ModManifest {
    std::filesystem::path path;
    /// Of its `[mod]` table.
    SourceLocation origin;
    std::deque<TomlSourceFile> sources;
    std::vector<TomlValue> documents;
    /// Every plain file in its folder, by its path from there. Nothing else can be read, so no name
    /// that a mod gives is ever made into a path.
    std::map<std::string, std::filesystem::path, std::less<>> files;

    /// Itself, and then all that it requires, nearest first: where a bare name is looked for.
    std::vector<const Mod*> visible_mods;
    /// It was asked for, and not only required. Its scenarios are loaded, and what it never uses is pointed out.
    bool is_requested = false;

    [[nodiscard]] bool can_see(const Mod* other) const;
    /// One of its files, by the name that a definition gives it; or nothing, and then `why` says why not.
    std::optional<std::string> read_named_file(std::string_view relative_path, std::string& error_message) const;
};

/// Its id is empty if it has no usable `[mod]` table. With `manifest_only`, no more is parsed than `mod.toml`.
std::unique_ptr<Mod> read_mod(const std::filesystem::path& path, LoadProblems& problems,
                              bool manifest_only = false);

/// Adds one TOML file to the mod, and returns its size.
std::size_t add_toml_file(const std::filesystem::path& file, Mod& mod, LoadProblems& problems);

/// Changes when a file of the mod at this path is saved, added or removed.
std::size_t mod_change_stamp(const std::filesystem::path& path);

/// Lower-case letters, digits, `_` and `-`.
bool is_valid_name(std::string_view name);

} // namespace game::content
