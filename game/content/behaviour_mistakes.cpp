#include "game/content/behaviour_mistakes.hpp"

#include "game/content/formula_mistakes.hpp"

#include <fmt/format.h>

namespace game::content {

namespace {

/// True if `self` is always the creature that carries the entity, when this type of trigger runs.
bool self_is_bearer(const Prototype& kind, TriggerType when) {
    if (kind.is_intangible()) {
        return when != TriggerType::made;
    }
    constexpr std::array also_on_the_floor{TriggerType::turn,  TriggerType::land,  TriggerType::expire,
                                           TriggerType::enter, TriggerType::touch, TriggerType::burn,
                                           TriggerType::made,  TriggerType::harm,  TriggerType::hurt,
                                           TriggerType::death, TriggerType::dying, TriggerType::targeted};
    const bool is_meant_for_the_pack = when == TriggerType::turn && (kind.can_be_active_on_creature() ||
                                                                     kind.find<Item>().value_or(Item{}).lasting);
    return kind.find<Item>() && (is_meant_for_the_pack || std::ranges::count(also_on_the_floor, when) == 0);
}

bool creates(const Effect& effect) {
    return effect.is_any_of<effect::Spawn, effect::Give, effect::Transform>();
}

bool is_about_damage(TriggerType when) {
    using enum TriggerType;
    return std::ranges::count(std::array{hit, ambush, kill, hurt, death, harm, inflict, dying}, when) > 0;
}

class BehaviourMistakeFinder : MistakeReporter {
public:
    BehaviourMistakeFinder(const MistakeReporter& reporter, const BehaviourInMod& behaviour)
        : MistakeReporter{reporter}, behaviour_{behaviour} {}

    void check() {
        if (behaviour_.trigger != nullptr && behaviour_.owner != nullptr) {
            check_trigger(*behaviour_.trigger, *behaviour_.owner, behaviour_.value);
        } else if (behaviour_.trigger != nullptr && behaviour_.definition.kind != Terrain::about.name) {
            check_whole_game_trigger(*behaviour_.trigger, behaviour_.value);
        } else if (behaviour_.option != nullptr) {
            check_option(*behaviour_.option, behaviour_.value);
        }
        for (const auto& [currency, amount] : behaviour_.price()) {
            if (!currency.counter && currency.word != Currency::oil && currency.word != Currency::health) {
                check_word(currency.word, behaviour_.value["price"], can_be_in_pack,
                           "in a pack, so this price can never be paid");
            }
        }
        each_formula(behaviour_, [&](const Formula& formula, const TomlValue& value) {
            warn_about_formula(*this, formula, value, is_carried_ ? owner_ : nullptr);
            check_scope(formula, value);
        });
        for (std::size_t n = 0; n < behaviour_.effects.size(); ++n) {
            const Effect& effect = behaviour_.effects[n];
            const TomlValue& value = behaviour_.value["do"][n];
            if (const auto* change = std::get_if<effect::SetTerrain>(&effect.action);
                change != nullptr && effect.shape == EffectAreaShape::line && !effect.through &&
                (change->dig || (change->from && catalog_[change->from].solid))) {
                warn(value["shape"],
                     "a line ends before the first wall, so this changes nothing; add through = true");
            }
            if (effect.radius == 0) {
                check_target(effect, value);
                check_moment(n, value);
                std::visit([&](const auto& action) { check_action(action, effect, value); }, effect.action);
            }
        }
    }

private:
    void check_trigger(const Trigger& trigger, const Prototype& kind, const TomlValue& value) {
        if (const std::string_view requirement = kind.unmet_requirement(trigger.when); !requirement.empty()) {
            warn(value["when"], fmt::format("this trigger can never run on '{}': '{}' needs {}", kind.key,
                                            name_of(trigger.when), requirement));
        }
        if (trigger.when == TriggerType::talk && kind.mind && kind.mind->harmless.nodes.empty() &&
            kind.mind->harmless.constant == 0 && !use_.made_allies.contains(&kind)) {
            warn(value["when"],
                 "the player attacks this monster instead of talking to it; write harmless = true in its 'mind'");
        }
        // An item that gives light, has a timer or looks for the player may be meant to act on the floor.
        const bool looks_for_player = trigger.condition.any_node([](const Formula::FormulaNode& node) {
            return node.subject.start == FormulaSubject::player || node.subject.has_step(SelectorStepType::near) ||
                   node.subject.has_step(SelectorStepType::here);
        });
        if (trigger.when == TriggerType::turn && kind.find<Item>() && !self_is_bearer(kind, trigger.when) &&
            !kind.find<Light>() && !kind.find<Timer>() && !kind.hazard && !looks_for_player) {
            warn(value["when"],
                 "'turn' does not run while this item is in the pack; give 'item' a 'slot', or lasting = true");
        }
    }

