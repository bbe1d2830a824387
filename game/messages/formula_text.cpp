#include "game/messages/formula_text.hpp"

#include "game/content/formula_parser.hpp"
#include "game/messages/property_text.hpp"
#include "game/model/action_type.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace game::messages {

namespace {

using Operator = Formula::FormulaOperator;

constexpr int max_precedence = 9;

int root_of(const Formula& formula) {
    return static_cast<int>(formula.nodes.size()) - 1;
}

/// True for a variable that is a number, and not a yes or no.
bool is_plain_number(const Formula::FormulaNode& node) {
    return node.op == Operator::variable && is_quantity(node.variable);
}

Selector without_last_step(Selector selector) {
    selector.steps.pop_back();
    return selector;
}

} // namespace

std::string FormulaWording::amount(const Formula& formula) const {
    const std::optional<IntRange> span = formula.range();
    return span ? localizer_.range_text(*span) : node_text(formula, root_of(formula), NodeUse::number);
}

std::string FormulaWording::condition(const Formula& formula) const {
    return formula.nodes.empty() ? amount(formula) : node_text(formula, root_of(formula), NodeUse::truth);
}

std::string FormulaWording::entities(const Selector& selector) const {
    if (selector.steps.empty()) {
        return selector.start == FormulaSubject::other ? other_name_
               : selector.start == FormulaSubject::self && self_is_player_
                   ? localizer_("aim_player")
                   : localizer_(text_key_for("aim", selector.start));
    }
    const SelectorStep& step = selector.steps.back();
    const Selector before = without_last_step(selector);
    const std::string_view name = name_of(step.type);
    const bool narrows = step.type >= SelectorStepType::where;
    const std::string text = localizer_(
        fmt::format("select_{}", name.substr(0, name.find('('))),
        {{"word", step.word.empty()
                      ? localizer_(step.type == SelectorStepType::wielded ? "category_weapon" : "select_anything")
                      : localizer_.tag_name(step.word)},
         {"cells", step.radius},
         {"list", narrows ? entities(before) : ""},
         {"formula", !step.formula                          ? ""
                     : step.type == SelectorStepType::where ? condition(*step.formula)
                                                            : amount(*step.formula)}});
    const bool is_around_self = before == FormulaSubject::self &&
                                (step.type == SelectorStepType::near || step.type == SelectorStepType::here);
    return narrows || is_around_self || step.type == SelectorStepType::all ? text
                                                                           : with_subject(text, "fact_of", before);
}

std::string FormulaWording::with_condition(const std::string& text, std::string_view key,
                                           const Formula& formula) const {
    const bool hidden = formula.any_node([&](const Formula::FormulaNode& node) {
        return node.op == Operator::variable && node.variable == FormulaVariable::counter &&
               catalog_[Ref<CounterDefinition>{node.number}].name.empty();
    });
    return formula.is_always()
               ? text
               : localizer_(hidden ? "at_times" : key, {{"text", text}, {"condition", condition(formula)}});
}

std::string FormulaWording::node_text(const Formula& formula, int index, NodeUse use, int min_precedence) const {
    const Formula::FormulaNode& node = formula.nodes[index];
    const auto operand = [&](int inner, int precedence = 0) {
        return inner < 0 ? "" : node_text(formula, inner, NodeUse::number, precedence);
    };
    if (use == NodeUse::truth && is_plain_number(node)) {
        return localizer_("formula_more", {{"a", operand(index)}, {"b", 0}});
    }
    if (use == NodeUse::number && node.op >= Operator::less && node.op <= Operator::logical_or) {
        return localizer_("formula_if",
                          {{"condition", node_text(formula, index, NodeUse::truth)}, {"a", 1}, {"b", 0}});
    }
    switch (node.op) {
    case Operator::number: return std::to_string(node.number);
    case Operator::variable:
        return node.variable == FormulaVariable::selected ? selection_fact_text(node.subject, use, "fact_")
                                                          : fact_text(node, "fact_");
    case Operator::dice: return operand(node.left, max_precedence) + "d" + operand(node.right, max_precedence);
    case Operator::negate: return "-" + operand(node.right, max_precedence);
    case Operator::logical_not: return negated_text(formula, node.right);
    case Operator::chance: return localizer_("formula_chance", {{"b", operand(node.right, max_precedence)}});
    case Operator::absolute: return localizer_("formula_abs", {{"b", operand(node.right, max_precedence)}});
    case Operator::choose:
        return localizer_("formula_if", {{"condition", node_text(formula, node.left, NodeUse::truth)},
                                         {"a", operand(formula.nodes[node.right].left)},
                                         {"b", operand(formula.nodes[node.right].right)}});
    case Operator::min:
    case Operator::max:
        return localizer_(node.op == Operator::min ? "formula_min" : "formula_max",
                          {{"a", operand(node.left)}, {"b", operand(node.right)}});
    default: break;
    }
    const content::InfixOperator& infix =
        *std::ranges::find(content::infix_operators, node.op, &content::InfixOperator::op);
    const NodeUse operand_use =
        node.op == Operator::logical_and || node.op == Operator::logical_or ? NodeUse::truth : NodeUse::number;
    const std::string text = localizer_(fmt::format("formula_{}", infix.name),
                                        {{"a", node_text(formula, node.left, operand_use, infix.precedence)},
                                         {"b", node_text(formula, node.right, operand_use, infix.precedence + 1)}});
    return infix.precedence < min_precedence ? "(" + text + ")" : text;
}

