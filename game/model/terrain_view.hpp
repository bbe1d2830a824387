// Where effects and blows fall. The rules, the marks of an announced attack and the targeting preview all
// call these, so they cannot disagree.
#pragma once

#include "game/model/components.hpp"
#include "game/model/terrain.hpp"

#include <span>

namespace game {

/// The lie of the land: as it is, or as the player knows it.
struct TerrainView {
    Cell size;
    /// Of a cell on the map. Null where it is not known.
    std::function<const Terrain*(Cell)> terrain;
    std::function<bool(Cell)> is_smoky;

    [[nodiscard]] bool is_solid(Cell cell) const;
    /// Glass is shelter from a blast, and smoke is not.
    [[nodiscard]] bool blocks_blast(Cell cell) const;
    [[nodiscard]] std::vector<Cell> line(Cell from, Cell toward, int range) const;
    [[nodiscard]] std::vector<Cell> beam(Cell from, Cell toward, int range) const;

    [[nodiscard]] std::vector<Cell> lit_from(Cell lamp, int radius) const;

    /// The cells that an effect with a radius is done in.
    [[nodiscard]] std::vector<Cell> effect_cells(const Effect& effect, Cell self, Cell target) const;
    /// Those that are joined to these by ground that conducts the effect's damage, if it does any.
    [[nodiscard]] std::vector<Cell> conducted_cells(const Effect& effect, std::vector<Cell> cells) const;
    /// The cells that any of these effects would cover, in order.
    [[nodiscard]] std::vector<Cell> affected_cells(std::span<const Effect> effects, Cell self, Cell other) const;
    /// The cells that a blow at `target` falls on.
    [[nodiscard]] std::vector<Cell> attacked_cells(const Attack& attack, Cell from, Cell target) const;
};

} // namespace game
