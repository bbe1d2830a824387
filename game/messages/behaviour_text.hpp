#pragma once

// Generates descriptions of triggers, formulas and AI rules for the player. The text is built from the same data
// that the rules execute, so it cannot disagree with the real behaviour.

#include "game/messages/messages.hpp"

namespace game::messages {

/// Describes a formula as a range such as "2–8" if the range is known, or else in words, such as "health ÷ 2".
/// `other_name` is the text to show for the formula's subject `other`.
std::string formula_text(const Localizer& localizer, const Formula& formula, const std::string& other_name);
/// Describes a trigger, such as "used: heals 16, ends burning." Returns an empty string if the trigger is secret or
/// only shows messages. `owner` is null for a terrain's trigger.
std::string trigger_text(const Localizer& localizer, const Trigger& trigger, const Prototype* owner);
/// Describes a monster's AI rule, such as "within 5 cells of you, once in 12 turns: webbed for 3 turns (you)."
std::string ai_rule_text(const Localizer& localizer, const AiRule& rule);

std::string range_text(const Localizer& localizer, IntRange span);

/// Converts the fields in a struct's `fields` list to placeholder values. Each placeholder has the name of its
/// field.
template <class T>
std::vector<PlaceholderValue> placeholder_values_of(const Localizer& localizer, const T& object,
                                                    const std::string& other_name = {}) {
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
            values.emplace_back(field.name, formula_text(localizer, member, other_name));
        } else if constexpr (std::is_same_v<Member, std::optional<Formula>>) {
            values.emplace_back(field.name, member ? formula_text(localizer, *member, other_name) : "");
        } else if constexpr (std::is_same_v<Member, Ref<Prototype>> || std::is_same_v<Member, Ref<Terrain>> ||
                             std::is_same_v<Member, Ref<CounterDefinition>>) {
            values.emplace_back(field.name, member ? localizer.catalog()[member].name : localizer("something"));
        }
    });
    return values;
}

} // namespace game::messages
