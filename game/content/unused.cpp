#include "game/content/unused.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_set>

namespace game::content {
namespace {

class Survey {
public:
    explicit Survey(Content& content) : content_{content}, catalog_{content.catalog} {
        // The way is down only, so a depth with no region cuts off all below it.
        for (int depth = 1; catalog_.region_at(depth); ++depth) {
            for (const Step& step : catalog_[regions_.emplace_back(catalog_.region_at(depth))].steps) {
                if (step.depths.contains(depth)) {
                    std::visit([&](const auto& what) { note(what, depth); }, step.what);
                }
            }
        }
    }

    void warn() {
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            for (const Definition& definition : content_.definitions.of(T::about.name)) {
                if (definition.number >= 0 && is_root(Ref<T>{definition.number})) {
                    reach(definition);
                }
            }
        });
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            for (const Definition& definition : content_.definitions.of(T::about.name)) {
                if (definition.number >= 0 && definition.mod().wanted && !reached_.contains(&definition)) {
                    content_.problems.warn(definition.origin,
                                           fmt::format("{} '{}' can never appear: {}", T::about.name,
                                                       bare(definition.id), why(Ref<T>{definition.number})));
                }
            }
        });
    }

private:
    /// For each tag that steps draw on, the depths at which they do, in order. No tag means any.
    using Draws = std::map<std::string, std::vector<int>>;

    void note(const step::Creatures& step, int depth) {
        if (!step.table) {
            creatures_[""].push_back(depth);
        }
    }
    void note(const step::Items& step, int depth) {
        if (!step.table) {
            items_[step.tag.word].push_back(depth);
        }
    }
    void note(const step::Vaults& step, int depth) { vaults_[step.tag].push_back(depth); }
    void note(const auto& /*step*/, int /*depth*/) {}

    static bool is_drawn(const Draws& draws, Span depths, auto has_tag) {
        return std::ranges::any_of(draws, [&](const auto& draw) {
            const auto depth = std::ranges::lower_bound(draw.second, depths.min);
            return depth != draw.second.end() && *depth <= depths.max &&
                   (draw.first.empty() || has_tag(draw.first));
        });
    }

    void reach(const Definition& root) {
        for (std::vector<const Definition*> next{&root}; !next.empty();) {
            const Definition* definition = next.back();
            next.pop_back();
            if (reached_.insert(definition).second) {
                std::ranges::copy_if(definition->mentions, std::back_inserter(next),
                                     [&](const Definition* each) { return !reached_.contains(each); });
            }
        }
    }

    [[nodiscard]] bool is_root(Ref<Prototype> kind) const {
        const Prototype& thing = catalog_[kind];
        return thing.find<Boon>() || (thing.spawn && thing.spawn->weight > 0 &&
                                      is_drawn(thing.find<Item>() ? items_ : creatures_, thing.spawn->depths,
                                               [&](const std::string& tag) { return thing.is(tag); }));
    }
    [[nodiscard]] bool is_root(Ref<Vault> ref) const {
        const Vault& vault = catalog_[ref];
        return vault.weight > 0 && is_drawn(vaults_, vault.depths, [&](const std::string& tag) {
                   return std::ranges::count(vault.tags, tag) > 0;
               });
    }
    [[nodiscard]] bool is_root(Ref<Region> region) const { return std::ranges::count(regions_, region) > 0; }
    /// The window asks for these by name.
    [[nodiscard]] bool is_root(Ref<Art> art) const {
        const std::string_view name = bare(catalog_.id(art));
        constexpr std::array families{"title_", "ending_", "mark_", "icon_", "frame_"};
        return is_original(art) &&
               (name == "blob" || name == "shadow" ||
                std::ranges::any_of(families, [&](std::string_view family) { return name.starts_with(family); }));
    }
    [[nodiscard]] bool is_root(Ref<Text> text) const { return is_original(text); }
    [[nodiscard]] static bool is_root(Ref<Palette> palette) { return palette.index == 0; }

    template <class T>
    [[nodiscard]] bool is_root(Ref<T> ref) const {
        constexpr bool only_if_named =
            std::is_same_v<T, Terrain> || std::is_same_v<T, Lottery> || std::is_same_v<T, Clip>;
        return only_last_counts<T> ? ref == catalog_.all<T>().refs().back() : !only_if_named;
    }

    template <class T>
    static constexpr bool only_last_counts =
        std::is_same_v<T, Constants> || std::is_same_v<T, Theme> || std::is_same_v<T, Keys>;

    template <class T>
    [[nodiscard]] Ref<T> original(Ref<T> ref) const {
        return catalog_.all<T>().original(bare(catalog_.id(ref)));
    }
    [[nodiscard]] bool is_original(auto ref) const { return original(ref) == ref; }

    [[nodiscard]] std::string why_undrawn(const Prototype& thing, Span depths) const {
        if (!thing.find<Item>() || !is_drawn(items_, depths, [](const auto&) { return true; })) {
            return fmt::format("no step draws on its sort at its 'spawn' depths; the regions go down to depth {}",
                               regions_.size());
        }
        std::vector<std::string_view> tags;
        for (const auto& draw : items_) {
            tags.emplace_back(draw.first);
        }
        return fmt::format("it needs one of the tags that the regions draw items by: {}", fmt::join(tags, ", "));
    }

    template <class T>
    [[nodiscard]] std::string why(Ref<T> ref) const {
        if constexpr (only_last_counts<T>) {
            return fmt::format("'{}' is used in its place", catalog_.id(catalog_.all<T>().refs().back()));
        } else if constexpr (std::is_same_v<T, Region>) {
            return "a later region has its depths, or no region has a depth above it";
        } else if constexpr (std::is_same_v<T, Vault>) {
            return "no region has a 'vaults' step for its depths and tags";
        } else if constexpr (std::is_same_v<T, Prototype>) {
            if (catalog_[ref].spawn && catalog_[ref].spawn->weight > 0) {
                return why_undrawn(catalog_[ref], catalog_[ref].spawn->depths);
            }
            if (is_original(ref)) {
                return "it has no 'spawn', and nothing that can appear names it; if it is only to be extended, "
                       "give it abstract = true";
            }
        }
        return !is_original(ref) ? fmt::format("nothing names it; to change '{}', write [patch.{}.{}]",
                                               catalog_.id(original(ref)), T::about.name, bare(catalog_.id(ref)))
                                 : "nothing that can appear names it";
    }

    Content& content_;
    const Catalog& catalog_;
    /// By depth, from 1.
    std::vector<Ref<Region>> regions_;
    Draws creatures_;
    Draws items_;
    Draws vaults_;
    std::unordered_set<const Definition*> reached_;
};