    void check_whole_game_trigger(const Trigger& trigger, const TomlValue& value) {
        for (const Formula::FormulaNode& node : trigger.condition.nodes) {
            const auto is_player = [&](Ref<PlayerClass> each) {
                return catalog_[catalog_[each].body].is(node.word);
            };
            if (trigger.when == TriggerType::turn && node.op == Formula::FormulaOperator::variable &&
                node.variable == FormulaVariable::is && node.subject == FormulaSubject::self &&
                std::ranges::none_of(catalog_.all<PlayerClass>().refs(), is_player)) {
                warn(value["if"],
                     fmt::format(
                         "for the whole game, 'turn' runs only for the player; give the effects to = \"all({})\"",
                         node.word));
            }
        }
    }

    void check_option(const MenuOption& option, const TomlValue& value) {
        if (value.find("weight") != nullptr && !use_.picked_menus.contains(menu())) {
            warn(value["weight"], "'weight' matters only to the effect 'pick', and nothing picks from this menu");
        }
        const auto leads_on = &Effect::is_any_of<effect::Ask, effect::PickOption>;
        if (option.lists_entities() && !(option.effects.empty() && option.price.empty()) &&
            std::ranges::none_of(option.effects, leads_on) && !effects_name(behaviour_, FormulaSubject::chosen)) {
            warn(value[option.table ? "table" : "from"],
                 "no effect of this option names 'chosen', so it does not matter what the player chooses; to give "
                 "it, write { effect = \"move\", to = \"chosen\", into = \"player\" }");
        }
        if (option.from && option.from->start == FormulaSubject::self && !option.from->steps.empty() &&
            option.from->steps.front().type <= SelectorStepType::has && is_self_a_fixture() &&
            std::ranges::none_of(owner_->on,
                                 [](const Trigger& trigger) { return trigger.when != TriggerType::use; }) &&
            !use_.menus_that_fill_self.contains(menu())) {
            warn(value["from"],
                 fmt::format(
                     "'self' is the {} here, which holds nothing; for the player's items, start with 'player.'",
                     owner_->key));
        }
    }

    void check_target(const Effect& effect, const TomlValue& value) {
        const bool targets_bearer = is_carried_ && effect.to == FormulaSubject::self;
        if (const auto* change = std::get_if<effect::SetOrAddToCounter>(&effect.action);
            change != nullptr && targets_bearer && is_own_counter(*owner_, change->counter)) {
            warn(value["counter"],
                 fmt::format(
                     "this changes the counter of the creature that has '{}'; to change its own, add to = \"this\"",
                     owner_->key));
        }
        // A status can be on any creature. Anything else that is carried is almost always the player's.
        const bool targets_player =
            effect.to == FormulaSubject::player || (targets_bearer && !owner_->find<StatusEffect>());
        const auto* transform = std::get_if<effect::Transform>(&effect.action);
        if (targets_player &&
            (effect.is_any_of<effect::RemoveEntity, effect::Consume>() ||
             (transform != nullptr && transform->entity && !catalog_[transform->entity].find<Actor>()))) {
            warn(value["effect"],
                 fmt::format("'{}' does nothing to the player{}; for the item itself, add to = \"this\"",
                             value["effect"].text(),
                             transform != nullptr ? " unless the new entity is a creature" : ""));
        }
        if (targets_player && transform != nullptr && transform->entity && catalog_[transform->entity].size() > 1) {
            warn(value["entity"], "the player cannot become a 'large' creature");
        }
        if (effect.to == FormulaSubject::self && is_self_a_fixture() &&
            effect.is_any_of<effect::Heal, effect::Damage, effect::RaiseMaxHealth, effect::ApplyStatus,
                             effect::CureStatus, effect::SetMood>()) {
            warn(value["effect"],
                 fmt::format("this does nothing to the {} itself; add to = \"player\"", owner_->key));
        }
        const auto* move = std::get_if<effect::Relocate>(&effect.action);
        if (move != nullptr && move->into && (effect.to == FormulaSubject::player || targets_bearer)) {
            warn(value["effect"], "'to' names what is moved, and a creature does not go into a pack; write for "
                                  "example to = \"carried.random\"");
        }
        if (effect.is_any_of<effect::MakeAttack>() && effect.to == FormulaSubject::self) {
            warn(value["effect"], "a creature does not attack itself; name the victim, as in to = \"other\"");
        }
    }

