// Computes which cells an effect or an attack covers. The rules, the markers for announced attacks and the
// targeting preview all call these functions, so they cannot disagree.
#pragma once

#include "game/model/moddable_components.hpp"
#include "game/model/terrain.hpp"

#include <span>

namespace game {

/// Read-only access to a level's terrain: either the real terrain, or the terrain that the player knows.
struct TerrainView {
    Cell size;
    /// Returns the terrain of a cell, or null if the terrain is unknown. The cell must be inside the map.
    std::function<const Terrain*(Cell)> terrain;
    /// Returns true if the cell contains an entity that blocks light, such as smoke.
    std::function<bool(Cell)> has_light_blocker;

    [[nodiscard]] bool is_solid(Cell cell) const;
    /// Returns true if the cell stops an area effect. Solid or opaque terrain does, including glass; smoke does
    /// not.
    [[nodiscard]] bool blocks_blast(Cell cell) const;
    /// Returns the cells of a straight line of up to `range` cells, which solid or opaque terrain stops.
    [[nodiscard]] std::vector<Cell> line(Cell from, Cell toward, int range) const;
    /// Returns the cells of a beam, which passes through glass, is reflected by mirrors and is stopped by smoke.
    [[nodiscard]] std::vector<Cell> beam(Cell from, Cell toward, int range) const;

    /// Returns the cells that a light at `lamp` would illuminate. Unknown cells are treated as opaque.
    [[nodiscard]] std::vector<Cell> lit_from(Cell lamp, int radius) const;

    /// Returns the cells of the room around `centre`, up to `radius` moves away. A room ends at walls and doorways.
    [[nodiscard]] std::vector<Cell> room(Cell centre, int radius) const;

    /// Returns the cells that an area effect covers, according to the effect's shape and radius.
    [[nodiscard]] std::vector<Cell> effect_cells(const Effect& effect, Cell self, Cell target) const;
    /// Returns the extra cells that a damage effect reaches from `cells` through connected terrain that conducts
    /// its damage type. The result is empty for other effects.
    [[nodiscard]] std::vector<Cell> conducted_cells(const Effect& effect, std::vector<Cell> cells) const;
    /// Returns the cells that any of the effects would cover, sorted and without duplicates.
    [[nodiscard]] std::vector<Cell> affected_cells(std::span<const Effect> effects, Cell self, Cell other) const;
    /// Returns the cells that an attack aimed at `target` hits. Sweeping, piercing and beam attacks hit several.
    [[nodiscard]] std::vector<Cell> attacked_cells(const Attack& attack, Cell from, Cell target) const;
};

} // namespace game
