#pragma once

#include "game/model/catalog.hpp"

namespace game {

/// One of the eight ways to rotate and mirror a map. The default leaves the map as it is.
class Orientation {
public:
    static constexpr int count = 8;

    Orientation() = default;
    /// `index` must be below `count`.
    explicit Orientation(int index)
        : swaps_axes_{index % 2 == 1}, flips_x_{index / 2 % 2 == 1}, flips_y_{index >= 4} {}

    [[nodiscard]] Cell direction(Cell step) const {
        return swapped({flips_x_ ? -step.x : step.x, flips_y_ ? -step.y : step.y});
    }

    /// Returns where a cell of a map comes to lie. `size` is the map's size before it is reoriented.
    [[nodiscard]] Cell position(Cell cell, Cell size) const {
        return swapped({flips_x_ ? size.x - 1 - cell.x : cell.x, flips_y_ ? size.y - 1 - cell.y : cell.y});
    }

    /// Converts a map's size before it is reoriented into its size afterwards, or the other way round.
    [[nodiscard]] Cell size(Cell other_size) const { return swapped(other_size); }

    template <class Value>
    [[nodiscard]] Grid<Value> grid(const Grid<Value>& original) const {
        Grid<Value> result{size(original.size())};
        for (const Cell cell : original.cells()) {
            result[position(cell, original.size())] = original[cell];
        }
        return result;
    }

    /// If a map is flipped along exactly one axis, its diagonal mirrors must slant the other way. So this returns
    /// a mirror's `worked_to` terrain, which is the same mirror after the player has turned it.
    [[nodiscard]] Ref<Terrain> terrain(const Catalog& catalog, Ref<Terrain> ground) const {
        return ground && flips_x_ != flips_y_ && catalog[ground].mirror && catalog[ground].worked_to
                   ? catalog[ground].worked_to
                   : ground;
    }

private:
    [[nodiscard]] Cell swapped(Cell cell) const { return swaps_axes_ ? Cell{cell.y, cell.x} : cell; }

    bool swaps_axes_ = false;
    bool flips_x_ = false;
    bool flips_y_ = false;
};

} // namespace game
