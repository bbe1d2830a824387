#pragma once

#include "game/content/shelves.hpp"

#include <array>
#include <set>
#include <unordered_map>

namespace game::content {

struct Definition {
    enum class Standing { concrete, abstract, removed };
    /// The keys that are about a definition of any kind, and are not part of it.
    static constexpr std::array<std::string_view, 3> own_keys{"extends", "abstract", "remove"};

    std::string_view kind;
    std::string id;
    Origin origin;
    /// What its own mod wrote, and then each patch, in load order.
    std::vector<Value> layers;

    // These three are set by `extend_all`.
    /// The layers, laid over all that it extends.
    Value value{};
    Standing standing = Standing::concrete;
    /// Its place in the catalog, which holds only those that are concrete.
    int number = -1;

    /// A line of it, or what it extends, is missing; so whatever it lacks may not be its fault.
    bool doubtful = false;
    /// Those that it names.
    std::vector<const Definition*> mentions{};

    [[nodiscard]] const Mod& mod() const { return *origin.source->mod; }
};

/// All that the mods define, as TOML still, by kind and in the order of the catalog.
class Definitions {
public:
    Definitions() = default;
    /// Gathers the layers of each.
    Definitions(Mods mods, Problems& problems);

    [[nodiscard]] const Mods& mods() const { return mods_; }
    /// Frees all but the mods' manifests and text. It takes several times the room of the catalog that was read
    /// from it.
    void forget_values();
    /// Those that are not concrete too.
    [[nodiscard]] std::span<const Definition> of(std::string_view kind) const {
        return kinds_.at(kind).definitions;
    }
    [[nodiscard]] std::span<Definition> of(std::string_view kind) { return kinds_.at(kind).definitions; }

    /// What a name means where it was written, or null.
    [[nodiscard]] const Definition* find(std::string_view kind, std::string_view name, Origin origin) const;
    /// The same, and reports a name that means nothing.
    const Definition* resolve(std::string_view kind, std::string_view name, Origin origin,
                              Problems& problems) const;
    /// Reports a word that no entity was ever given as a tag or a name.
    void expect_word(std::string_view word, Origin origin, Problems& problems) const;

    /// For one that lacks a key that it needs: "; did you mean…" the one that it may have been meant to add to.
    [[nodiscard]] std::string meant_by(const Definition& scant) const;

private:
    struct Kind {
        std::vector<Definition> definitions;
        /// By bare name.
        std::unordered_multimap<std::string_view, std::size_t> places;
    };

    [[nodiscard]] bool was_dropped(std::string_view name) const;
    void define(std::string_view kind, const Mod& mod, Problems& problems);
    void patch(std::string_view kind, const Mod& mod, Problems& problems);
    void gather_tags();

    Mods mods_;
    std::map<std::string_view, Kind> kinds_;
    std::set<std::string_view> tags_;
    /// The names under headings that are of no kind.
    std::set<std::string_view> strays_;
};

} // namespace game::content
