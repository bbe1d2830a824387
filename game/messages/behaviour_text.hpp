#pragma once

// Generates descriptions of triggers and AI rules for the player. The text is built from the same data that the
// rules execute, so it cannot disagree with the real behaviour.

#include "game/messages/formula_text.hpp"
#include "game/messages/messages.hpp"

#include <string>
#include <vector>

namespace game::messages {

/// Describes a trigger, such as "when you use it, it heals you by 16." Returns an empty string if the trigger is
/// secret, can never run, or only shows messages. `owner` is null for a terrain's trigger.
std::string trigger_text(const Localizer& localizer, const Trigger& trigger, const Prototype* owner);

/// Describes a monster's AI rule, such as "within 5 cells of you, it makes you webbed for 3 turns."
std::string ai_rule_text(const Localizer& localizer, const AiRule& rule);

/// Names the level to which stairs or the effect `travel` lead.
std::string destination_text(const Localizer& localizer, const Destination& destination);

/// Describes one part of a price, such as "10 gold".
std::string price_part_text(const Localizer& localizer, const Currency& currency, const std::string& amount);

/// Converts the fields in a struct's `fields` list to placeholder values. Each placeholder has the name of its
/// field.
template <class T>
std::vector<PlaceholderValue> placeholder_values_of(const Localizer& localizer, const T& object,
                                                    const FormulaWording& wording) {
    std::vector<PlaceholderValue> values;
    ecs::each_field(object, [&]<class Member>(const ecs::Field& field, const Member& member) {
        if constexpr (std::is_same_v<Member, int>) {
            values.emplace_back(field.name, member);
        } else if constexpr (std::is_same_v<Member, std::string>) {
            values.emplace_back(field.name, localizer.tag_name(member));
        } else if constexpr (std::is_same_v<Member, Dice>) {
            values.emplace_back(field.name, localizer.range_text(member.range()));
        } else if constexpr (std::is_same_v<Member, IntRange>) {
            values.emplace_back(field.name, localizer.range_text(member));
        } else if constexpr (std::is_same_v<Member, Formula>) {
            values.emplace_back(field.name, wording.amount(member));
        } else if constexpr (std::is_same_v<Member, std::optional<Formula>>) {
            values.emplace_back(field.name, member ? wording.amount(*member) : "");
        } else if constexpr (std::is_same_v<Member, Selector>) {
            values.emplace_back(field.name, wording.entities(member));
        } else if constexpr (std::is_same_v<Member, std::optional<Selector>>) {
            values.emplace_back(field.name, member ? wording.entities(*member) : "");
        } else if constexpr (std::is_same_v<Member, Ref<Prototype>>) {
            values.emplace_back(field.name, member ? localizer.entity_name(member) : localizer("something"));
        } else if constexpr (std::is_same_v<Member, Ref<Terrain>> ||
                             std::is_same_v<Member, Ref<CounterDefinition>>) {
            values.emplace_back(field.name, member ? localizer.catalog()[member].name : localizer("something"));
        }
    });
    return values;
}

} // namespace game::messages
