#include "game/messages/behaviour_text.hpp"

#include "game/content/formula_parser.hpp"

#include <fmt/format.h>

namespace game::messages {
namespace {

/// Builds the player-facing text for the formulas, conditions and effects of one trigger or AI rule.
class BehaviourTextBuilder {
public:
    BehaviourTextBuilder(const Localizer& localizer, std::string other_name)
        : localizer_{localizer}, catalog_{localizer.catalog()}, other_name_{std::move(other_name)} {}

    [[nodiscard]] std::string node_text(const Formula& formula, int index, int min_precedence = 0) const {
        using Op = Formula::FormulaOperator;
        const Formula::FormulaNode& node = formula.nodes[index];
        const auto* infix = std::ranges::find(content::infix_operators, node.op, &content::InfixOperator::op);
        const int precedence = infix != content::infix_operators.end() ? infix->precedence : 0;
        const auto operand_text = [&](int inner, int operand_precedence) {
            return inner < 0 ? "" : node_text(formula, inner, operand_precedence);
        };
        switch (node.op) {
        case Op::number: return std::to_string(node.number);
        case Op::variable: return fact_text(node, "fact_");
        case Op::dice: return operand_text(node.left, 0) + "d" + operand_text(node.right, 0);
        case Op::negate: return "-" + operand_text(node.right, max_precedence);
        case Op::logical_not:
            if (const Formula::FormulaNode& negated = formula.nodes[node.right];
                negated.op == Op::variable &&
                localizer_.has_text(fmt::format("fact_not_{}", content::variable_keyword(negated.variable)))) {
                return fact_text(negated, "fact_not_");
            }
            return localizer_("formula_not", {{"b", operand_text(node.right, max_precedence)}});
        case Op::chance: return localizer_("formula_chance", {{"b", operand_text(node.right, max_precedence)}});
        default: break;
        }
        const std::string a = operand_text(node.left, precedence);
        const std::string b = operand_text(node.right, precedence + 1);
        const std::string_view name = infix != content::infix_operators.end() ? infix->name
                                      : node.op == Op::min                    ? "min"
                                                                              : "max";
        const std::string text = localizer_(fmt::format("formula_{}", name), {{"a", a}, {"b", b}});
        return precedence > 0 && precedence < min_precedence ? "(" + text + ")" : text;
    }

    /// Describes a list of effects. Returns an empty string if none of the effects has a description.
    [[nodiscard]] std::string effects_text(const std::vector<Effect>& effects) const {
        std::vector<std::string> parts;
        for (const Effect& effect : effects) {
            const BehaviourTextBuilder inner{localizer_, effect.radius > 0 ? localizer_("aim_each") : other_name_};
            std::string text =
                std::visit([&](const auto& action) { return inner.effect_text(action); }, effect.action);
            if (text.empty()) {
                continue;
            }
            if (effect.radius > 0) {
                const bool elsewhere = effect.to != FormulaSubject::self && !effect.is_directional();
                text =
                    localizer_(text_key_for("shape", effect.shape), {{"effect", text}, {"radius", effect.radius}});
                text = elsewhere ? localizer_("effect_about", {{"effect", text}, {"whom", subject_text(effect.to)}})
                                 : text;
            } else if (effect.to == FormulaSubject::other || effect.to == FormulaSubject::player) {
                text = localizer_("effect_to", {{"effect", text}, {"whom", subject_text(effect.to)}});
            }
            parts.push_back(inner.with_condition(text, "effect_if", effect.condition));
        }
        return localizer_.join(parts);
    }

    [[nodiscard]] std::string with_condition(const std::string& text, std::string_view key,
                                             const Formula& condition) const {
        const bool hidden = std::ranges::any_of(condition.nodes, [&](const Formula::FormulaNode& node) {
            return node.op == Formula::FormulaOperator::variable && node.variable == FormulaVariable::counter &&
                   catalog_[Ref<CounterDefinition>{node.number}].name.empty();
        });
        return condition.is_always()
                   ? text
                   : localizer_(hidden ? "at_times" : key,
                                {{"text", text}, {"condition", formula_text(localizer_, condition, other_name_)}});
    }

private:
    static constexpr int max_precedence = 9;

