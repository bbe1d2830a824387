#include "game/content/likely_mistakes.hpp"

#include <fmt/format.h>

namespace game::content {
namespace {

/// True if the entity can be in effect on a creature, and so gets that creature's events and adds to its stats.
bool can_be_active_on_creature(const Prototype& kind) {
    return kind.find<StatusEffect>() || kind.find<Boon>() || kind.find<Lens>() || kind.find<Lantern>() ||
           kind.find<Item>().value_or(Item{}).slot != EquipmentSlot::none;
}

/// Returns what an entity lacks for a type of trigger to run, or an empty string if the trigger can run.
std::string_view unmet_requirement(const Prototype& kind, TriggerType when) {
    const bool is_part = can_be_active_on_creature(kind);
    const bool is_item = kind.find<Item>().has_value();
    const bool is_status_or_boon = kind.find<StatusEffect>() || kind.find<Boon>();
    const bool can_be_player = kind.find<Actor>() && !kind.mind;
    const auto unless = [](bool is_met, std::string_view requirement) { return is_met ? "" : requirement; };
    switch (when) {
    case TriggerType::step: return unless(is_part || kind.find<Actor>(), "a creature, or something that is worn");
    case TriggerType::hit: return unless(is_part || can_be_player || kind.find<Attack>(), "an 'attack'");
    case TriggerType::ambush:
        return unless(is_part || can_be_player || (kind.find<Attack>() && !is_item),
                      "a creature with an 'attack', or something that is worn");
    case TriggerType::hurt:
    case TriggerType::death:
    case TriggerType::miss: return unless(is_part || kind.find<Health>(), "'health', or something that is worn");
    case TriggerType::notice: return unless(is_status_or_boon || kind.mind, "a monster with a 'mind'");
    case TriggerType::use: return unless(!is_status_or_boon && !kind.find<Actor>(), "an item or a fixture");
    case TriggerType::land:
    case TriggerType::stoke: return unless(is_item, "an 'item'");
    case TriggerType::gain: return unless(is_item || is_status_or_boon, "an 'item', a 'status' or a 'boon'");
    case TriggerType::expire: return unless(kind.find<Timer>() || kind.find<StatusEffect>(), "a 'timer'");
    case TriggerType::arrive:
    case TriggerType::beacon:
        return unless(is_part || can_be_player, "the player, or something that the player wears");
    case TriggerType::shine:
    case TriggerType::dazzle: return unless(kind.find<Lantern>() || kind.find<Lens>(), "a 'lantern' or a 'lens'");
    case TriggerType::turn:
    case TriggerType::kill:
    case TriggerType::enter:
    case TriggerType::touch:
    case TriggerType::burn: break;
    }
    return "";
}

/// True if `self` is always the creature that carries the entity, when this type of trigger runs.
bool self_is_bearer(const Prototype& kind, TriggerType when) {
    if (kind.find<StatusEffect>() || kind.find<Boon>()) {
        return true;
    }
    constexpr std::array also_on_the_floor{TriggerType::turn,  TriggerType::land,  TriggerType::expire,
                                           TriggerType::enter, TriggerType::touch, TriggerType::burn,
                                           TriggerType::hurt,  TriggerType::death};
    const bool is_meant_for_the_pack = when == TriggerType::turn && (can_be_active_on_creature(kind) ||
                                                                     kind.find<Item>().value_or(Item{}).lasting);
    return kind.find<Item>() && (is_meant_for_the_pack || std::ranges::count(also_on_the_floor, when) == 0);
}

/// Checks one entity definition. Each function takes a struct and the TOML that it was read from.
class LikelyMistakeFinder {
public:
    /// `creature_counters` has each counter that some creature's definition lists.
    LikelyMistakeFinder(LoadedContent& content, const ContentDefinition& definition,
                        const std::set<Ref<CounterDefinition>>& creature_counters)
        : catalog_{content.catalog}, problems_{content.problems}, value_{definition.value},
          kind_{catalog_[Ref<Prototype>{definition.catalog_index}]}, creature_counters_{creature_counters} {}

    void check() {
        if (kind_.find<Item>() && !can_be_active_on_creature(kind_)) {
            for (const std::string_view key : {"stats", "ward"}) {
                if (const TomlValue* unused = value_.find(key)) {
                    warn(
                        *unused,
                        fmt::format("'{}' does nothing on an item that cannot be worn; give 'item' a 'slot'", key));
                }
            }
        }
        for (std::size_t n = 0; n < kind_.on.size(); ++n) {
            check_trigger(kind_.on[n], value_["on"][n]);
        }
        if (kind_.mind) {
            check_urges(kind_.mind->instincts, value_["mind"]["instincts"]);
            check_urges(kind_.mind->habits, value_["mind"]["habits"]);
        }
    }

private:
    /// A line that is inherited from a mod that the user did not select gets no warning, because they cannot edit
    /// it.
    void warn(const TomlValue& value, std::string message) {
        if (value.origin.source != nullptr && value.origin.source->mod->is_requested) {
            problems_.add_warning(value.origin, std::move(message));
        }
    }

