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
    std::vector<std::string> needs{"base"};

    static constexpr ecs::About about{"mod", "What a mod is."};
    static void fields(auto& list) {
        list.required(&Manifest::id, "id", "The first half of the id of all that it defines.");
        list.field(&Manifest::name, "name", "What it is called.");
        list.field(&Manifest::version, "version", "Any text.");
        list.field(&Manifest::needs, "requires", "The mods that load before it. By default, `base`.");
    }
};

struct Mod {
    std::string id;
    /// Itself, and then all that it requires, nearest first: where a bare name is looked for.
    std::vector<const Mod*> scope;
    std::deque<Source> sources;
    std::vector<Value> documents;
};

/// In load order: each after those that it requires.
using Mods = std::vector<std::unique_ptr<Mod>>;

/// Where mods are found by id.
struct Shelves {
    std::filesystem::path base;
    std::vector<std::filesystem::path> installed{};
};

Mods read_mods(const Shelves& shelves, const std::vector<std::string>& wanted, Problems& problems);

/// Lower-case letters, digits, `_` and `-`.
bool is_name(std::string_view name);

} // namespace game::content
