#pragma once

// A level is created in two stages. This folder generates a `LevelBlueprint`, which is plain data, and game/rules
// then creates the entities from it. The generator applies each of a region's steps to a `LevelDraft`:
// - hand_made_levels.cpp and vault_placement.cpp build hand-made levels and rooms;
// - rooms_and_corridors.cpp and terrain_generators.cpp generate the rest of the terrain;
// - pattern_rewriting.cpp replaces patterns of cells, so that a mod can write a generator as data;
// - level_connectivity.cpp connects the separate areas;
// - entity_placement.cpp adds features, creatures and items.

#include "game/model/spawn_picker.hpp"
#include "game/model/update.hpp"

namespace game::levels {

/// An entity to create when the level is built, and its position.
struct EntityPlacement {
    Ref<Prototype> kind;
    Cell cell;
    bool asleep = false;
};

/// A level as plain data: its terrain, and the entities to create in it.
struct LevelBlueprint {
    Grid<Ref<Terrain>> terrain;
    /// The cell where the player starts the level.
    Cell arrival;
    std::vector<EntityPlacement> placements{};
    /// The level's default floor terrain.
    Ref<Terrain> floor{};
    std::vector<PlacedVault> vaults{};
    /// True if the level was built by a region's generator steps, and not directly from a hand-made map.
    bool generated = false;
};

/// Generates the level for a place, which must have a region. `evaluator` computes the formulas of the steps and
/// weights. The result depends only on the arguments, so a seed gives the same levels whatever the player did on
/// earlier ones. If the region has a `join` step after its digging steps, all walkable cells outside vaults can be
/// reached without taking damage.
LevelBlueprint generate_level(const Catalog& catalog, std::uint64_t seed, Place place,
                              const FormulaEvaluator& evaluator);

/// Generates the level for a depth of the main line, outside any run.
LevelBlueprint generate_level(const Catalog& catalog, std::uint64_t seed, int depth);

/// Builds a run's first level: the test scenario's map if there is one, otherwise the chosen hand-made level, and
/// otherwise the generated level for depth 1.
LevelBlueprint make_first_level(const Catalog& catalog, const RunStartOptions& start, Place place,
                                const FormulaEvaluator& evaluator);

} // namespace game::levels