    [[nodiscard]] std::string subject_text(FormulaSubject subject) const {
        return subject == FormulaSubject::other ? other_name_ : localizer_(text_key_for("aim", subject));
    }

    [[nodiscard]] std::string fact_text(const Formula::FormulaNode& node, std::string_view prefix) const {
        std::string word = localizer_.tag_name(node.word);
        if (node.variable == FormulaVariable::counter) {
            const Ref<CounterDefinition> counter{node.number};
            word = catalog_[counter].name.empty() ? std::string{short_name(catalog_.id(counter))}
                                                  : catalog_[counter].name;
        } else if (node.variable == FormulaVariable::on) {
            word = node.number >= 0 ? catalog_[Ref<Terrain>{node.number}].name : localizer_("something");
        }
        const Ref<Prototype> named =
            node.variable == FormulaVariable::has ? catalog_.all<Prototype>().find(node.word) : Ref<Prototype>{};
        const bool is_status = named && catalog_[named].find<StatusEffect>();
        const std::string text = localizer_(fmt::format("{}{}", prefix,
                                                        node.variable == FormulaVariable::counter ? "counter"
                                                        : is_status                               ? "suffers"
                                                                    : content::variable_keyword(node.variable)),
                                            {{"word", word}, {"cells", node.number}});
        // Add the entity that the variable is about, unless it is obvious. The wording differs between a number
        // ("health of X") and a true-or-false state ("X is in light").
        const bool omit_subject =
            node.subject == FormulaSubject::self || node.subject == FormulaSubject::this_ ||
            (node.variable == FormulaVariable::distance && node.subject == FormulaSubject::other);
        const bool is_you = subject_text(node.subject) == subject_text(FormulaSubject::player);
        return omit_subject ? text
                            : localizer_(fmt::format("fact_{}{}", is_quantity(node.variable) ? "of" : "about",
                                                     is_you ? "_you" : ""),
                                         {{"fact", text}, {"whom", subject_text(node.subject)}});
    }

    /// Describes an effect with the localized text `effect_NAME`, or `effect_NAME_SUFFIX` if a suffix is given.
    /// Returns an empty string if that text does not exist.
    template <class SpecificEffect>
    [[nodiscard]] std::string effect_line(const SpecificEffect& action, std::string_view suffix = {}) const {
        const std::string key =
            fmt::format("effect_{}{}{}", SpecificEffect::about.name, suffix.empty() ? "" : "_", suffix);
        return localizer_.has_text(key) ? localizer_(key, placeholder_values_of(localizer_, action, other_name_))
                                        : "";
    }

    [[nodiscard]] std::string effect_text(const auto& action) const { return effect_line(action); }
    [[nodiscard]] std::string effect_text(const effect::Damage& damage) const {
        return effect_line(damage, damage.type.empty() ? "" : "typed");
    }
    [[nodiscard]] std::string effect_text(const effect::SetMood& set_mood) const {
        return effect_line(set_mood, name_of(set_mood.mood));
    }
    [[nodiscard]] std::string effect_text(const effect::SwitchLight& switch_light) const {
        return effect_line(switch_light, !switch_light.lit ? "" : *switch_light.lit ? "on" : "off");
    }
    [[nodiscard]] std::string effect_text(const effect::SetTerrain& set_terrain) const {
        return effect_line(set_terrain, set_terrain.from ? "from" : "");
    }
    [[nodiscard]] std::string effect_text(const effect::Ignite& ignite) const {
        return effect_line(ignite, ignite.needs_fuel ? "fuel" : "");
    }
    [[nodiscard]] std::string effect_text(const effect::Push& push) const {
        return push.distance.constant < 0 ? effect_line(effect::Push{Formula{-push.distance.constant}}, "pull")
                                          : effect_line(push);
    }
    [[nodiscard]] std::string effect_text(const effect::SetOrAddToCounter& change) const {
        return catalog_[change.counter].name.empty() ? ""
                                                     : effect_line(change, change.set                ? "set"
                                                                           : change.add.constant < 0 ? "less"
                                                                                                     : "");
    }
    [[nodiscard]] std::string effect_text(const effect::Spawn& spawn) const {
        const std::string spawn_text =
            effect_line(spawn, spawn.count.constant == 1 && spawn.count.nodes.empty() ? "" : "many");
        return spawn.health ? localizer_("effect_spawn_wounded",
                                         {{"effect", spawn_text},
                                          {"health", formula_text(localizer_, *spawn.health, other_name_)}})
                            : spawn_text;
    }