std::string FormulaWording::negated_text(const Formula& formula, int index) const {
    if (const Formula::FormulaNode& node = formula.nodes[index];
        node.op == Operator::variable && node.variable == FormulaVariable::selected) {
        return selection_fact_text(node.subject, NodeUse::truth, "fact_not_");
    }
    if (const Formula::FormulaNode& node = formula.nodes[index];
        node.op == Operator::variable &&
        localizer_.has_text(fmt::format("fact_not_{}", content::variable_keyword(node.variable)))) {
        return fact_text(node, "fact_not_");
    }
    if (is_plain_number(formula.nodes[index])) {
        return localizer_("formula_equal", {{"a", node_text(formula, index, NodeUse::number)}, {"b", 0}});
    }
    return localizer_("formula_not", {{"b", node_text(formula, index, NodeUse::truth, max_precedence)}});
}

std::string FormulaWording::fact_text(const Formula::FormulaNode& node, std::string_view prefix) const {
    const std::string text = localizer_(fmt::format("{}{}", prefix,
                                                    node.variable == FormulaVariable::counter
                                                        ? "counter"
                                                        : content::variable_keyword(node.variable)),
                                        {{"word", argument_name(node)}});
    // The wording differs between a number ("health of X") and a state that is true or false ("X is in light").
    if (node.variable == FormulaVariable::distance && node.subject == FormulaSubject::other) {
        return localizer_("the", {{"name", text}});
    }
    return !has_subject(node.variable)
               ? text
               : with_subject(text, is_quantity(node.variable) ? "fact_of" : "fact_about", node.subject);
}

/// Describes a selector that stands in a formula by itself, and so counts entities.
std::string FormulaWording::selection_fact_text(const Selector& selector, NodeUse use,
                                                std::string_view prefix) const {
    const SelectorStep* last = selector.steps.empty() ? nullptr : &selector.steps.back();
    const auto about_holder = [&](std::string_view key) {
        return with_subject(localizer_(key, {{"word", localizer_.tag_name(last->word)}, {"cells", last->radius}}),
                            "fact_about", without_last_step(selector));
    };
    if (last != nullptr && last->type == SelectorStepType::has && !last->word.empty() && use == NodeUse::truth) {
        const Ref<Prototype> named = catalog_.all<Prototype>().find(last->word);
        return about_holder(
            fmt::format("{}{}", prefix, named && catalog_[named].find<StatusEffect>() ? "suffers" : "has"));
    }
    if (last != nullptr && last->type == SelectorStepType::near && selector.steps.size() == 1 &&
        selector.start == FormulaSubject::self && prefix == "fact_" && use == NodeUse::truth) {
        return localizer_("fact_near", {{"word", localizer_.tag_name(last->word)}, {"cells", last->radius}});
    }
    if (last != nullptr && last->type == SelectorStepType::minions && last->word.empty() &&
        use == NodeUse::number) {
        return with_subject(localizer_("fact_minions"), "fact_of", without_last_step(selector));
    }
    return localizer_(use == NodeUse::number ? "fact_count" : fmt::format("{}selected", prefix),
                      {{"word", entities(selector)}});
}

/// Returns the name of what a variable is about, such as the counter, or the terrain in `on(water)`.
std::string FormulaWording::argument_name(const Formula::FormulaNode& node) const {
    const auto name_in = [&]<class Kind>(Ref<Kind> ref) {
        return !ref                         ? localizer_("something")
               : catalog_[ref].name.empty() ? std::string{short_name(catalog_.id(ref))}
                                            : catalog_[ref].name;
    };
    switch (node.variable) {
    case FormulaVariable::counter: return name_in(Ref<CounterDefinition>{node.number});
    case FormulaVariable::on: return name_in(Ref<Terrain>{node.number});
    case FormulaVariable::in: return name_in(Ref<Region>{node.number});
    case FormulaVariable::option: return name_in(Ref<StartOption>{node.number});
    case FormulaVariable::doing: return localizer_(text_key_for("doing", static_cast<ActionType>(node.number)));
    case FormulaVariable::sum: return amount(*node.argument);
    case FormulaVariable::stat: return stat_name(localizer_, node.word);
    default: return localizer_.tag_name(node.word);
    }
}

/// Adds the entities that `text` is about, as in "its health" or "the victim is in light".
std::string FormulaWording::with_subject(const std::string& text, std::string_view key,
                                         const Selector& subject) const {
    if ((subject == FormulaSubject::self && !self_is_player_) || subject == FormulaSubject::this_ ||
        subject == FormulaSubject::it) {
        return localizer_(fmt::format("{}_it", key), {{"fact", text}});
    }
    const std::string whom = entities(subject);
    return localizer_(fmt::format("{}{}", key, whom == localizer_("aim_player") ? "_you" : ""),
                      {{"fact", text}, {"whom", whom}});
}

} // namespace game::messages
