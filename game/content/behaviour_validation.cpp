#include "game/content/behaviour_validation.hpp"

#include "game/content/behaviour_walker.hpp"
#include "game/content/definition_error_reporter.hpp"

namespace game::content {

namespace {

/// Validates one trigger, urge or menu option. Each `check` overload takes a struct and the TOML that it was read
/// from. Unresolved references are skipped, because they have already been reported.
class BehaviourValidator : DefinitionErrorReporter {
public:
    BehaviourValidator(LoadedContent& content, const BehaviourInMod& behaviour)
        : DefinitionErrorReporter{content, behaviour.definition}, behaviour_{behaviour} {}

    void validate() {
        if (behaviour_.urge != nullptr) {
            check(*behaviour_.urge, behaviour_.value);
        }
        if (const MenuOption* option = behaviour_.option) {
            check(*option, behaviour_.value);
        }
        for (std::size_t n = 0; n < behaviour_.effects.size(); ++n) {
            check(behaviour_.effects[n], behaviour_.value["do"][n]);
        }
    }

private:
    void check(const AiRule& rule, const TomlValue& value) {
        report_if((rule.act == AiAction::visit || rule.act == AiAction::patrol) && value.find("tag") == nullptr,
                  value, "act", fmt::format("'{}' needs a 'tag' to go to", name_of(rule.act)));
        report_if(rule.windup && rule.act != AiAction::cast, value, "windup",
                  "only 'cast' has a 'windup'; for a blow, put it in 'attack'");
    }

    void check(const MenuOption& option, const TomlValue& value) {
        const bool has_table = value.find("table") != nullptr;
        report_if(has_table && value.find("from") != nullptr, value, "table",
                  "an option has either 'from' or 'table'");
        report_if(!has_table && value.find("count") != nullptr, value, "count",
                  "'count' is the number to draw from a 'table', and this option has none");
        report_if(!option.lists_entities() && option.effects.empty() && value.find("text") == nullptr &&
                      !problems_.has_errors(),
                  value, "text", "an option needs a 'text'");
    }

    void check(const Effect& effect, const TomlValue& value) {
        report_if(effect.shape != EffectAreaShape::disc && value.find("radius") == nullptr, value, "shape",
                  "a 'shape' needs a 'radius'");
        report_if(effect.radius > Effect::max_sheltered_radius &&
                      !(effect.through && effect.shape == EffectAreaShape::disc),
                  value, "radius", "a radius above 16 needs through = true, and no 'shape'");
        report_if(effect.is_directional() && (value.find("to") == nullptr || value["to"].text() == "self"), value,
                  "shape", "a line, cone or beam needs something to point at, such as to = \"other\"");
        if (behaviour_.trigger != nullptr && behaviour_.owner != nullptr &&
            effect.to.start == FormulaSubject::other) {
            check_has_other(*behaviour_.trigger, value);
        }
        std::visit([&](const auto& action) { check(action, value); }, effect.action);
    }

    /// Reports an effect that targets `other` in a trigger whose event has no second entity.
    void check_has_other(const Trigger& trigger, const TomlValue& value) {
        using enum TriggerType;
        constexpr std::array triggers_without_other{turn, gain,  expire,  arrive, stoke, start,
                                                    wait, equip, unequip, drop,   lose};
        const auto& item = behaviour_.owner->find<Item>();
        const bool has_no_target = trigger.when == use && item && item->range == 0;
        report_if(is_when_valid() &&
                      (has_no_target || std::ranges::count(triggers_without_other, trigger.when) > 0),
                  value, "to",
                  has_no_target ? fmt::format("there is no other unless the {} has a 'range'",
                                              behaviour_.owner->find<Ability>() ? "ability" : "item")
                                : "this trigger has no other; give a 'radius', or to = \"player\"");
    }

    void check(const effect::ApplyStatus& apply_status, const TomlValue& value) {
        require_component<StatusEffect>(apply_status.status, value["status"]);
    }
    void check(const effect::CureStatus& cure, const TomlValue& value) {
        require_component<StatusEffect>(cure.status, value["status"]);
    }
    void check(const effect::SetOrAddToCounter& /*change*/, const TomlValue& value) {
        require_exactly_one(value, "count", "add", "set");
    }
    void check(const effect::Relocate& /*move*/, const TomlValue& value) {
        require_exactly_one(value, "move", "into", "onto");
    }

