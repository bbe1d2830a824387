#pragma once

#include "game/content/mod_load_order.hpp"
#include "game/model/localized_text.hpp"

#include <array>
#include <set>
#include <unordered_map>

namespace game::content {

/// One named definition from a mod, such as `[entity.rat]`, with its patches, in TOML form.
struct ContentDefinition {
    enum class DefinitionMergeStatus { concrete, abstract, removed };
    /// Says whether the written `summary` and `description` still fit the data. Numbers may have been changed by a
    /// mod that did not rewrite the text, or even the triggers and urges.
    enum class TextState { current, numbers_changed, behaviour_changed };
    /// TOML keys that control inheritance and removal. Any kind of definition may have them, and they are not read
    /// into its struct.
    static constexpr std::array<std::string_view, 3> meta_keys{"extends", "abstract", "remove"};

    std::string_view kind;
    std::string id;
    SourceLocation origin;
    /// The definition's TOML tables: first the original, then each patch in load order.
    std::vector<TomlValue> layers;

    /// The definition's final TOML: its original table and its patches, merged over the parent that it extends.
    /// `resolve_inheritance` sets this field, and also `status` and `catalog_index`.
    TomlValue value{};
    DefinitionMergeStatus status = DefinitionMergeStatus::concrete;
    /// The definition's index in the catalog, or -1 if the definition is abstract or removed.
    int catalog_index = -1;
    TextState text_state = TextState::current;

    /// True if part of the definition may be lost, because of a syntax error or a bad parent. Missing keys are then
    /// not reported, because the earlier error may be their cause.
    bool incomplete = false;
    /// The other definitions that this definition refers to.
    std::vector<const ContentDefinition*> references{};

    [[nodiscard]] const Mod& mod() const { return *origin.source->mod; }
};

/// An index of every definition in the loaded mods, in TOML form. Definitions are grouped by kind, in catalog
/// order.
class DefinitionIndex {
public:
    DefinitionIndex() = default;
    /// Collects every definition and its patches from the mods.
    DefinitionIndex(OrderedModList mods, ModLoadProblems& problems);

    [[nodiscard]] const OrderedModList& mods() const { return mods_; }
    /// Frees the definitions and parsed TOML, which use several times as much memory as the catalog. The mods'
    /// manifests and source text are kept.
    void free_toml_values();
    /// Returns all definitions of one kind, including abstract and removed ones.
    [[nodiscard]] std::span<const ContentDefinition> of_kind(std::string_view kind) const {
        return kinds_.at(kind).definitions;
    }
    [[nodiscard]] std::span<ContentDefinition> of_kind(std::string_view kind) {
        return kinds_.at(kind).definitions;
    }

    /// Looks up a definition by name, in the mod that contains `origin` and then in the mods that it requires.
    /// Returns null if there is no match.
    [[nodiscard]] const ContentDefinition* find(std::string_view kind, std::string_view name,
                                                SourceLocation origin) const;
    /// Looks up a definition like `find`, and reports an error if the name is not found.
    const ContentDefinition* resolve(std::string_view kind, std::string_view name, SourceLocation origin,
                                     ModLoadProblems& problems) const;
    /// Reports an error if `word` is not a tag or a name of any entity, in any definition or patch.
    void check_tag_or_name(std::string_view word, SourceLocation origin, ModLoadProblems& problems) const;

    /// Returns the language of the mod that contains `origin`.
    [[nodiscard]] Ref<Language> language_at(SourceLocation origin) const;

    /// Returns a hint for a "missing key" error. The author may have meant to patch an existing definition, so the
    /// hint names one with the same or a similar name. Returns an empty string if there is none.
    [[nodiscard]] std::string suggest_patch_target(const ContentDefinition& definition) const;

private:
    struct DefinitionsOfKind {
        std::vector<ContentDefinition> definitions;
        /// Maps a name without its `mod:` prefix to indexes into `definitions`.
        std::unordered_multimap<std::string_view, std::size_t> index_by_name;
    };

    /// True if `name` might be defined in TOML that was skipped because of an earlier error.
    [[nodiscard]] bool may_be_in_unparsed_text(std::string_view name) const;
    void add_definitions(std::string_view kind, const Mod& mod, ModLoadProblems& problems);
    void add_patches(std::string_view kind, const Mod& mod, ModLoadProblems& problems);
    void collect_tags();

    OrderedModList mods_;
    std::map<std::string_view, DefinitionsOfKind> kinds_;
    std::set<std::string_view> tags_;
    /// Names defined in sections of an unknown kind, such as `[entiy.rat]`. References to these names are not
    /// reported as further errors.
    std::set<std::string_view> names_in_unknown_sections_;
};

} // namespace game::content
