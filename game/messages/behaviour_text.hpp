#pragma once

// Behaviour, in words. They are made from the same triggers, formulas and effects that the rules act
// on, so they cannot say that a thing does what it does not.

#include "game/messages/messages.hpp"

namespace game::messages {

/// "2–8", or "the harm done ÷ 2". `other` is what other is called.
std::string formula_text(const Localizer& localizer, const Formula& formula, const std::string& other);
/// "Used: heals 16, ends burning." Nothing if it is secret, or only says things. Terrain has no owner.
std::string trigger_text(const Localizer& localizer, const Trigger& trigger, const Prototype* owner);
/// "Every 12 turns, within 5 cells of you: webbed for 3 turns (you)."
std::string ai_rule_text(const Localizer& localizer, const AiRule& rule);

std::string range_text(const Localizer& localizer, IntRange span);

/// A described struct's fields, as placeholders of the same names.
template <class T>
std::vector<PlaceholderValue> placeholder_values_of(const Localizer& localizer, const T& object,
                                                    const std::string& other = {}) {
    std::vector<PlaceholderValue> values;
    ecs::each_field(object, [&]<class Member>(const ecs::Field& field, const Member& member) {
        if constexpr (std::is_same_v<Member, int>) {
            values.emplace_back(field.name, member);
        } else if constexpr (std::is_same_v<Member, std::string>) {
            values.emplace_back(field.name, localizer.tag_name(member));
        } else if constexpr (std::is_same_v<Member, Dice>) {
            values.emplace_back(field.name, range_text(localizer, member.range()));
        } else if constexpr (std::is_same_v<Member, IntRange>) {
            values.emplace_back(field.name, range_text(localizer, member));
        } else if constexpr (std::is_same_v<Member, Formula>) {
            values.emplace_back(field.name, formula_text(localizer, member, other));
        } else if constexpr (std::is_same_v<Member, std::optional<Formula>>) {
            values.emplace_back(field.name, member ? formula_text(localizer, *member, other) : "");
        } else if constexpr (std::is_same_v<Member, Ref<Prototype>> || std::is_same_v<Member, Ref<Terrain>> ||
                             std::is_same_v<Member, Ref<CounterDefinition>>) {
            values.emplace_back(field.name, member ? localizer.catalog()[member].name : localizer("something"));
        }
    });
    return values;
}

} // namespace game::messages
