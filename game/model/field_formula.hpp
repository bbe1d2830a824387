#pragma once

// A mod may write a formula for almost any number of a component, as in `stats = { armor = "this.plus" }`. The
// component still holds a plain number, which rules/effects/formula_fields.hpp keeps up to date. So the rules that
// read components need not know about formulas, and an entity without formulas costs nothing extra.

#include "game/model/moddable_components.hpp"

namespace game {

/// The variables whose values come from the level's lighting.
inline constexpr std::array light_variables{
    FormulaVariable::lit,     FormulaVariable::shining,  FormulaVariable::rayed,     FormulaVariable::engulfed,
    FormulaVariable::lamplit, FormulaVariable::in_sight, FormulaVariable::dark_stage};

/// True if a mod may write a formula for this field of a component. The user interfaces read the other numbers from
/// the prototype, so those must be the same for every entity.
template <class Component, class Member>
constexpr bool takes_formula(const ecs::Field& field) {
    constexpr bool is_number = std::is_same_v<Member, int> || std::is_same_v<Member, Dice>;
    constexpr bool is_component = std::is_base_of_v<OptionalComponent<Component>, ModComponents>;
    return is_number && is_component && field.name != "range" && !std::is_same_v<Component, Large> &&
           !std::is_same_v<Component, Beacon>;
}

/// A formula that a mod has written in place of one number of a component.
struct FieldFormula {
    /// The names of the component and of its field, such as "stats" and "armor".
    std::string_view component;
    std::string_view field;
    Formula formula;
    /// True if the formula is evaluated only when the entity is made: it gives a starting value, or it is random.
    bool is_rolled_once = false;
    bool reads_stats = false;
    bool reads_light = false;

    /// True if `path` names this field, as `stats.armor` does.
    [[nodiscard]] bool has_path(std::string_view path) const {
        return path.size() == component.size() + 1 + field.size() && path.starts_with(component) &&
               path.ends_with(field);
    }
    [[nodiscard]] bool is_attack_damage() const { return component == Attack::about.name && field == "damage"; }

    /// Calls `visit(number&)` with this formula's field, which is an `int` or `Dice`. `find(std::type_identity<C>)`
    /// must return a pointer to the entity's component `C`, or null.
    void visit_field(auto find, auto visit) const {
        ModComponents::each_type([&]<class Component>(std::type_identity<Component> type) {
            if constexpr (!std::is_empty_v<Component>) {
                if (auto* found = Component::about.name == component ? find(type) : nullptr) {
                    ecs::each_field(*found, [&]<class Member>(const ecs::Field& each, Member& member) {
                        if constexpr (std::is_same_v<std::remove_const_t<Member>, int> ||
                                      std::is_same_v<std::remove_const_t<Member>, Dice>) {
                            if (each.name == field) {
                                visit(member);
                            }
                        }
                    });
                }
            }
        });
    }
};

// The result of a field formula is passed around as `Dice`. A plain number is zero dice plus a bonus.

inline Dice to_formula_result(int number) {
    return {0, 0, number};
}
inline Dice to_formula_result(Dice dice) {
    return dice;
}
inline void assign_formula_result(int& field, Dice result) {
    field = result.bonus;
}
inline void assign_formula_result(Dice& field, Dice result) {
    field = result;
}

/// Returns one die, plus a bonus, that has the same lowest and highest result as a formula.
inline Dice dice_between(int one_end, int other_end) {
    const auto [min, max] = std::minmax(one_end, other_end);
    return min == max ? Dice{0, 0, min} : Dice{1, max - min + 1, min - 1};
}

} // namespace game
