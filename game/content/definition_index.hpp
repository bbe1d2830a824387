#pragma once

#include "game/content/mod_load_order.hpp"

#include <array>
#include <set>
#include <unordered_map>

namespace game::content {

struct ContentDefinition {
    enum class DefinitionStatus { concrete, abstract, removed };
    /// The keys that are about a definition of any kind, and are not part of it.
    static constexpr std::array<std::string_view, 3> meta_keys{"extends", "abstract", "remove"};

    std::string_view kind;
    std::string id;
    SourceLocation origin;
    /// What its own mod wrote, and then each patch, in load order.
    std::vector<TomlValue> layers;

    // These three are set by `extend_all`.
    /// The layers, laid over all that it extends.
    TomlValue value{};
    DefinitionStatus status = DefinitionStatus::concrete;
    /// Its place in the catalog, which holds only those that are concrete.
    int catalog_index = -1;

    /// A line of it, or what it extends, is missing; so whatever it lacks may not be its fault.
    bool incomplete = false;
    /// Those that it names.
    std::vector<const ContentDefinition*> references{};

    [[nodiscard]] const Mod& mod() const { return *origin.source->mod; }
};

/// All that the mods define, as TOML still, by kind and in the order of the catalog.
class DefinitionIndex {
public:
    DefinitionIndex() = default;
    /// Gathers the layers of each.
    DefinitionIndex(OrderedModList mods, LoadProblems& problems);

    [[nodiscard]] const OrderedModList& mods() const { return mods_; }
    /// Frees all but the mods' manifests and text. It takes several times the room of the catalog that was read
    /// from it.
    void free_toml_values();
    /// Those that are not concrete too.
    [[nodiscard]] std::span<const ContentDefinition> of_kind(std::string_view kind) const {
        return kinds_.at(kind).definitions;
    }
    [[nodiscard]] std::span<ContentDefinition> of_kind(std::string_view kind) {
        return kinds_.at(kind).definitions;
    }

    /// What a name means where it was written, or null.
    [[nodiscard]] const ContentDefinition* find(std::string_view kind, std::string_view name,
                                                SourceLocation origin) const;
    /// The same, and reports a name that means nothing.
    const ContentDefinition* resolve(std::string_view kind, std::string_view name, SourceLocation origin,
                                     LoadProblems& problems) const;
    /// Reports a word that no entity was ever given as a tag or a name.
    void check_tag_or_name(std::string_view word, SourceLocation origin, LoadProblems& problems) const;

    /// For one that lacks a key that it needs: "; did you mean…" the one that it may have been meant to add to.
    [[nodiscard]] std::string suggest_patch_target(const ContentDefinition& definition) const;

private:
    struct DefinitionsOfKind {
        std::vector<ContentDefinition> definitions;
        /// By bare name.
        std::unordered_multimap<std::string_view, std::size_t> index_by_name;
    };

    [[nodiscard]] bool may_be_in_unparsed_text(std::string_view name) const;
    void add_definitions(std::string_view kind, const Mod& mod, LoadProblems& problems);
    void add_patches(std::string_view kind, const Mod& mod, LoadProblems& problems);
    void collect_tags();

    OrderedModList mods_;
    std::map<std::string_view, DefinitionsOfKind> kinds_;
    std::set<std::string_view> tags_;
    /// The names under headings that are of no kind.
    std::set<std::string_view> names_in_unknown_sections_;
};

} // namespace game::content
