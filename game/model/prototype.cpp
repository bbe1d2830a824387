#include "game/model/prototype.hpp"

namespace game {

bool Prototype::is_in_category(std::string_view category) const {

    const std::array<bool, categories.size()> is_in{find<Actor>().has_value(),
                                                    mind.has_value(),
                                                    find<Item>() && !find<Ability>(),
                                                    slot() == equipment_slot::weapon,
                                                    slot() == equipment_slot::armor,
                                                    slot() == equipment_slot::charm,
                                                    find<Lens>().has_value(),
                                                    find<StatusEffect>().has_value(),
                                                    find<Boon>().has_value(),
                                                    find<Ability>().has_value(),
                                                    is_fixture(),
                                                    is_trap(),
                                                    find<GasCloud>().has_value()};
    const auto index = static_cast<std::size_t>(std::ranges::find(categories, category) - categories.begin());
    return index < is_in.size() && is_in.at(index);
}

bool Prototype::can_be_active_on_creature() const {
    return find<StatusEffect>() || find<Boon>() || find<Lens>() || find<Lantern>() || is_equipment();
}

std::string_view Prototype::unmet_requirement(TriggerType when) const {
    const bool is_part = can_be_active_on_creature();
    const bool is_item = find<Item>().has_value();
    const bool is_status_or_boon = find<StatusEffect>() || find<Boon>();
    const bool can_be_player = find<Actor>() && !mind;
    const auto unless = [](bool is_met, std::string_view requirement) { return is_met ? "" : requirement; };
    switch (when) {
    case TriggerType::try_:
    case TriggerType::collide:
    case TriggerType::step: return unless(is_part || find<Actor>(), "a creature, or something that is worn");
    case TriggerType::attack:
    case TriggerType::hit: return unless(is_part || can_be_player || find<Attack>(), "an 'attack'");
    case TriggerType::ambush:
        return unless(is_part || can_be_player || (find<Attack>() && !is_item),
                      "a creature with an 'attack', or something that is worn");
    case TriggerType::targeted:
    case TriggerType::dying:
    case TriggerType::harm:
    case TriggerType::hurt:
    case TriggerType::death:
    case TriggerType::miss: return unless(is_part || find<Health>(), "'health', or something that is worn");
    case TriggerType::notice: return unless(is_status_or_boon || mind, "a monster with a 'mind'");
    case TriggerType::use:
        return unless(!is_status_or_boon && !find<Actor>(),
                      "an item, an ability or a fixture; for a creature, use 'talk'");
    case TriggerType::talk: return unless(mind || find<StatusEffect>(), "a monster with a 'mind'");
    case TriggerType::equip:
    case TriggerType::unequip:
        return unless(is_part && !find<Boon>() && !find<Lantern>(), "an 'item' with a 'slot', or a 'lens'");
    case TriggerType::drop:
    case TriggerType::land:
    case TriggerType::stoke: return unless((is_item && !find<Ability>()) || find<StatusEffect>(), "an 'item'");
    case TriggerType::gain: return unless(is_item || is_status_or_boon, "an 'item', a 'status' or a 'boon'");
    case TriggerType::lose:
        return unless(is_intangible(), "a status, a boon or an ability; for an item, use 'unequip' or 'drop'");
    case TriggerType::expire: return unless(find<Timer>() || find<StatusEffect>(), "a 'timer'");
    case TriggerType::focus:
    case TriggerType::start:
    case TriggerType::wait:
    case TriggerType::used:
    case TriggerType::arrive:
    case TriggerType::beacon:
        return unless(is_part || can_be_player, "the player, or something that the player wears");
    case TriggerType::shine:
    case TriggerType::dazzle: return unless(find<Lantern>() || find<Lens>(), "a 'lantern' or a 'lens'");
    case TriggerType::made:
    case TriggerType::inflict:
    case TriggerType::turn:
    case TriggerType::kill:
    case TriggerType::enter:
    case TriggerType::touch:
    case TriggerType::burn: break;
    }
    return "";
}

const FieldFormula* Prototype::find_formula(std::string_view component, std::string_view field) const {
    const auto found = std::ranges::find_if(
        formulas, [&](const FieldFormula& each) { return each.component == component && each.field == field; });
    return found != formulas.end() ? &*found : nullptr;
}

Prototype Prototype::with_results(std::span<const Dice> results) const {
    Prototype copy = *this;
    for (std::size_t n = 0; n < std::min(results.size(), formulas.size()); ++n) {
        formulas[n].visit_field(
            [&]<class C>(std::type_identity<C>) { return copy.find<C>() ? &*copy.find<C>() : nullptr; },
            [&](auto& field) { assign_formula_result(field, results[n]); });
    }
    return copy;
}

} // namespace game
