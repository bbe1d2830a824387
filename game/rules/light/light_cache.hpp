#pragma once

#include "game/rules/entities/map_query.hpp"

namespace game::rules {

/// The light on one cell.
struct CellLight {
    int r = 0;
    int g = 0;
    int b = 0;
    bool by_lantern = false;
    bool by_others = false;
    bool fierce = false;
    bool rayed = false;

    void add(Rgb color, int percent) {
        r += color.r * percent / 100;
        g += color.g * percent / 100;
        b += color.b * percent / 100;
    }
};

/// Where light can go. Most lamps stand still, so the pool that each casts is kept until something opaque comes or
/// goes within its reach. It is only a cache: a fresh one gives the same answers.
class LightCache {
public:
    struct LightShape {
        Cell cell;
        int radius = 0;
        /// A cone, with a ray down its middle.
        std::optional<Cell> facing{};
        bool rays = false;
        bool operator==(const LightShape&) const = default;
    };
    struct LitCell {
        Cell cell;
        int percent;
    };

    /// Call before the pools of each survey.
    void update(const MapQuery& map, ecs::View<const Obstacle, const Position> obstacles);
    /// Each cell that it lights, once. It lasts until the next call.
    [[nodiscard]] std::span<const LitCell> cells_lit_by(const LightShape& source, const MapQuery& map);

    [[nodiscard]] const Grid<std::uint8_t>& opaque() const { return opaque_; }
    /// The light of the terrain itself.
    [[nodiscard]] const Grid<CellLight>& ambient() const { return ambient_; }
    /// Whether nothing opaque lies between two cells.
    [[nodiscard]] bool has_line_of_sight(Cell from, Cell to) const;

private:
    struct CachedLight {
        LightShape source;
        std::vector<LitCell> lit_cells;
        bool used = true;
    };

    void update_terrain(const MapQuery& map);

    Grid<Ref<Terrain>> terrain_;
    Grid<std::uint8_t> walls_;
    Grid<std::uint8_t> opaque_;
    Grid<CellLight> ambient_;
    std::vector<CachedLight> entries_;
};

} // namespace game::rules