    /// Warns about an effect that needs something that is not there when it runs.
    void check_moment(std::size_t index, const TomlValue& value) {
        const Effect& effect = behaviour_.effects[index];
        const std::span earlier = std::span{behaviour_.effects}.first(index);
        if (effect.to.start == FormulaSubject::new_ && std::ranges::none_of(earlier, creates) &&
            std::ranges::any_of(behaviour_.effects, creates)) {
            warn(value["to"], "'new' is nothing yet; put this effect after the one that creates");
        }
        if (const auto* transform = std::get_if<effect::Transform>(&effect.action);
            transform != nullptr && transform->while_status && owner_ != &catalog_[transform->while_status] &&
            behaviour_.condition.is_always() && effect.condition.is_always() &&
            std::ranges::none_of(earlier, &Effect::is_any_of<effect::ApplyStatus, effect::Give>)) {
            warn(value["while"],
                 "the target does not change unless it has this status; give the status in an earlier effect");
        }
        if (is_in(TriggerType::hit) && effect.is_any_of<effect::MakeAttack>() && behaviour_.condition.is_always() &&
            effect.condition.is_always() && behaviour_.price().empty()) {
            warn(value["effect"],
                 "each hit makes another attack, until one misses; for one more attack, use the trigger 'attack'");
        }
        if (is_in(TriggerType::death) && effect.is_any_of<effect::Heal>() && effect.to == FormulaSubject::self) {
            warn(value["effect"],
                 "the creature is already dead here; to save it, use the trigger 'dying' with the effect 'cancel'");
        }
        const auto* move = std::get_if<effect::Relocate>(&effect.action);
        if (move != nullptr && move->into == FormulaSubject::this_ && owner_ != nullptr &&
            (owner_->is_intangible() || owner_->find<Item>().value_or(Item{}).stacks) &&
            (effect.to == FormulaSubject::chosen || effect.to.has_step(SelectorStepType::carried))) {
            warn(value["into"], "only a creature, a fixture, or an item that does not stack can hold items");
        }
    }

    void check_action(const effect::Give& give, const Effect& effect, const TomlValue& value) {
        const bool is_for_monster = owner_ != nullptr && owner_->mind && (give.equip || is_in(TriggerType::made));
        if (value.find("into") == nullptr && effect.to != FormulaSubject::player &&
            (is_for_monster ||
             (value.find("to") != nullptr && !(is_carried_ && effect.to == FormulaSubject::self)))) {
            warn(value[value.find("to") != nullptr ? "to" : "effect"],
                 "'give' gives to the player, whatever its target is; for another holder, use 'into'");
        }
        if (give.entity && give.equip && !catalog_[give.entity].is_equipment()) {
            warn(value["equip"],
                 fmt::format("'{}' has no 'slot', so it cannot be equipped", catalog_[give.entity].key));
        }
        check_stuck(give.entity, give.into, value);
    }

    void check_action(const effect::ApplyStatus& apply, const Effect& effect, const TomlValue& value) {
        check_stuck(apply.status, effect.to, value);
    }

    void check_action(const effect::Consume& /*consume*/, const Effect& effect, const TomlValue& value) {
        if (!effect.to.steps.empty()) {
            check_word(
                effect.to.steps.back().word, value["to"],
                [](const Prototype& kind) { return kind.find<Item>().has_value(); },
                "an item; to remove anything else, use 'vanish'");
        }
    }

