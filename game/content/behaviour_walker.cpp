#include "game/content/behaviour_walker.hpp"

namespace game::content {

namespace {

using BehaviourVisitor = std::function<void(const BehaviourInMod&)>;

void visit_triggers(const ContentDefinition& definition, const std::vector<Trigger>& triggers,
                    const Prototype* owner, const BehaviourVisitor& visit) {
    for (std::size_t n = 0; n < triggers.size(); ++n) {
        visit({definition, definition.value["on"][n], triggers[n].condition, triggers[n].effects, owner,
               &triggers[n]});
    }
}

void visit_definition(const ContentDefinition& definition, const auto& object, const BehaviourVisitor& visit) {
    visit_triggers(definition, object.on, nullptr, visit);
}

void visit_definition(const ContentDefinition& definition, const Prototype& prototype,
                      const BehaviourVisitor& visit) {
    visit_triggers(definition, prototype.on, &prototype, visit);
    for (int index = 0; prototype.mind && index < prototype.mind->rule_count(); ++index) {
        const AiRule& urge = prototype.mind->rule(index);
        const auto n = static_cast<std::size_t>(index);
        const std::size_t instincts = prototype.mind->instincts.size();
        const TomlValue& mind = definition.value["mind"];
        visit({definition, n < instincts ? mind["instincts"][n] : mind["habits"][n - instincts], urge.condition,
               urge.effects, &prototype, nullptr, &urge});
    }
}

void visit_definition(const ContentDefinition& definition, const GameRules& rules, const BehaviourVisitor& visit) {
    visit_triggers(definition, rules.on, nullptr, visit);
    for (std::size_t n = 0; n < rules.instincts.size(); ++n) {
        const AiRule& urge = rules.instincts[n];
        visit(
            {definition, definition.value["instincts"][n], urge.condition, urge.effects, nullptr, nullptr, &urge});
    }
}

void visit_definition(const ContentDefinition& definition, const Menu& menu, const BehaviourVisitor& visit) {
    for (std::size_t n = 0; n < menu.options.size(); ++n) {
        const MenuOption& option = menu.options[n];
        visit({.definition = definition,
               .value = definition.value["options"][n],
               .condition = option.condition,
               .effects = option.effects,
               .option = &option});
    }
}

template <class Member>
void visit_member(const Member& member, const TomlValue& value, const auto& visit) {
    if constexpr (std::is_same_v<Member, Formula>) {
        visit(member, value);
    } else if constexpr (std::is_same_v<Member, Selector>) {
        if (member != FormulaSubject::self) {
            visit(Formula{.nodes = {{.op = Formula::FormulaOperator::variable,
                                     .variable = FormulaVariable::selected,
                                     .subject = member}}},
                  value);
        }
    } else if constexpr (std::is_same_v<Member, std::optional<Formula>> ||
                         std::is_same_v<Member, std::optional<Selector>>) {
        if (member) {
            visit_member(*member, value, visit);
        }
    }
}

} // namespace

void each_behaviour(const LoadedContent& content, const std::function<void(const BehaviourInMod&)>& visit) {
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        if constexpr (requires(T object) { object.on; } || std::is_same_v<T, Menu>) {
            for (const ContentDefinition& definition : content.definitions.of_kind(T::about.name)) {
                if (definition.catalog_index >= 0 && !definition.incomplete) {
                    visit_definition(definition, content.catalog[Ref<T>{definition.catalog_index}], visit);
                }
            }
        }
    });
}

void each_formula(const BehaviourInMod& behaviour,
                  const std::function<void(const Formula&, const TomlValue&)>& visit) {
    visit(behaviour.condition, behaviour.value["if"]);
    for (const auto& [currency, amount] : behaviour.price()) {
        visit(amount, behaviour.value["price"]);
    }
    if (behaviour.option != nullptr) {
        visit_member(behaviour.option->from, behaviour.value["from"], visit);
    }
    for (std::size_t n = 0; n < behaviour.effects.size(); ++n) {
        const TomlValue& value = behaviour.value["do"][n];
        const auto visit_field = [&](const ecs::Field& field, const auto& member) {
            visit_member(member, value[field.name], visit);
        };
        ecs::each_field(behaviour.effects[n], visit_field);
        std::visit([&](const auto& action) { ecs::each_field(action, visit_field); }, behaviour.effects[n].action);
    }
}

bool effects_name(const BehaviourInMod& behaviour, FormulaSubject subject) {
    bool is_named = false;
    each_formula({behaviour.definition, behaviour.value, always, behaviour.effects},
                 [&](const Formula& formula, const TomlValue& /*value*/) {
                     is_named = is_named || formula.any_node([&](const Formula::FormulaNode& node) {
                         return node.subject.start == subject;
                     });
                 });
    return is_named;
}

} // namespace game::content
