#include "game/content/unused_definitions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_set>

namespace game::content {
namespace {

/// Finds unused definitions by reachability. Roots are the definitions that the game or a level generator uses
/// directly, and everything that a root refers to is reachable.
class UnusedDefinitionFinder {
public:
    explicit UnusedDefinitionFinder(LoadedContent& content) : content_{content}, catalog_{content.catalog} {
        // A depth that has no region cuts off the main line below it. A side region is reachable only if something
        // names it, which `report_unused` finds out.
        for (int depth = 1; catalog_.region_at(depth); ++depth) {
            record_steps(regions_.emplace_back(catalog_.region_at(depth)), depth);
        }
        for (const Ref<Region> region : catalog_.all<Region>().refs()) {
            for (int depth = catalog_[region].depths.min;
                 catalog_[region].side && depth <= catalog_[region].depths.max; ++depth) {
                record_steps(region, depth);
            }
        }
        for (const Ref<SpawnTable> table : catalog_.all<SpawnTable>().refs()) {
            if (catalog_[table].all) {
                table_tags_.insert(catalog_[table].all.word);
            }
        }
    }

    void report_unused() {
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            for (const ContentDefinition& definition : content_.definitions.of_kind(T::about.name)) {
                if (definition.catalog_index >= 0 && is_root(Ref<T>{definition.catalog_index}) &&
                    !std::is_same_v<T, TestScenario>) {
                    mark_reachable(definition);
                }
            }
        });
        mark_used_by_scenarios();
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            for (const ContentDefinition& definition : content_.definitions.of_kind(T::about.name)) {
                if (definition.catalog_index >= 0 && definition.mod().is_requested &&
                    !reachable_.contains(&definition)) {
                    content_.problems.add_warning(definition.origin,
                                                  fmt::format("{} '{}' can never appear: {}", T::about.name,
                                                              short_name(definition.id),
                                                              unused_reason(Ref<T>{definition.catalog_index})));
                } else if (definition.catalog_index >= 0 && definition.mod().is_requested) {
                    warn_if_shadowing(definition, Ref<T>{definition.catalog_index});
                }
            }
        });
    }

