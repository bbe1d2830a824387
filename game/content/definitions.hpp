#pragma once

#include "game/content/shelves.hpp"

#include <set>
#include <unordered_map>

namespace game::content {

struct Definition {
    enum class Standing { concrete, abstract, removed };

    std::string_view kind;
    std::string id;
    Origin origin;
    /// What its own mod wrote, and then each patch, in load order.
    std::vector<Value> layers;
    /// Those, laid over all that it extends.
    Value value{};
    Standing standing = Standing::concrete;
    /// Its place in the catalog, which holds only those that are concrete.
    int number = -1;
    /// A line of it, or what it extends, is missing; so whatever it lacks may not be its fault.
    bool doubtful = false;
    /// Those that it names.
    std::vector<const Definition*> mentions{};
    /// Something that can appear names it. It is a mark for the search that finds that out.
    mutable bool reached = false;

    [[nodiscard]] const Mod& mod() const { return *origin.source->mod; }
};

/// A kind of definition: its name, and the defaults on which an operator works where nothing was set.
struct Kind {
    std::string_view name;
    Value usual;
};

/// All that the mods define, as TOML still, by kind and in the order of the catalog.
class Definitions {
public:
    Definitions() = default;
    Definitions(Mods mods, std::span<const Kind> kinds, Problems& problems);

    [[nodiscard]] const Mods& mods() const { return mods_; }
    /// Frees all but the mods' manifests and text. It takes several times the room of the catalog that was read
    /// from it.
    void forget_values();
    /// Those that are not concrete too.
    [[nodiscard]] std::span<const Definition> of(std::string_view kind) const { return shelf(kind).definitions; }
    [[nodiscard]] std::span<Definition> of(std::string_view kind) {
        return shelves_.find(kind)->second.definitions;
    }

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
    struct Shelf {
        std::vector<Definition> definitions;
        /// By bare name.
        std::unordered_multimap<std::string_view, std::size_t> places;
    };

    [[nodiscard]] const Shelf& shelf(std::string_view kind) const { return shelves_.find(kind)->second; }
    [[nodiscard]] bool was_dropped(std::string_view name) const;
    void define(std::string_view kind, const Mod& mod, Problems& problems);
    void patch(std::string_view kind, const Mod& mod, Problems& problems);
    void extend(const Kind& kind, Problems& problems);
    void gather_tags();

    Mods mods_;
    std::map<std::string_view, Shelf> shelves_;
    std::set<std::string_view> tags_;
    /// The names under headings that are of no kind.
    std::set<std::string_view> strays_;
    /// Of all the overlaying so far.
    std::size_t cost_ = 0;
};

} // namespace game::content
