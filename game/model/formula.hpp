#pragma once

#include "game/model/enum_names.hpp"
#include "game/model/random.hpp"

#include <functional>
#include <optional>
#include <string>

namespace game {

/// Whom a fact is about, or an effect done to.
enum class Subject { self, other, thing, player };

constexpr auto choices(Subject /*tag*/) {
    return std::to_array<ecs::About>({
        {"self", "The thing that has the trigger, or the creature that carries that thing."},
        {"other", "Whoever else had a part in it."},
        {"this", "The thing that has the trigger, even if it is carried."},
        {"player", "The player."},
    });
}

/// What a formula can ask of the game.
enum class FormulaVariable {
    health,
    max_health,
    oil,
    lit,
    aware,
    is_player,
    present,
    shining,
    open,
    flared,
    rayed,
    asleep,
    ally,
    flying,
    wet,
    x,
    y,
    distance,
    minions,
    counter,
    is,
    has,
    on,
    near,
    count,
    depth,
    turn,
    kills,
    amount,
    blow
};

constexpr auto choices(FormulaVariable /*tag*/) {
    return std::to_array<ecs::About>({
        {"health", "Health left."},
        {"max_health", "Health when whole."},
        {"oil", "Oil in the lantern that it holds, or is."},
        {"lit", "Its cell is lit."},
        {"aware", "It is a monster that is hunting or fleeing."},
        {"is_player", "It is the player."},
        {"present", "There is such a one, and it has not left the game."},
        {"shining", "It gives light, or carries what does."},
        {"open", "It holds a lantern that is open or flared, or is one."},
        {"flared", "It holds a flared lantern, or is one."},
        {"rayed", "A ray, or the cone of a `beam` lens, falls on its cell."},
        {"asleep", "It is a monster that is asleep."},
        {"ally", "It is a monster that follows the player."},
        {"flying", "It has the stat `flight`."},
        {"wet", "Its cell is of `wet` terrain."},
        {"x", "Its column."},
        {"y", "Its row."},
        {"distance", "Its distance from self. With no prefix, that of other."},
        {"minions", "How many of those that it has spawned are still on the map."},
        {"NAME", "The value of the counter of this name."},
        {"is(WORD)", "It has this tag, or is the entity of this name."},
        {"has(WORD)", "How many such items, statuses and boons it has."},
        {"on(TERRAIN)", "Its cell is of this terrain."},
        {"near(WORD, CELLS)", "How many others of that sort are this near to it."},
        {"count(WORD)", "How many of that sort are on the map."},
        {"depth", "The depth, from 1."},
        {"turn", "Turns passed."},
        {"kills", "Monsters that the player has killed."},
        {"amount", "In `hit`, `ambush`, `kill`, `hurt` and `death`, the harm done."},
        {"blow", "In those, the harm came of a blow or a missile, and not of an effect."},
    });
}

// The facts are listed in an order that keeps these short.
constexpr bool has_subject(FormulaVariable fact) {
    return fact <= FormulaVariable::near;
}
constexpr bool takes_arguments(FormulaVariable fact) {
    return fact >= FormulaVariable::is && fact <= FormulaVariable::count;
}
/// One that somebody has so much of, such as health, as against one that is so or not.
constexpr bool is_quantity(FormulaVariable fact) {
    return fact <= FormulaVariable::oil || (fact >= FormulaVariable::x && fact <= FormulaVariable::counter);
}

/// A whole number that is worked out when it is needed: `2d4 + depth`, `lit and other.is(beast)`.
/// What is true is 1 and what is false is 0. Nothing overflows, and to divide by zero gives zero.
struct Formula {
    static constexpr int max_value = 1'000'000'000;

    enum class Operator {
        number,
        variable,
        negate,
        logical_not,
        chance,
        dice,
        min,
        max,
        multiply,
        divide,
        modulo,
        plus,
        minus,
        less,
        at_most,
        equal,
        unequal,
        at_least,
        greater,
        logical_and,
        logical_or
    };

    struct Term {
        Operator op = Operator::number;
        /// The number; or for a fact, its radius or the index of its counter or terrain.
        int number = 0;
        /// Operands, by their place among the terms. An operator that takes one has it on the right.
        int left = -1;
        int right = -1;
        FormulaVariable variable = FormulaVariable::health;
        Subject subject = Subject::self;
        std::string word{};
    };

    using VariableLookup = std::function<int(const Term&)>;

    /// Its value if it has no terms.
    int constant = 0;
    /// Each after its operands, so that the last is the whole.
    std::vector<Term> terms{};
    /// The result is kept within these.
    IntRange limits{-max_value, max_value};

    /// The right side of `and` and `or` is not worked out if the left decides.
    [[nodiscard]] int evaluate(Random& random, const VariableLookup& fact) const;
    /// The least and most that it can be, if it is made only of numbers, dice, `+`, `-` and `*`.
    [[nodiscard]] std::optional<IntRange> range() const;
    [[nodiscard]] bool is_random() const {
        return std::ranges::any_of(
            terms, [](const Term& term) { return term.op == Operator::chance || term.op == Operator::dice; });
    }
    [[nodiscard]] bool is_always() const { return terms.empty() && constant != 0; }
};

inline const Formula always{1};

/// A word that some entity has as a tag, or as its name.
struct Tag {
    std::string word;

    bool operator==(const Tag&) const = default;
    explicit operator bool() const { return !word.empty(); }

    static constexpr ecs::About about{"tag", "A tag, or the name of an entity."};
    static void fields(auto& list) { list.state(&Tag::word, "word", "The word."); }
};

} // namespace game
