#pragma once

#include "game/model/enum_names.hpp"
#include "game/model/random.hpp"
#include "game/model/selector.hpp"

#include <functional>
#include <optional>
#include <string>

namespace game {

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
    solid,
    engulfed,
    lamplit,
    x,
    y,
    distance,
    counter,
    is,
    on,
    stat,
    stack,
    equipped,
    in_sight,
    selected,
    sum,
    count,
    depth,
    turn,
    kills,
    dark_stage,
    won,
    level_roll,
    next_level_roll,
    amount,
    blow,
    by,
    thrown,
    ambushed,
    lunging,
    multiplier,
    in,
    option,
    doing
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
        {"solid",
         "True if the terrain of the entity's cell is `solid`. In an area effect, `other.solid` tests each cell."},
        {"engulfed", "True if the rising dark has spread as far as the entity's cell."},
        {"lamplit", "True if something other than the player's lantern lights the entity's cell."},
        {"x", "The column of the entity's cell, from 0 at the left."},
        {"y", "The row of the entity's cell, from 0 at the top."},
        {"distance", "The entity's distance from `self`, in cells. With no prefix, this is the distance from "
                     "`self` to `other`."},
        {"NAME", "The entity's value of the counter that is called NAME."},
        {"is(WORD)", "True if WORD is one of the entity's tags, or the name of its definition."},
        {"on(TERRAIN)", "True if the entity's cell has the terrain TERRAIN."},
        {"stat(STAT)",
         "The entity's total for one of the keys of `stats`, with its equipment, statuses and boons."},
        {"stack", "The number of items in the entity's stack, or 0 if the entity is not an item."},
        {"equipped", "True if the entity is worn, wielded or fitted in the lantern."},
        {"in_sight",
         "True if nothing opaque is between `self` and the entity. The entity may still be in the dark."},
        {"SELECTOR", "The number of entities that the selector picks, as in `near(rat, 3)`. After `carried`, `has` "
                     "or `here`, each item of a stack counts."},
        {"sum(FORMULA)", "The sum of the formula over all the selected entities, as in `worn.sum(it.weight)`."},
        {"count(WORD)", "The number of entities on the map that have the tag or name WORD."},
        {"depth", "The current depth, counted from 1."},
        {"turn", "The number of turns that have passed in the run."},
        {"kills", "The number of monsters that the player has killed."},
        {"dark_stage", "The number of stages of the rising dark that have begun on this level."},
        {"won", "True if the player has won the run."},
        {"level_roll", "A number from 0 to 99 that depends only on the run's seed and the current depth."},
        {"next_level_roll", "The `level_roll` of the next depth."},
        {"amount", "The damage, in the triggers `harm`, `inflict`, `hit`, `ambush`, `kill`, `hurt` and `death`. In "
                   "a menu, the `amount` of the effect `ask`."},
        {"blow", "In a trigger about damage, true if the damage comes from an attack or a thrown item, and not "
                 "from an effect."},
        {"by(WORD)", "In a trigger about damage, true if WORD is the type of the damage, or a tag or the name of "
                     "the weapon or other entity that deals it."},
        {"thrown",
         "In a trigger about damage and in the formulas of the rules, true if the attack is a thrown item."},
        {"ambushed",
         "In a trigger about damage and in the formulas of the rules, true if the attack is an ambush."},
        {"lunging", "In a trigger about damage and in the formulas of the rules, true if the attack is a lunge."},
        {"multiplier",
         "In the `damage` formula of the rules, the damage percentage of an ambush, or 100 for any other attack."},
        {"in(REGION)", "True if the player is in the region REGION."},
        {"option(OPTION)", "True if the run was started with the option OPTION."},
        {"doing(ACTION)", "In the triggers `try` and `targeted`, true if the action is ACTION."},
    });
}

/// Returns true if the formula variable describes entities, and so accepts a selector such as `other.` before it.
/// These variables come first in `FormulaVariable`.
constexpr bool has_subject(FormulaVariable variable) {
    return variable <= FormulaVariable::sum;
}

/// Returns true if the formula variable is a number that belongs to an entity, such as health, and not a boolean.
constexpr bool is_quantity(FormulaVariable variable) {
    using enum FormulaVariable;
    return std::ranges::count(std::array{health, max_health, oil, x, y, distance, counter, stat, stack, sum},
                              variable) > 0;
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
        logical_or,
        /// `if(a, b, c)`. The left operand is `a`, and the right operand is a `branches` node with `b` and `c`.
        choose,
        branches,
        absolute
    };

    /// One node of a formula's expression tree: a number, a variable or an operator.
    struct FormulaNode {
        FormulaOperator op = FormulaOperator::number;
        /// The value of a number node. For a variable node: the index of the counter, terrain, stat, region or
        /// option.
        int number = 0;
        /// The indices of the node's operands in `nodes`, or -1 for none. A unary operator uses only `right`.
        int left = -1;
        int right = -1;
        FormulaVariable variable = FormulaVariable::health;
        Selector subject{};
        std::string word{};
        /// The argument of `sum`.
        std::shared_ptr<const Formula> argument{};
        /// A variable as the mod spelled it, for traces and for the messages of failed scenarios.
        std::string text{};
    };

    /// A callback that returns the current value of a variable in a formula.
    using VariableLookup = std::function<int(const FormulaNode&)>;

    /// The value of the formula if `nodes` is empty.
    int constant = 0;
    /// The nodes of the expression tree. Each node comes after its operands, so the last node is the root.
    std::vector<FormulaNode> nodes{};
    /// The result of the formula is clamped to this range.
    IntRange limits{-max_value, max_value};
    /// The formula as the mod spelled it. Empty for a plain number.
    std::string text{};

    /// Computes the value of the formula. The operators `and` and `or` short-circuit.
    [[nodiscard]] int evaluate(Random& random, const VariableLookup& lookup) const;
    /// Returns the formula's minimum and maximum value. Returns nullopt if the formula uses anything other than
    /// numbers, dice, `+`, `-` and `*`.
    [[nodiscard]] std::optional<IntRange> range() const;
    /// Returns true if `matches` is true for any node, including the nodes in the arguments of `where`, `best` and
    /// `sum`.
    [[nodiscard]] bool any_node(const std::function<bool(const FormulaNode&)>& matches) const;

    [[nodiscard]] bool reads(FormulaVariable variable) const;
    [[nodiscard]] bool is_random() const;
    [[nodiscard]] bool is_always() const { return nodes.empty() && constant != 0; }
};

inline const Formula always{1};

/// A number that a mod may write as a range, such as `[2, 4]`, or as a formula.
struct RangeOrFormula {
    IntRange range;
    std::optional<Formula> formula{};
};

/// A word that selects entities. It matches an entity that has the word as a tag or as the name of its prototype.
struct EntityTagFilter {
    std::string word;

    bool operator==(const EntityTagFilter&) const = default;
    explicit operator bool() const { return !word.empty(); }

    static constexpr ecs::About about{"tag", "A tag, or the name of an entity's definition."};
    static void fields(auto& list) { list.state(&EntityTagFilter::word, "word", "The tag or name to match."); }
};

} // namespace game
