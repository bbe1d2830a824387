#pragma once

#include "ecs/describe.hpp"
#include "game/content/value.hpp"

#include <deque>
#include <filesystem>

namespace game::content {

struct Manifest {
    std::string id;
    std::string name;
    std::string version;
    std::string description;
    std::string language;
    std::vector<std::string> needs{"base"};

    static constexpr ecs::About about{"mod", "What a mod is."};
    static void fields(auto& list) {
        list.required(&Manifest::id, "id", "The first half of the id of all that it defines.");
        list.field(&Manifest::name, "name", "What it is called.");
        list.field(&Manifest::version, "version", "Any text.");
        list.field(&Manifest::description, "description", "What the Mods screen says of it.");
        list.field(&Manifest::language, "language", "It is a translation, loaded for the language with this code.");
        list.field(&Manifest::needs, "requires", "The mods that load before it. By default, `base`.");
    }
};

/// One folder, or one file.
struct Mod : Manifest {
    std::filesystem::path path;
    /// Of its `[mod]` table.
    Origin origin;
    std::deque<Source> sources;
    std::vector<Value> documents;
    /// Every plain file in its folder, by its path from there. Nothing else can be read, so no name
    /// that a mod gives is ever made into a path.
    std::map<std::string, std::filesystem::path, std::less<>> files;

    /// Itself, and then all that it requires, nearest first: where a bare name is looked for.
    std::vector<const Mod*> scope;
    /// It was asked for, and not only required. Its scenarios are loaded, and what it never uses is pointed out.
    bool wanted = false;

    [[nodiscard]] bool sees(const Mod* other) const;
    /// One of its files, by the name that a definition gives it; or nothing, and then `why` says why not.
    std::optional<std::string> read(std::string_view written, std::string& why) const;
};

/// Its id is empty if it has no usable `[mod]` table. With `manifest_only`, no more is parsed than `mod.toml`.
std::unique_ptr<Mod> read_mod(const std::filesystem::path& path, Problems& problems, bool manifest_only = false);

/// Adds one TOML file to the mod, and returns its size.
std::size_t read_source(const std::filesystem::path& file, Mod& mod, Problems& problems);

/// Changes when a file of the mod at this path is saved, added or removed.
std::size_t stamp_of(const std::filesystem::path& path);

/// Lower-case letters, digits, `_` and `-`.
bool is_name(std::string_view name);

} // namespace game::content