    void check(const effect::Spawn& spawn, const TomlValue& value) {
        require_one_kind(value, "spawn");
        report_if(spawn.entity && catalog_[spawn.entity].is_intangible(), value, "entity",
                  "a status or boon cannot stand on the map; give one with the effect 'status' or 'give'");
    }

    void check(const effect::Give& give, const TomlValue& value) {
        require_one_kind(value, "give");
        report_if(give.entity && !catalog_[give.entity].find<Item>() && !catalog_[give.entity].is_intangible(),
                  value, "entity", "only an item, a boon, an ability or a status can be given");
    }

    void check(const effect::Transform& transform, const TomlValue& value) {
        require_one_kind(value, "become");
        require_component<StatusEffect>(transform.while_status, value["while"]);
        if (transform.while_status) {
            require_component<Actor>(transform.entity, value["entity"]);
        }
        const bool may_be_held = value.find("to") != nullptr && value["to"].text() != "self" &&
                                 value["to"].text() != "other" && value["to"].text() != "player";
        report_if(transform.entity && catalog_[transform.entity].is_intangible() && !may_be_held, value, "entity",
                  "a status or boon cannot stand on the map; give one with the effect 'status' or 'give'");
    }

    void check(const effect::AdjustDamage& /*adjust*/, const TomlValue& value) {
        report_if(!is_in_trigger({TriggerType::harm, TriggerType::inflict}), value, "effect",
                  "'adjust' works only in the triggers 'harm' and 'inflict', which run before the damage is dealt");
    }

    void check(const effect::Cancel& /*cancel*/, const TomlValue& value) {
        report_if(!is_in_trigger({TriggerType::try_, TriggerType::targeted, TriggerType::dying}), value, "effect",
                  "'cancel' works only in the triggers 'try', 'targeted' and 'dying'; to cancel damage, 'adjust' "
                  "it to 0");
    }

    void check(const effect::Redirect& /*redirect*/, const TomlValue& value) {
        report_if(!is_in_trigger({TriggerType::try_, TriggerType::targeted}), value, "effect",
                  "'redirect' works only in the triggers 'try' and 'targeted'");
        report_if(value.find("to") == nullptr, value, "effect",
                  "'redirect' needs the new target, as in to = \"other\"");
    }

    void check(const effect::Travel& travel, const TomlValue& value) {
        report_if(travel.back && (travel.region || travel.depth), value, "back",
                  "'back' says where to go, so give no 'region' or 'depth'");
    }

    void check(const effect::Ask& ask, const TomlValue& value) {
        const auto lacks_label = [](const MenuOption& option) { return !option.text && !option.lists_entities(); };
        report_if(ask.menu && std::ranges::any_of(catalog_[ask.menu].options, lacks_label) &&
                      !problems_.has_errors(),
                  value, "menu", "each option of a menu that is shown needs a 'text', a 'from' or a 'table'");
    }

    void check(const effect::PickOption& pick, const TomlValue& value) {
        const auto needs_player = [](const MenuOption& option) {
            return option.lists_entities() || !option.price.empty();
        };
        report_if(pick.menu && std::ranges::any_of(catalog_[pick.menu].options, needs_player), value, "menu",
                  "'pick' cannot use a menu whose options have a 'from', a 'table' or a 'price'");
    }

    void check(const auto& /*action*/, const TomlValue& /*value*/) {}

    void require_one_kind(const TomlValue& value, std::string_view effect_name) {
        if (value.find("like") == nullptr) {
            require_exactly_one(value, effect_name, "entity", "table");
        } else {
            report_if(value.find("entity") != nullptr || value.find("table") != nullptr, value, "like",
                      "give only one of 'entity', 'table' and 'like'");
        }
    }

    [[nodiscard]] bool is_in_trigger(std::initializer_list<TriggerType> types) const {
        return behaviour_.trigger != nullptr &&
               (!is_when_valid() || std::ranges::count(types, behaviour_.trigger->when) > 0);
    }

    /// False if the trigger's `when` could not be read, which has already been reported.
    [[nodiscard]] bool is_when_valid() const {
        return behaviour_.value["when"].text() == name_of(behaviour_.trigger->when);
    }

    const BehaviourInMod& behaviour_;
};

} // namespace

void validate_behaviour(LoadedContent& content) {
    each_behaviour(content, [&](const BehaviourInMod& behaviour) {
        BehaviourValidator{content, behaviour}.validate();
    });
}

} // namespace game::content