    void check_action(const effect::Travel& travel, const Effect& /*effect*/, const TomlValue& value) {
        check_destination(travel, value);
    }

    void check_action(const auto& /*action*/, const Effect& /*effect*/, const TomlValue& /*value*/) {}

    void check_stuck(Ref<Prototype> status, const Selector& holder, const TomlValue& value) {
        if (status && catalog_[status].is_intangible() &&
            catalog_[status].find<Stats>().value_or(Stats{}).stuck > 0 &&
            (holder == FormulaSubject::player || (is_carried_ && holder == FormulaSubject::self))) {
            warn(value["effect"],
                 "the stat 'stuck' works only on an item; give the status to one, such as \"wielded\"");
        }
    }

    /// Warns about words that have no value in this sort of behaviour.
    void check_scope(const Formula& formula, const TomlValue& value) {
        const auto starts_at = [&](FormulaSubject start) {
            return std::ranges::any_of(
                formula.nodes, [&](const Formula::FormulaNode& node) { return node.subject.start == start; });
        };

        const bool is_about_action = is_in(TriggerType::try_) || is_in(TriggerType::targeted);
        if (formula.reads(FormulaVariable::doing) && !is_about_action) {
            warn(value, "'doing' is always false here; it is for the triggers 'try' and 'targeted'");
        }
        if (starts_at(FormulaSubject::chosen) && behaviour_.option == nullptr && !is_about_action) {
            warn(value,
                 "'chosen' is nothing here; it exists only in the options of a menu, and in 'try' and 'targeted'");
        }
        if (starts_at(FormulaSubject::it) && &formula == &behaviour_.condition) {
            warn(value, behaviour_.option != nullptr
                            ? "'it' is nothing here; the entity of a menu option is 'chosen'"
                            : "'it' is nothing here; it exists only in effects, and in 'where', 'best' and 'sum'");
        }
        if (starts_at(FormulaSubject::new_) && std::ranges::none_of(behaviour_.effects, creates)) {
            warn(value, "'new' is nothing here: no effect in this list creates anything");
        }
        if (behaviour_.option != nullptr && formula.reads(FormulaVariable::amount) &&
            !use_.menus_with_amount.contains(menu())) {
            warn(value, "'amount' is always 0 in this menu; pass it with the key 'amount' of 'ask'");
        }
        if (behaviour_.trigger != nullptr && !is_about_damage(behaviour_.trigger->when)) {
            using enum FormulaVariable;
            for (const FormulaVariable fact : {amount, blow, by, thrown, ambushed, lunging}) {
                const bool is_known =
                    (fact == by && is_about_action) ||
                    (behaviour_.trigger->when == TriggerType::collide && (fact == by || fact == amount));
                if (formula.reads(fact) && !is_known) {
                    warn(value, fmt::format("'{}' is always 0 in '{}', which is not a trigger about damage",
                                            name_of(fact).substr(0, name_of(fact).find('(')),
                                            name_of(behaviour_.trigger->when)));
                }
            }
        }
    }

    [[nodiscard]] bool is_in(TriggerType when) const {
        return behaviour_.trigger != nullptr && behaviour_.trigger->when == when;
    }
    [[nodiscard]] Ref<Menu> menu() const { return {behaviour_.definition.catalog_index}; }
    [[nodiscard]] bool is_self_a_fixture() const {
        return owner_ != nullptr && owner_->is_fixture() && !owner_->find<Health>();
    }

    const BehaviourInMod& behaviour_;
    /// For a menu option, this is the trigger that asks for the menu, if there is only one.
    TriggerAndOwner origin_ = behaviour_.option != nullptr ? use_.only_asker_of(menu())
                                                           : TriggerAndOwner{behaviour_.trigger, behaviour_.owner};
    const Prototype* owner_ = origin_.owner;
    /// True if `self` is the creature that carries `owner_`.
    bool is_carried_ =
        origin_.trigger != nullptr && owner_ != nullptr && self_is_bearer(*owner_, origin_.trigger->when);
};

} // namespace

void warn_about_behaviour(const MistakeReporter& reporter, const BehaviourInMod& behaviour) {
    BehaviourMistakeFinder{reporter, behaviour}.check();
}

} // namespace game::content