/// The types of damage that anything does, and the tags of statuses.
std::set<std::string_view> harms_in(const Catalog& catalog) {
    std::set<std::string_view> harms{Flame::type};
    const auto note = [&](const auto& behaviours) {
        for (const auto& behaviour : behaviours) {
            for (const Effect& effect : behaviour.effects) {
                if (const auto* damage = std::get_if<effect::Damage>(&effect.what)) {
                    harms.insert(damage->type);
                }
            }
        }
    };
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Prototype& thing = catalog[kind];
        note(thing.on);
        if (const auto& attack = thing.find<Attack>()) {
            harms.insert(attack->type);
        }
        if (thing.mind) {
            note(thing.mind->instincts);
            note(thing.mind->habits);
        }
        if (thing.find<Status>()) {
            harms.insert(thing.tags.begin(), thing.tags.end());
        }
    }
    std::ranges::for_each(catalog.all<Terrain>().refs(), [&](Ref<Terrain> terrain) { note(catalog[terrain].on); });
    return harms;
}

void warn_of_idle_wards(Content& content) {
    const std::set<std::string_view> harms = harms_in(content.catalog);
    const std::vector<std::string_view> choices{harms.begin(), harms.end()};
    for (const Definition& entity : content.definitions.of(Prototype::about.name)) {
        for (const Value& word : entity.value["ward"]["against"].elements()) {
            if (!harms.contains(word.text()) && word.origin.source->mod->wanted) {
                content.problems.warn(word.origin,
                                      fmt::format("no damage has the type '{}', and no status has that tag{}",
                                                  word.text(), suggest(word.text(), choices)));
            }
        }
    }
}

} // namespace

void warn_of_unused(Content& content) {
    warn_of_idle_wards(content);
    Survey{content}.warn();
}

} // namespace game::content
