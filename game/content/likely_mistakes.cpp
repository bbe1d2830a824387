#include "game/content/likely_mistakes.hpp"

#include "game/content/behaviour_mistakes.hpp"
#include "game/content/data_paths.hpp"
#include "game/content/formula_mistakes.hpp"

#include <fmt/format.h>

namespace game::content {

namespace {

/// Each `check` overload takes a definition and the TOML that it was read from.
class DefinitionMistakeFinder : MistakeReporter {
public:
    explicit DefinitionMistakeFinder(const MistakeReporter& reporter) : MistakeReporter{reporter} {}

    void check(Ref<CounterDefinition> counter, const TomlValue& value) {
        if (!use_.changed.contains(counter)) {
            warn(value,
                 fmt::format(
                     "the counter '{}' is always 0: no entity lists it in 'counters', and no effect changes it",
                     short_name(catalog_.id(counter))));
        } else if (!use_.read.contains(counter) && !catalog_[counter].is_visible()) {
            warn(value, fmt::format("nothing reads the counter '{}', and it has no 'name' for the player to see",
                                    short_name(catalog_.id(counter))));
        } else if (catalog_[counter].bar && catalog_[counter].name.empty()) {
            warn(value["bar"], "a counter needs a 'name' for its bar to be shown");
        }
    }

    void check(Ref<StartOption> option, const TomlValue& value) {
        if (catalog_[option].kit.empty() && catalog_[option].on.empty() && !use_.tested_options.contains(option)) {
            warn(value,
                 fmt::format("this option does nothing: it has no 'kit' or 'on', and no formula tests option({})",
                             short_name(catalog_.id(option))));
        }
    }

    void check(Ref<Terrain> terrain, const TomlValue& value) {
        if (const std::optional<Destination>& leads = catalog_[terrain].leads) {
            check_destination(*leads, value["leads"]);
        }
    }

    void check(Ref<Region> ref, const TomlValue& value) {
        const Region& region = catalog_[ref];
        for (std::size_t n = 0; n < region.steps.size(); ++n) {
            // A region that extends another may inherit steps for depths that it does not have.
            if (const IntRange depths = region.steps[n].depths;
                value.find("extends") == nullptr &&
                (depths.max < region.depths.min || depths.min > region.depths.max)) {
                warn(value["steps"][n]["depths"],
                     fmt::format("this step never runs: the region has the depths {} to {}", region.depths.min,
                                 region.depths.max));
            }
            if (const auto* rewrite = std::get_if<step::RewritePattern>(&region.steps[n].action);
                rewrite != nullptr && rewrite->from == rewrite->to) {
                warn(value["steps"][n]["to"], "this step changes nothing: 'to' is the same as 'from'");
            }
        }
        for (std::size_t n = 0; n < region.on.size(); ++n) {
            if (region.on[n].when == TriggerType::start && catalog_.region_at(1) != ref) {
                warn(value["on"][n]["when"],
                     "a run does not start in this region; for entering a level, use 'arrive'");
            }
        }
    }

