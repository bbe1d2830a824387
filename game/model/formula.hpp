#pragma once

#include "game/model/enum_names.hpp"
#include "game/model/random.hpp"

#include <functional>
#include <optional>
#include <string>

namespace game {

/// Selects the entity that a formula variable reads from, or that an effect is applied to. Mods write `this_` as
/// `this`.
enum class FormulaSubject { self, other, this_, player };

constexpr auto choices(FormulaSubject /*tag*/) {
    return std::to_array<ecs::About>({
        {"self",
         "The entity that has the trigger. If that entity is carried, `self` is the creature that carries it."},
        {"other", "The second entity in the event, such as the target of a hit."},
        {"this", "The entity that has the trigger, even while it is carried."},
        {"player", "The player."},
    });
}

/// The values of the game state that a formula can read. The modding manual calls them facts.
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
        {"health", "The entity's current health."},
        {"max_health", "The entity's maximum health."},
        {"oil", "The oil in the entity if it is a lantern, or in the lantern that it holds."},
        {"lit", "True if the entity's cell is lit."},
        {"aware", "True if the entity is a monster that is `hunting` or `fleeing`."},
        {"is_player", "True if the entity is the player."},
        {"present", "True if the entity exists and has not been removed from the game."},
        {"shining", "True if the entity gives light, or carries something that gives light."},
        {"open", "True if the entity is, or holds, a lantern that is open or flared."},
        {"flared", "True if the entity is, or holds, a flared lantern."},
        {"rayed", "True if a ray, or the cone of a `beam` lens, lights the entity's cell."},
        {"asleep", "True if the entity is a sleeping monster."},
        {"ally", "True if the entity is a monster that is `following` the player."},
        {"flying", "True if the entity's `flight` stat is above zero."},
        {"wet", "True if the terrain of the entity's cell is `wet`."},
        {"x", "The column of the entity's cell, from 0 at the left."},
        {"y", "The row of the entity's cell, from 0 at the top."},
        {"distance", "The entity's distance from `self`, in cells. With no prefix, this is the distance from "
                     "`self` to `other`."},
        {"minions", "The number of entities that this entity has spawned and that are still on the map."},
        {"NAME", "The entity's value of the counter that is called NAME."},
        {"is(WORD)", "True if WORD is one of the entity's tags, or the name of its definition."},
        {"has(WORD)", "The number of the entity's items, statuses and boons that have the tag or name WORD."},
        {"on(TERRAIN)", "True if the entity's cell has the terrain TERRAIN."},
        {"near(WORD, CELLS)",
         "The number of other entities with the tag or name WORD that are within CELLS cells of the entity."},
        {"count(WORD)", "The number of entities on the map that have the tag or name WORD."},
        {"depth", "The current depth, counted from 1."},
        {"turn", "The number of turns that have passed in the run."},
        {"kills", "The number of monsters that the player has killed."},
        {"amount", "The damage that was done, in the triggers `hit`, `ambush`, `kill`, `hurt` and `death`."},
        {"blow", "In the triggers `hit`, `ambush`, `kill`, `hurt` and `death`, true if the damage came from an "
                 "attack or a thrown item, and not from an effect."},
    });
}

// The next three functions classify formula variables by comparing enum values, so they depend on the order of the
// enumerators in `FormulaVariable`.

/// Returns true if the formula variable describes one entity, and so accepts a prefix such as `other.`.
constexpr bool has_subject(FormulaVariable variable) {
    return variable <= FormulaVariable::near;
}
constexpr bool takes_arguments(FormulaVariable variable) {
    return variable >= FormulaVariable::is && variable <= FormulaVariable::count;
}
/// Returns true if the formula variable is a number that belongs to an entity, such as health, and not a boolean.
constexpr bool is_quantity(FormulaVariable variable) {
    return variable <= FormulaVariable::oil ||
           (variable >= FormulaVariable::x && variable <= FormulaVariable::counter);
}

/// A parsed integer expression from a mod, such as `2d4 + depth` or `lit and other.is(beast)`. True is 1 and false
/// is 0. Results are clamped so that they never overflow, and division by zero gives zero.
struct Formula {
    static constexpr int max_value = 1'000'000'000;

    enum class FormulaOperator {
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

    /// One node of a formula's expression tree: a number, a variable or an operator.
    struct FormulaNode {
        FormulaOperator op = FormulaOperator::number;
        /// The value of a number node. For a variable node: the radius of `near`, or the index of the counter or
        /// terrain.
        int number = 0;
        /// The indices of the node's operands in `nodes`, or -1 for none. A unary operator uses only `right`.
        int left = -1;
        int right = -1;
        FormulaVariable variable = FormulaVariable::health;
        FormulaSubject subject = FormulaSubject::self;
        std::string word{};
    };

    /// A callback that returns the current value of a variable in a formula.
    using VariableLookup = std::function<int(const FormulaNode&)>;

    /// The value of the formula if `nodes` is empty.
    int constant = 0;
    /// The nodes of the expression tree. Each node comes after its operands, so the last node is the root.
    std::vector<FormulaNode> nodes{};
    /// The result of the formula is clamped to this range.
    IntRange limits{-max_value, max_value};

    /// Computes the value of the formula. The operators `and` and `or` short-circuit.
    [[nodiscard]] int evaluate(Random& random, const VariableLookup& lookup) const;
    /// Returns the formula's minimum and maximum value. Returns nullopt if the formula uses anything other than
    /// numbers, dice, `+`, `-` and `*`.
    [[nodiscard]] std::optional<IntRange> range() const;
    [[nodiscard]] bool is_random() const {
        return std::ranges::any_of(nodes, [](const FormulaNode& node) {
            return node.op == FormulaOperator::chance || node.op == FormulaOperator::dice;
        });
    }
    [[nodiscard]] bool is_always() const { return nodes.empty() && constant != 0; }
};

inline const Formula always{1};

/// A word that selects entities. It matches an entity that has the word as a tag or as the name of its prototype.
struct EntityTagFilter {
    std::string word;

    bool operator==(const EntityTagFilter&) const = default;
    explicit operator bool() const { return !word.empty(); }

    static constexpr ecs::About about{"tag", "A tag, or the name of an entity's definition."};
    static void fields(auto& list) { list.state(&EntityTagFilter::word, "word", "The tag or name to match."); }
};

} // namespace game
