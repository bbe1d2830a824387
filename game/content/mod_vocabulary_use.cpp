#include "game/content/mod_vocabulary_use.hpp"

namespace game::content {

namespace {

/// Visits every value of a definition by its field list, and records what it finds.
struct UseCollector {
    ModVocabularyUse& use;

    void visit(const Formula& formula) const {
        static_cast<void>(formula.any_node([&](const Formula::FormulaNode& node) {
            if (node.op == Formula::FormulaOperator::variable && node.variable == FormulaVariable::counter) {
                use.read.insert({node.number});
            } else if (node.op == Formula::FormulaOperator::variable && node.variable == FormulaVariable::option) {
                use.tested_options.insert({node.number});
            }
            return false;
        }));
    }

    void visit(const Selector& selector) const {
        for (const SelectorStep& step : selector.steps) {
            if (step.formula) {
                visit(*step.formula);
            }
        }
    }

    void visit(const RangeOrFormula& number) const { visit(number.formula); }

    void visit(const Price& price) const {
        for (const auto& [currency, amount] : price) {
            use.read.insert(currency.counter);
            if (amount.range().value_or(IntRange{-1, 0}).min < 0) {
                use.changed.insert(currency.counter);
            }
            visit(amount);
        }
    }

    template <class T>
    void visit(const std::optional<T>& value) const {
        if (value) {
            visit(*value);
        }
    }

    template <class T>
    void visit(const std::vector<T>& list) const {
        for (const T& element : list) {
            visit(element);
        }
    }

    template <class Key>
    void visit(const std::map<Key, Formula>& formulas) const {
        for (const auto& [key, formula] : formulas) {
            visit(formula);
        }
    }

    template <class... Alternatives>
    void visit(const std::variant<Alternatives...>& choice) const {
        std::visit([&](const auto& chosen) { visit(chosen); }, choice);
    }

    template <class T>
    void visit(const T& object) const {
        if constexpr (std::is_same_v<T, effect::SetOrAddToCounter>) {
            use.changed.insert(object.counter);
        } else if constexpr (std::is_same_v<T, effect::Damage> || std::is_same_v<T, Attack>) {
            use.damage_types.insert(object.type);
        }
        if constexpr (ecs::Described<T>) {
            ecs::each_field(object, [&](const ecs::Field& field, const auto& member) {
                if (field.role != ecs::Field::Role::state) {
                    visit(member);
                }
            });
        }
    }
};

} // namespace

ModVocabularyUse::ModVocabularyUse(const LoadedContent& content) : damage_types{Flame::type} {
    const Catalog& catalog = content.catalog;
    const UseCollector collector{*this};
    const auto visit_all = [&]<class... Kinds>(std::type_identity<Kinds>...) {
        (std::ranges::for_each(catalog.all<Kinds>().refs(), [&](Ref<Kinds> ref) { collector.visit(catalog[ref]); }),
         ...);
    };
    visit_all(std::type_identity<Prototype>{}, std::type_identity<Terrain>{}, std::type_identity<Region>{},
              std::type_identity<Vault>{}, std::type_identity<SpawnTable>{}, std::type_identity<Menu>{},
              std::type_identity<StartOption>{}, std::type_identity<GameRules>{}, std::type_identity<Badge>{},
              std::type_identity<TestScenario>{});
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Prototype& prototype = catalog[kind];
        for (const auto& [counter, start] : prototype.counters) {
            changed.insert(counter);
            if (prototype.find<Actor>()) {
                on_creatures.insert(counter);
            }
        }
        for (const FieldFormula& field : prototype.formulas) {
            collector.visit(field.formula);
        }
        if (prototype.find<StatusEffect>()) {
            status_tags.insert(prototype.tags.begin(), prototype.tags.end());
        }
    }
    menus_with_amount.insert(catalog.all<Menu>().find_first_defined(boon_menu_name));
    each_behaviour(content, [&](const BehaviourInMod& behaviour) { add_behaviour(catalog, behaviour); });
}

void ModVocabularyUse::add_behaviour(const Catalog& catalog, const BehaviourInMod& behaviour) {
    const Ref<Menu> own_menu{behaviour.option != nullptr ? behaviour.definition.catalog_index : -1};
    const auto add_asker = [&](Ref<Menu> menu) {
        own_menu ? askers_.emplace(menu, own_menu)
                 : askers_.emplace(menu, TriggerAndOwner{behaviour.trigger, behaviour.owner});
    };
    for (const Effect& effect : behaviour.effects) {
        if (const auto* ask = std::get_if<effect::Ask>(&effect.action)) {
            add_asker(ask->menu);
            if (!ask->amount.nodes.empty() || ask->amount.constant != 0) {
                menus_with_amount.insert(ask->menu);
            }
        } else if (const auto* pick = std::get_if<effect::PickOption>(&effect.action)) {
            add_asker(pick->menu);
            picked_menus.insert(pick->menu);
            menus_with_amount.insert(pick->menu);
        } else if (const auto* move = std::get_if<effect::Relocate>(&effect.action);
                   move != nullptr && move->into && *move->into != FormulaSubject::player) {
            menus_that_fill_self.insert(own_menu);
        } else if (const auto* spawn = std::get_if<effect::Spawn>(&effect.action);
                   spawn != nullptr && spawn->entity && spawn->mood == MonsterMood::following) {
            made_allies.insert(&catalog[spawn->entity]);
        } else if (effect.is_any_of<effect::SetMood>()) {
            made_allies.insert(behaviour.owner);
        }
    }
    if (behaviour.trigger != nullptr && behaviour.trigger->when == TriggerType::use &&
        (effects_name(behaviour, FormulaSubject::other) || !behaviour.condition.is_always() ||
         std::ranges::any_of(behaviour.effects, &Effect::is_any_of<effect::Ask, effect::PickOption>))) {
        aiming.insert(behaviour.owner);
    }
}

TriggerAndOwner ModVocabularyUse::only_asker_of(Ref<Menu> menu) const {
    std::map<const Trigger*, const Prototype*> triggers;
    std::set seen{menu};
    // The limit keeps the check quick for a mod with thousands of linked menus.
    int links_left = 200;
    for (std::vector next{menu}; !next.empty();) {
        const auto [first, last] = askers_.equal_range(next.back());
        next.pop_back();
        for (auto asker = first; asker != last; ++asker) {
            if (--links_left < 0) {
                return {};
            }

            if (const auto* found = std::get_if<TriggerAndOwner>(&asker->second)) {
                triggers.emplace(found->trigger, found->owner);
            } else if (const Ref<Menu> outer = std::get<Ref<Menu>>(asker->second); seen.insert(outer).second) {
                next.push_back(outer);
            }
        }
    }
    return triggers.size() == 1 ? TriggerAndOwner{triggers.begin()->first, triggers.begin()->second}
                                : TriggerAndOwner{};
}

} // namespace game::content
