#pragma once

#include "game/model/catalog.hpp"

namespace game {

/// Computes the value of a formula that belongs to no trigger, such as a spawn weight. Dice use the given
/// generator.
using FormulaEvaluator = std::function<int(const Formula&, Random&)>;

/// Returns an evaluator for use outside a run, as in the `map` subcommand. It knows the depth, the region and the
/// options. Every other fact is zero.
FormulaEvaluator evaluator_without_run(Place place, std::vector<Ref<StartOption>> options = {});

/// Picks random prototypes by their weights. Both the level generator and the rules use it.
struct SpawnPicker {
    using Filter = std::function<bool(Ref<Prototype>)>;

    const Catalog& catalog;
    int depth;
    Random& random;
    const FormulaEvaluator& evaluator;

    [[nodiscard]] int evaluate(const Formula& formula) const {
        return formula.nodes.empty() ? formula.constant : evaluator(formula, random);
    }

    /// Picks from a spawn table, following nested tables. Returns an empty reference if the table picks nothing.
    /// The loop always ends, because mod validation rejects cycles between tables.
    [[nodiscard]] Ref<Prototype> from_table(Ref<SpawnTable> table, const Filter& is_eligible = {}) const;

    /// Picks among the prototypes whose `spawn` includes the depth.
    [[nodiscard]] Ref<Prototype> by_spawn_weight(const Filter& is_eligible) const;
};

} // namespace game