    void check(Ref<Prototype> ref, const TomlValue& value) {
        const Prototype& kind = catalog_[ref];
        for (const std::string_view key : {"stats", "ward"}) {
            if (value.find(key) != nullptr && kind.find<Item>() && !kind.can_be_active_on_creature()) {
                warn(value[key],
                     fmt::format("'{}' does nothing on {}", key,
                                 kind.find<Ability>() ? "an ability; put it on a boon"
                                                      : "an item that cannot be worn; give 'item' a 'slot'"));
            }
        }
        if (kind.find<Stats>() && !kind.find<Item>() && !kind.find<Health>() && !kind.can_be_active_on_creature()) {
            warn(value["stats"], "'stats' does nothing here: only a creature, and what it wears or has, uses them");
        }
        if (kind.find<Health>() && kind.is_intangible()) {
            warn(value["health"],
                 "'health' does nothing on a status or boon; for more health, write stats = { max_health = 5 }");
        }
        if (kind.find<Ability>() && !kind.has_trigger(TriggerType::use)) {
            warn(value["ability"], "an ability needs a 'use' trigger");
        }
        for (const TomlValue& word : value["ward"]["against"].elements()) {
            check_ward(word);
        }
        for (const FieldFormula& field : kind.formulas) {
            check_field(field, value[field.component][field.field], kind);
        }
        if (const int range = kind.find<Item>() ? kind.find<Item>()->range : 0;
            range > 0 && kind.has_trigger(TriggerType::use) && !use_.aiming.contains(&kind)) {
            warn(value[kind.find<Ability>() ? "ability" : "item"]["range"],
                 "the player aims this, but its 'use' triggers never name the target; add to = \"other\" to an "
                 "effect");
        }
        for (const std::string_view key : {"name", "summary", "description"}) {
            check_shown_counters(value[key]);
        }
        if (kind.mind) {
            check_urge_order(kind.mind->instincts, value["mind"]["instincts"]);
            check_urge_order(kind.mind->habits, value["mind"]["habits"]);
        }
    }

private:
    void check_field(const FieldFormula& field, const TomlValue& value, const Prototype& kind) {
        warn_about_formula(*this, field.formula, value,
                           kind.can_be_active_on_creature() && !field.is_rolled_once ? &kind : nullptr);
        const auto is_own_stat = [&](const Formula::FormulaNode& node) {
            return node.variable == FormulaVariable::stat && node.word == field.field &&
                   node.subject == FormulaSubject::self;
        };
        if (field.component == Stats::about.name && !field.is_rolled_once &&
            std::ranges::any_of(field.formula.nodes, is_own_stat)) {
            warn(value,
                 fmt::format("stat({}) includes this formula, so the result changes each time that it is evaluated",
                             field.field));
        }
    }

    void check_ward(const TomlValue& word) {
        if (!use_.damage_types.contains(word.text()) && !use_.status_tags.contains(word.text())) {
            std::vector<std::string_view> choices{use_.damage_types.begin(), use_.damage_types.end()};
            choices.insert(choices.end(), use_.status_tags.begin(), use_.status_tags.end());
            warn(word, fmt::format("no damage has the type '{}', and no status has that tag{}", word.text(),
                                   did_you_mean(word.text(), choices)));
        }
    }

    void check_shown_counters(const TomlValue& text) {
        for (const TextTemplateSegment& segment : text.text().find('{') != std::string_view::npos
                                                      ? parse_text_template(text.text())
                                                      : std::vector<TextTemplateSegment>{}) {
            if (const Ref<CounterDefinition> counter = catalog_.all<CounterDefinition>().find(segment.text);
                segment.is_placeholder && !segment.is_touch_choice() &&
                !(counter && catalog_[counter].is_visible()) && !is_data_path(segment.text) &&
                std::ranges::count(names(InputAction{}), segment.text) == 0) {
                warn(text, counter ? fmt::format(
                                         "the counter '{}' is hidden from the player; give it a 'name' or 'words'",
                                         segment.text)
                                   : fmt::format("there is no counter '{}', so the player will see the braces",
                                                 segment.text));
            }
        }
    }

    void check_urge_order(const std::vector<AiRule>& rules, const TomlValue& value) {
        const auto last = std::ranges::find_if(rules, &AiRule::is_always_chosen);
        if (const auto next = static_cast<std::size_t>(last - rules.begin()) + 1; next < rules.size()) {
            warn(value[next],
                 fmt::format("this urge is never reached: the '{}' before it has no 'if', 'while' or 'cooldown'",
                             name_of(last->act)));
        }
    }
};

} // namespace

void warn_about_likely_mistakes(LoadedContent& content) {
    const ModVocabularyUse use{content};
    const MistakeReporter reporter{content, use};
    DefinitionMistakeFinder finder{reporter};
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        if constexpr (requires(Ref<T> ref, TomlValue value) { finder.check(ref, value); }) {
            for (const ContentDefinition& definition : content.definitions.of_kind(T::about.name)) {
                if (definition.catalog_index >= 0) {
                    finder.check(Ref<T>{definition.catalog_index}, definition.value);
                }
            }
        }
    });
    each_behaviour(content, [&](const BehaviourInMod& behaviour) { warn_about_behaviour(reporter, behaviour); });
}

} // namespace game::content
