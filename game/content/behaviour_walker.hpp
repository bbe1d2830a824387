#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// A trigger, an urge or a menu option, with the TOML that it was read from. Exactly one of the three pointers is
/// set.
struct BehaviourInMod {
    const ContentDefinition& definition;
    const TomlValue& value;
    const Formula& condition;
    const std::vector<Effect>& effects;
    /// The entity that has the trigger or the urge, if an entity has it.
    const Prototype* owner = nullptr;
    const Trigger* trigger = nullptr;
    const AiRule* urge = nullptr;
    const MenuOption* option = nullptr;

    [[nodiscard]] const Price& price() const {
        static const Price no_price;
        return trigger != nullptr ? trigger->price : option != nullptr ? option->price : no_price;
    }
};

/// Calls `visit` for every trigger, urge and menu option in the catalog, except those of definitions that are
/// incomplete because of an error.
void each_behaviour(const LoadedContent& content, const std::function<void(const BehaviourInMod&)>& visit);

/// Calls `visit(formula, toml)` for the condition and the price of a behaviour, and for each formula and selector
/// of its effects. A selector is passed as a formula that counts what it selects.
void each_formula(const BehaviourInMod& behaviour,
                  const std::function<void(const Formula&, const TomlValue&)>& visit);

/// True if a formula or a selector of the behaviour's effects starts at this subject.
bool effects_name(const BehaviourInMod& behaviour, FormulaSubject subject);

} // namespace game::content