    const Localizer& localizer_;
    const Catalog& catalog_;
    std::string other_name_;
};

} // namespace

std::string range_text(const Localizer& localizer, IntRange span) {
    return span.min == span.max ? std::to_string(span.min)
                                : localizer("span", {{"min", span.min}, {"max", span.max}});
}

std::string formula_text(const Localizer& localizer, const Formula& formula, const std::string& other_name) {
    const std::optional<IntRange> span = formula.range();
    return span ? range_text(localizer, *span)
                : BehaviourTextBuilder{localizer, other_name}.node_text(formula,
                                                                        static_cast<int>(formula.nodes.size()) - 1);
}

std::string trigger_text(const Localizer& localizer, const Trigger& trigger, const Prototype* owner) {
    const bool is_status_gain =
        owner != nullptr && owner->find<StatusEffect>() && trigger.when == TriggerType::gain;
    const bool is_activation = owner != nullptr && owner->is_fixture() && trigger.when == TriggerType::use;
    const std::string other_key = is_activation ? "aim_player" : text_key_for("other", trigger.when);
    const BehaviourTextBuilder builder{localizer,
                                       localizer(localizer.has_text(other_key) ? other_key : "aim_other")};
    const std::string effects = trigger.secret ? "" : builder.effects_text(trigger.effects);
    const std::string when = localizer(is_activation    ? "when_worked"
                                       : is_status_gain ? "when_afflicted"
                                                        : text_key_for("when", trigger.when));
    return effects.empty()
               ? ""
               : localizer("trigger", {{"when", builder.with_condition(when, "trigger_if", trigger.condition)},
                                       {"effects", effects}});
}

std::string ai_rule_text(const Localizer& localizer, const AiRule& rule) {
    const BehaviourTextBuilder builder{localizer, rule.act == AiAction::visit ? localizer.tag_name(rule.tag.word)
                                                                              : localizer("aim_player")};
    const std::string effects = builder.effects_text(rule.effects);
    std::vector<std::string> parts{localizer(text_key_for("act", rule.act),
                                             {{"range", rule.range}, {"tag", localizer.tag_name(rule.tag.word)}})};
    std::vector<std::string> moods;
    moods.reserve(rule.moods.size());
    for (const MonsterMood mood : rule.moods) {
        moods.push_back(localizer(text_key_for("mood", mood)));
    }
    if (!moods.empty()) {
        parts.push_back(localizer("urge_while", {{"moods", localizer.join(moods)}}));
    }
    if (rule.windup) {
        parts.push_back(localizer("attack_windup"));
    }
    if (rule.cooldown > 0) {
        parts.push_back(localizer("urge_cooldown", {{"turns", rule.cooldown}}));
    }
    const std::string when = builder.with_condition(localizer.join(parts), "trigger_if", rule.condition);
    return !effects.empty()       ? localizer("trigger", {{"when", when}, {"effects", effects}})
           : rule.effects.empty() ? localizer("sentence", {{"text", when}})
                                  : "";
}

} // namespace game::messages
