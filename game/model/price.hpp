#pragma once

#include "game/model/counter.hpp"
#include "game/model/formula.hpp"

namespace game {

/// Something that a price can be paid in: a counter, the lantern's oil, health, or carried items.
struct Currency {
    static constexpr std::string_view oil = "oil";
    static constexpr std::string_view health = "health";

    Ref<CounterDefinition> counter{};
    /// If there is no counter: `oil`, `health`, or the tag or name of the items.
    std::string word{};

    auto operator<=>(const Currency&) const = default;
};

/// The amount of each currency that a trigger or a menu option costs. Mods write it as `{ gold = 10, herb = 2 }`.
using Price = std::map<Currency, Formula>;

/// One part of a price, after its formula has been evaluated. The payer receives a negative amount.
struct PricePart {
    Currency currency;
    int amount = 0;

    bool operator==(const PricePart&) const = default;
};

} // namespace game
