#pragma once

#include "game/rules/entities/map_query.hpp"

namespace game::rules {

/// The total light that reaches one cell: its colour, and the types of source that it comes from.
struct CellLight {
    int r = 0;
    int g = 0;
    int b = 0;
    bool by_lantern = false;
    bool by_others = false;
    /// True if a source of darkness cannot cancel the light in this cell.
    bool fierce = false;
    /// True if the cell is lit by a light that casts rays, or by a lantern with a beam lens.
    bool rayed = false;

    void add(Rgb color, int percent) {
        r += color.r * percent / 100;
        g += color.g * percent / 100;
        b += color.b * percent / 100;
    }
};

/// Computes and caches the cells that each light reaches. Most lights do not move, so a light's cells are reused
/// until an opaque object appears or disappears within its radius. The cache never affects results: an empty cache
/// gives the same answers.
class LightCache {
public:
    /// The position and shape of a light. This is the key of the cache.
    struct LightShape {
        Cell cell;
        int radius = 0;
        /// If set, the light is a cone in this direction, with a ray along its centre line.
        std::optional<Cell> facing{};
        /// If true, the light casts four straight rays instead of lighting a circle.
        bool rays = false;
        bool operator==(const LightShape&) const = default;
    };
    /// A cell that a light reaches, and the light's brightness there as a percentage.
    struct LitCell {
        Cell cell;
        int percent;
    };

    /// Updates the map of opaque cells, and removes the cache entries that are outdated or unused. Call this before
    /// `cells_lit_by` each time that the lighting is recomputed.
    void update(const MapQuery& map, ecs::View<const Obstacle, const Position> obstacles);
    /// Returns the cells that a light reaches, without duplicates. The span is valid until the next call to
    /// `cells_lit_by` or `update`.
    [[nodiscard]] std::span<const LitCell> cells_lit_by(const LightShape& shape, const MapQuery& map);

    /// Returns a grid that is nonzero where terrain or an obstacle blocks light.
    [[nodiscard]] const Grid<std::uint8_t>& opaque() const { return opaque_; }
    /// Returns the light that glowing terrain gives to each cell.
    [[nodiscard]] const Grid<CellLight>& ambient() const { return ambient_; }
    /// Returns true if there is no opaque cell between the two cells.
    [[nodiscard]] bool has_line_of_sight(Cell from, Cell to) const;

private:
    struct CachedLight {
        LightShape shape;
        std::vector<LitCell> lit_cells;
        bool used = true;
    };

    void update_terrain(const MapQuery& map);

    /// A copy of the level's terrain at the last update, which is used to find the cells that have changed.
    Grid<Ref<Terrain>> terrain_;
    Grid<std::uint8_t> opaque_terrain_;
    Grid<std::uint8_t> opaque_;
    Grid<CellLight> ambient_;
    std::vector<CachedLight> entries_;
};

} // namespace game::rules
