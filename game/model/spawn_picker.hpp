#pragma once

#include "game/model/catalog.hpp"

namespace game {

/// Computes the value of a formula that belongs to no trigger, such as a spawn weight. Dice use the given
/// generator.
using FormulaEvaluator = std::function<int(const Formula&, Random&)>;

/// Returns an evaluator for use outside a run, as in the `map` subcommand. It knows the seed, the depth, the
/// region and the options. Every other fact is zero.
FormulaEvaluator evaluator_without_run(std::uint64_t seed, Place place, std::vector<Ref<StartOption>> options = {});

/// Returns the value of the formula variable `level_roll`.
int level_roll(std::uint64_t seed, int depth);

/// Returns the prototypes that the rosters leave out of the run with this seed, sorted.
std::vector<Ref<Prototype>> left_out_by_rosters(const Catalog& catalog, std::uint64_t seed);

/// Picks random prototypes by their weights. Both the level generator and the rules use it.
struct SpawnPicker {
    using Filter = std::function<bool(Ref<Prototype>)>;

    const Catalog& catalog;
    int depth;
    Random& random;
    const FormulaEvaluator& evaluator;
    /// The prototypes that are never picked, sorted.
    std::span<const Ref<Prototype>> left_out{};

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
