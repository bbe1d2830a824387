#pragma once

// Behaviour, in words. They are made from the same triggers, formulas and effects that the rules act
// on, so they cannot say that a thing does what it does not.

#include "game/prose/prose.hpp"

namespace game::prose {

/// "2–8", or "the harm done ÷ 2". `other` is what other is called.
std::string formula_text(const Words& words, const Formula& formula, const std::string& other);
/// "Used: heals 16, ends burning." Nothing if it is secret, or only says things. Terrain has no owner.
std::string trigger_text(const Words& words, const Trigger& trigger, const Prototype* owner);
/// "Every 12 turns, within 5 cells of you: webbed for 3 turns (you)."
std::string urge_text(const Words& words, const Urge& urge);

std::string span_text(const Words& words, Span span);

/// A described struct's fields, as placeholders of the same names.
template <class T>
std::vector<Filler> fillers_of(const Words& words, const T& object, const std::string& other = {}) {
    std::vector<Filler> fillers;
    ecs::each_field(object, [&]<class Member>(const ecs::Field& field, const Member& member) {
        if constexpr (std::is_same_v<Member, int>) {
            fillers.emplace_back(field.name, member);
        } else if constexpr (std::is_same_v<Member, std::string>) {
            fillers.emplace_back(field.name, words.sort(member));
        } else if constexpr (std::is_same_v<Member, Dice>) {
            fillers.emplace_back(field.name, span_text(words, member.span()));
        } else if constexpr (std::is_same_v<Member, Span>) {
            fillers.emplace_back(field.name, span_text(words, member));
        } else if constexpr (std::is_same_v<Member, Formula>) {
            fillers.emplace_back(field.name, formula_text(words, member, other));
        } else if constexpr (std::is_same_v<Member, std::optional<Formula>>) {
            fillers.emplace_back(field.name, member ? formula_text(words, *member, other) : "");
        } else if constexpr (std::is_same_v<Member, Ref<Prototype>> || std::is_same_v<Member, Ref<Terrain>> ||
                             std::is_same_v<Member, Ref<Counter>>) {
            fillers.emplace_back(field.name, member ? words.catalog()[member].name : words("something"));
        }
    });
    return fillers;
}

} // namespace game::prose