private:
    /// A scenario may have definitions of its own. But an entity that was given a `spawn` is meant for the game
    /// too, so a scenario does not count as its use.
    void mark_used_by_scenarios() {
        std::vector<const ContentDefinition*> meant_for_play;
        for (const ContentDefinition& entity : content_.definitions.of_kind(Prototype::about.name)) {
            const Ref<Prototype> kind{entity.catalog_index};
            if (kind && !reachable_.contains(&entity) && entity.layers.front().find("spawn") != nullptr &&
                catalog_[kind].spawn && !catalog_[kind].spawn->has_zero_weight()) {
                meant_for_play.push_back(&entity);
            }
        }
        for (const ContentDefinition& scenario : content_.definitions.of_kind(TestScenario::about.name)) {
            if (scenario.catalog_index >= 0) {
                mark_reachable(scenario);
            }
        }
        std::ranges::for_each(meant_for_play, [&](const ContentDefinition* entity) { reachable_.erase(entity); });
    }

    /// Warns about a new definition that has the name of one in a required mod, and was probably meant as a patch.
    /// A definition that extends the other one is deliberate.
    template <class T>
    void warn_if_shadowing(const ContentDefinition& definition, Ref<T> ref) {
        if (is_first_with_name(ref) || only_last_is_used<T> || std::is_same_v<T, TestScenario> ||
            std::is_same_v<T, TextTemplate>) {
            return;
        }
        const std::string_view first = catalog_.id(first_with_same_name(ref));
        if (content_.definitions.find(T::about.name, first, definition.origin) != nullptr &&
            definition.layers.front()["extends"].text() != first) {
            content_.problems.add_warning(
                definition.origin,
                fmt::format(
                    "this is a second {0} called '{1}', and '{2}' stays as it is; to change that one, write "
                    "[patch.{0}.{1}], or else choose another name",
                    T::about.name, short_name(definition.id), first));
        }
    }

    /// Maps a tag to the depths at which a level generator step spawns things with that tag. An empty tag
    /// matches everything.
    using SpawnDepthsByTag = std::map<std::string, std::set<int>>;

    void record_steps(Ref<Region> region, int depth) {
        for (const LevelGeneratorStep& step : catalog_[region].steps) {
            if (step.depths.contains(depth)) {
                std::visit([&](const auto& action) { record_step(action, depth); }, step.action);
            }
        }
    }

    void record_step(const step::PlaceCreatures& step, int depth) {
        if (!step.table) {
            creature_depths_[""].insert(depth);
        }
    }
    void record_step(const step::PlaceItems& step, int depth) {
        if (!step.table) {
            item_depths_[step.tag.word].insert(depth);
        }
    }
    void record_step(const step::PlaceVaults& step, int depth) { vault_depths_[step.tag].insert(depth); }
    void record_step(const auto& /*step*/, int /*depth*/) {}

    static bool can_spawn(const SpawnDepthsByTag& depths_by_tag, IntRange depths, auto has_tag) {
        return std::ranges::any_of(depths_by_tag, [&](const auto& tag_depths) {
            const auto depth = tag_depths.second.lower_bound(depths.min);
            return depth != tag_depths.second.end() && *depth <= depths.max &&
                   (tag_depths.first.empty() || has_tag(tag_depths.first));
        });
    }

    void mark_reachable(const ContentDefinition& root) {
        for (std::vector<const ContentDefinition*> pending{&root}; !pending.empty();) {
            const ContentDefinition* definition = pending.back();
            pending.pop_back();
            if (reachable_.insert(definition).second) {
                std::ranges::copy_if(definition->references, std::back_inserter(pending),
                                     [&](const ContentDefinition* each) { return !reachable_.contains(each); });
            }
        }
    }

    [[nodiscard]] bool is_root(Ref<Prototype> kind) const {
        const Prototype& prototype = catalog_[kind];
        const bool has_weight =
            prototype.spawn ? !prototype.spawn->has_zero_weight() : prototype.find<Boon>().has_value();
        const bool is_in_table =
            std::ranges::any_of(table_tags_, [&](const std::string& tag) { return prototype.is(tag); });
        return (has_weight && is_in_table) ||
               (has_weight && !prototype.is_intangible() &&
                can_spawn(prototype.find<Item>() ? item_depths_ : creature_depths_, prototype.spawn->depths,
                          [&](const std::string& tag) { return prototype.is(tag); }));
    }
    [[nodiscard]] bool is_root(Ref<Vault> ref) const {
        const Vault& vault = catalog_[ref];
        return (!vault.weight.nodes.empty() || vault.weight.constant > 0) &&
               can_spawn(vault_depths_, vault.depths,
                         [&](const std::string& tag) { return std::ranges::count(vault.tags, tag) > 0; });
    }
    [[nodiscard]] bool is_root(Ref<Region> region) const { return std::ranges::count(regions_, region) > 0; }
    /// A sprite counts as used if the window code looks it up by a fixed name or name prefix.
    [[nodiscard]] bool is_root(Ref<SpriteArt> art) const {
        const std::string_view name = short_name(catalog_.id(art));
        constexpr std::array prefixes{"title_", "ending_", "mark_", "icon_", "frame_"};
        return is_first_with_name(art) &&
               (name == "blob" || name == "shadow" ||
                std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); }));
    }
    [[nodiscard]] bool is_root(Ref<TextTemplate> text) const { return is_first_with_name(text); }
    [[nodiscard]] bool is_root(Ref<Menu> menu) const {
        return menu == catalog_.all<Menu>().find_first_defined(boon_menu_name);
    }
    [[nodiscard]] static bool is_root(Ref<Palette> palette) { return palette.index == 0; }

    template <class T>
    [[nodiscard]] bool is_root(Ref<T> ref) const {
        constexpr bool only_if_referenced = std::is_same_v<T, Terrain> || std::is_same_v<T, SpawnTable> ||
                                            std::is_same_v<T, SoundClip> || std::is_same_v<T, MusicTrack>;
        return only_last_is_used<T> ? ref == catalog_.all<T>().refs().back() : !only_if_referenced;
    }

    template <class T>
    static constexpr bool only_last_is_used =
        std::is_same_v<T, GameRules> || std::is_same_v<T, Theme> || std::is_same_v<T, DefaultKeys>;

    template <class T>
    [[nodiscard]] Ref<T> first_with_same_name(Ref<T> ref) const {
        return catalog_.all<T>().find_first_defined(short_name(catalog_.id(ref)));
    }
    [[nodiscard]] bool is_first_with_name(auto ref) const { return first_with_same_name(ref) == ref; }

    [[nodiscard]] std::string never_spawned_reason(const Prototype& prototype, IntRange depths) const {
        if (!prototype.find<Item>() || !can_spawn(item_depths_, depths, [](const auto&) { return true; })) {
            return fmt::format("no step draws on its sort at its 'spawn' depths; the regions go down to depth {}",
                               regions_.size());
        }
        std::vector<std::string_view> tags;
        for (const auto& tag_depths : item_depths_) {
            tags.emplace_back(tag_depths.first);
        }
        return fmt::format("it needs one of the tags that the regions draw items by: {}", fmt::join(tags, ", "));
    }

    template <class T>
    [[nodiscard]] std::string unused_reason(Ref<T> ref) const {
        if constexpr (only_last_is_used<T>) {
            return fmt::format("'{}' is used in its place", catalog_.id(catalog_.all<T>().refs().back()));
        } else if constexpr (std::is_same_v<T, Region>) {
            return catalog_[ref].side ? "it is a 'side' region, and no stairs that can appear lead to it, and no "
                                        "effect travels to it"
                                      : "a later region has its depths, or no region has a depth above it";
        } else if constexpr (std::is_same_v<T, Vault>) {
            return "no region has a 'vaults' step for its depths and tags";
        } else if constexpr (std::is_same_v<T, Prototype>) {
            if (catalog_[ref].spawn && !catalog_[ref].spawn->has_zero_weight()) {
                return never_spawned_reason(catalog_[ref], catalog_[ref].spawn->depths);
            }
            if (catalog_[ref].spawn && is_first_with_name(ref)) {
                return "its 'spawn' has a weight of 0, and nothing that can appear names it";
            }
            if (is_first_with_name(ref)) {
                return "it has no 'spawn', and nothing that can appear names it; if it is only to be extended, "
                       "give it abstract = true";
            }
        }
        return !is_first_with_name(ref) ? fmt::format("nothing names it; to change '{}', write [patch.{}.{}]",
                                                      catalog_.id(first_with_same_name(ref)), T::about.name,
                                                      short_name(catalog_.id(ref)))
                                        : "nothing that can appear names it";
    }

    LoadedContent& content_;
    const Catalog& catalog_;
    /// The region of each reachable depth. Index 0 is depth 1.
    std::vector<Ref<Region>> regions_;
    SpawnDepthsByTag creature_depths_;
    SpawnDepthsByTag item_depths_;
    SpawnDepthsByTag vault_depths_;
    /// The tags that some table draws by.
    std::set<std::string> table_tags_;
    std::unordered_set<const ContentDefinition*> reachable_;
};

} // namespace

void warn_about_unused(LoadedContent& content) {

    UnusedDefinitionFinder{content}.report_unused();
}

} // namespace game::content
