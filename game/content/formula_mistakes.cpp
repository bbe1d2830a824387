#include "game/content/formula_mistakes.hpp"

#include <fmt/format.h>

namespace game::content {

namespace {

class FormulaMistakeFinder : MistakeReporter {
public:
    FormulaMistakeFinder(const MistakeReporter& reporter, const Prototype* carried)
        : MistakeReporter{reporter}, carried_{carried} {}

    void check_formula(const Formula& formula, const TomlValue& value) {
        using Operator = Formula::FormulaOperator;
        const auto number_at = [&](int index) {
            return index >= 0 && formula.nodes[index].op == Operator::number
                       ? std::optional{formula.nodes[index].number}
                       : std::nullopt;
        };
        for (const Formula::FormulaNode& node : formula.nodes) {
            const std::optional<int> left = number_at(node.left);
            const std::optional<int> right = number_at(node.right);
            if ((node.op == Operator::divide || node.op == Operator::modulo) && right == 0) {
                warn(value, "this divides by zero, which gives 0");
            } else if (node.op == Operator::divide && left && right && *left > 0 && *left < *right) {
                warn(value,
                     fmt::format(
                         "{0} / {1} is 0, because division rounds toward zero; multiply first, as in x * {0} / {1}",
                         *left, *right));
            } else if (node.op == Operator::divide && reads(formula, node.left, FormulaVariable::health) &&
                       reads(formula, node.right, FormulaVariable::max_health)) {
                warn(value, "health / max_health is 0 for any wounded creature, because division rounds toward "
                            "zero; multiply first, as in 100 * health / max_health");
            } else if (node.op == Operator::chance && right > 100) {
                warn(value, "'chance' takes a percentage, so this is always true");
            } else if (is_comparison(node.op) && is_comparison(formula.nodes[node.left].op) &&
                       node.op != Operator::equal && node.op != Operator::unequal) {
                warn(value, "comparisons do not chain: the first one gives 0 or 1; write a < b and b < c");
            } else if (node.op == Operator::variable) {
                check_variable(node, value);
            }
        }
    }

private:
    void check_step(const SelectorStep& step, const TomlValue& value) {
        using enum SelectorStepType;
        if (step.type == carried) {
            check_word(step.word, value, can_be_in_pack,
                       "in a pack; 'has' also finds statuses, boons, abilities and the lantern");
        } else if (step.type == worn || step.type == wielded) {
            check_word(
                step.word, value, [](const Prototype& kind) { return kind.is_equipment(); },
                "equipment; 'has' also finds statuses and lenses");
        } else if (step.type == here || step.type == near || step.type == all) {
            check_word(
                step.word, value, [](const Prototype& kind) { return !kind.is_intangible(); },
                "on the map; for its holder, use where(it.has(WORD))");
        }
        const auto names_it = [](const Formula::FormulaNode& node) {
            return node.subject.start == FormulaSubject::it;
        };
        if (step.formula && !step.formula->is_random() && !step.formula->any_node(names_it)) {
            warn(value,
                 fmt::format(
                     "the formula in '{}' is the same for every entity; name each one as 'it', as in it.health",
                     step.type == where ? "where" : "best"));
        } else if (step.formula) {
            check_formula(*step.formula, value);
        }
    }

    void check_variable(const Formula::FormulaNode& node, const TomlValue& value) {
        for (const SelectorStep& step : node.subject.steps) {
            check_step(step, value);
        }
        if (node.variable == FormulaVariable::counter && carried_ != nullptr &&
            node.subject == FormulaSubject::self && is_own_counter(*carried_, {node.number})) {
            warn(value, fmt::format(
                            "'{0}' here is the counter of the creature that has '{1}'; for its own, write this.{0}",
                            node.text, carried_->key));
        }
        const auto has_tag = [&](Ref<Prototype> kind) { return catalog_[kind].is(node.word); };
        if (node.variable == FormulaVariable::by && !use_.damage_types.contains(node.word) &&
            std::ranges::none_of(catalog_.all<Prototype>().refs(), has_tag)) {
            warn(value, fmt::format("no damage has the type '{}', and no entity has that tag or name", node.word));
        }
    }

    static bool reads(const Formula& formula, int index, FormulaVariable variable) {
        return formula.nodes[index].op == Formula::FormulaOperator::variable &&
               formula.nodes[index].variable == variable;
    }
    static bool is_comparison(Formula::FormulaOperator op) {
        return op >= Formula::FormulaOperator::less && op <= Formula::FormulaOperator::greater;
    }

    const Prototype* carried_;
};

} // namespace

void warn_about_formula(const MistakeReporter& reporter, const Formula& formula, const TomlValue& value,
                        const Prototype* carried) {
    FormulaMistakeFinder{reporter, carried}.check_formula(formula, value);
}

} // namespace game::content
