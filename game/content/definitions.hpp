#pragma once

#include "game/content/mods.hpp"

#include <map>

namespace game::content {

struct Definition {
    std::string id;
    Origin origin;
    /// With its patches applied, over all that it extends.
    Value value;
    /// What it extends is missing, so whatever it lacks may not be its fault.
    bool orphan = false;
};

/// All that the mods define, as TOML still, by kind and in the order of the catalog.
class Definitions {
public:
    Definitions() = default;
    Definitions(Mods mods, std::span<const std::string_view> kinds, Problems& problems);

    [[nodiscard]] const std::vector<Definition>& of(std::string_view kind) const { return shelf(kind).definitions; }

    /// The number of the definition that a name means where it was written. Reports one that means none.
    std::optional<int> resolve(std::string_view kind, std::string_view name, Origin origin,
                               Problems& problems) const;

private:
    struct Shelf {
        std::vector<Definition> definitions;
        std::map<std::string, int, std::less<>> numbers;
        std::vector<const Value::Entry*> patches;
    };

    [[nodiscard]] const Shelf& shelf(std::string_view kind) const { return shelves_.find(kind)->second; }
    void gather(const Mod& mod, std::span<const std::string_view> kinds, Problems& problems);
    void define(std::string_view kind, const Mod& mod, std::vector<const Value::Entry*> entries,
                Problems& problems);
    void patch(std::string_view kind, Problems& problems);
    void extend(std::string_view kind, Problems& problems);

    Mods mods_;
    std::map<std::string, Shelf, std::less<>> shelves_;
};

} // namespace game::content