    void check_trigger(const Trigger& trigger, const TomlValue& value) {
        if (const std::string_view requirement = unmet_requirement(kind_, trigger.when); !requirement.empty()) {
            warn(value["when"], fmt::format("this trigger can never run on '{}': '{}' needs {}", kind_.key,
                                            name_of(trigger.when), requirement));
        }
        // An item that gives light, has a timer or looks for the player may be meant to act on the floor.
        const bool looks_for_player =
            std::ranges::any_of(trigger.condition.nodes, [](const Formula::FormulaNode& node) {
                return node.subject == FormulaSubject::player || node.variable == FormulaVariable::near;
            });
        if (trigger.when == TriggerType::turn && kind_.find<Item>() && !self_is_bearer(kind_, trigger.when) &&
            !kind_.find<Light>() && !kind_.find<Timer>() && !kind_.hazard && !looks_for_player) {
            warn(value["when"],
                 "'turn' does not run while this item is in the pack; give 'item' a 'slot', or lasting = true");
        }
        const bool is_carried = self_is_bearer(kind_, trigger.when);
        check_formula(trigger.condition, value["if"], is_carried);
        check_effects(trigger.effects, value["do"], is_carried);
    }

    void check_urges(const std::vector<AiRule>& rules, const TomlValue& value) {
        for (std::size_t n = 0; n < rules.size(); ++n) {
            const AiRule& rule = rules[n];
            check_formula(rule.condition, value[n]["if"], false);
            check_effects(rule.effects, value[n]["do"], false);
            const bool is_always_chosen = (rule.act == AiAction::hold || rule.act == AiAction::perform) &&
                                          rule.condition.is_always() && rule.moods.empty() && rule.cooldown == 0;
            if (is_always_chosen && n + 1 < rules.size()) {
                warn(
                    value[n + 1],
                    fmt::format("this urge is never reached: the '{}' before it has no 'if', 'while' or 'cooldown'",
                                name_of(rule.act)));
            }
        }
    }

    /// `is_carried` is true if `self` in these effects is the creature that carries the entity.
    void check_effects(const std::vector<Effect>& effects, const TomlValue& value, bool is_carried) {
        for (std::size_t n = 0; n < effects.size(); ++n) {
            const Effect& effect = effects[n];
            check_formula(effect.condition, value[n]["if"], is_carried);
            const auto check_field = [&]<class Member>(const ecs::Field& field, const Member& member) {
                if constexpr (std::is_same_v<Member, Formula> || std::is_same_v<Member, std::optional<Formula>>) {
                    check_formula(std::optional<Formula>{member}.value_or(always), value[n][field.name],
                                  is_carried);
                }
            };
            std::visit([&](const auto& action) { ecs::each_field(action, check_field); }, effect.action);
            if (effect.radius == 0) {
                check_target(effect, value[n], is_carried);
            }
        }
    }

    void check_target(const Effect& effect, const TomlValue& value, bool is_carried) {
        const bool targets_bearer = is_carried && effect.to == FormulaSubject::self;
        if (const auto* change = std::get_if<effect::SetOrAddToCounter>(&effect.action);
            change != nullptr && targets_bearer && is_own_counter(change->counter)) {
            warn(value["counter"],
                 fmt::format(
                     "this changes the counter of the creature that has '{}'; to change its own, add to = \"this\"",
                     kind_.key));
        }
        // Only the player can carry an item or have a boon.
        const bool targets_player =
            effect.to == FormulaSubject::player || (targets_bearer && !kind_.find<StatusEffect>());
        if (targets_player && (std::holds_alternative<effect::Transform>(effect.action) ||
                               std::holds_alternative<effect::RemoveEntity>(effect.action))) {
            warn(value["effect"],
                 fmt::format("'{}' does nothing to the player; for the item itself, add to = \"this\"",
                             value["effect"].text()));
        }
    }

    void check_formula(const Formula& formula, const TomlValue& value, bool is_carried) {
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
            } else if (node.op == Operator::chance && right > 100) {
                warn(value, "'chance' takes a percentage, so this is always true");
            } else if (node.op == Operator::variable && node.variable == FormulaVariable::counter && is_carried &&
                       node.subject == FormulaSubject::self &&
                       is_own_counter(Ref<CounterDefinition>{node.number})) {
                warn(value,
                     fmt::format(
                         "'{0}' here is the counter of the creature that has '{1}'; for its own, write this.{0}",
                         short_name(catalog_.id(Ref<CounterDefinition>{node.number})), kind_.key));
            }
        }
    }

    /// True if this entity has the counter, and no creature does.
    [[nodiscard]] bool is_own_counter(Ref<CounterDefinition> counter) const {
        return kind_.counters.contains(counter) && !creature_counters_.contains(counter);
    }

    const Catalog& catalog_;
    ModLoadProblems& problems_;
    const TomlValue& value_;
    const Prototype& kind_;
    const std::set<Ref<CounterDefinition>>& creature_counters_;
};

} // namespace

void warn_about_likely_mistakes(LoadedContent& content) {
    std::set<Ref<CounterDefinition>> creature_counters;
    for (const Ref<Prototype> kind : content.catalog.all<Prototype>().refs()) {
        for (const auto& [counter, start] : content.catalog[kind].counters) {
            if (content.catalog[kind].find<Actor>()) {
                creature_counters.insert(counter);
            }
        }
    }
    for (const ContentDefinition& definition : content.definitions.of_kind(Prototype::about.name)) {
        if (definition.catalog_index >= 0) {
            LikelyMistakeFinder{content, definition, creature_counters}.check();
        }
    }
}

} // namespace game::content
