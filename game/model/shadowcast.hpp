#pragma once

#include "game/model/grid.hpp"

namespace game {

/// Computes a field of view by symmetric shadowcasting: if cell A can see cell B, then B can see A.
///
/// Each of the four quadrants is scanned row by row between two slopes, which are stored as exact fractions. A wall
/// splits a scan in two. `visit(cell)` is called once for each cell whose centre is inside a scan.
template <class Visit>
class Shadowcast {
public:
    Shadowcast(const Grid<std::uint8_t>& opaque, Cell origin, int range, Visit visit)
        : opaque_{&opaque}, origin_{origin}, visit_{visit} {
        visit_(origin);
        const Cell far = opaque.size() - origin - Cell{1, 1};
        const std::array room{origin.y, far.x, far.y, origin.x};
        for (std::size_t quarter = 0; quarter < cardinal_directions.size(); ++quarter) {
            forward_ = cardinal_directions.at(quarter);
            rows_ = std::min(range, room.at(quarter));
            columns_ = {-room.at((quarter + 3) % 4), room.at((quarter + 1) % 4)};
            sweep(1, {-1, 1}, {1, 1});
        }
    }

private:
    struct SightLineSlope {
        int across;
        int along;
    };

    static int floor_divide(int numerator, int denominator) {
        return (numerator >= 0 ? numerator : numerator - denominator + 1) / denominator;
    }

    void sweep(int row, SightLineSlope start, SightLineSlope end) {
        const Cell across{-forward_.y, forward_.x};
        for (; row <= rows_; ++row) {
            const int first =
                std::max(columns_.x, floor_divide(2 * row * start.across + start.along, 2 * start.along));
            const int last = std::min(columns_.y, -floor_divide(end.along - 2 * row * end.across, 2 * end.along));
            bool after_wall = true;
            Cell cell = origin_ + forward_ * row + across * first;
            for (int column = first; column <= last; ++column, cell = cell + across) {
                const bool wall = (*opaque_)[cell] != 0;
                // A cell on a diagonal belongs to two quadrants, which always agree on its visibility.
                // `column < row` skips the cell in one of them, so that it is visited only once.
                if (column < row && column * start.along >= row * start.across &&
                    column * end.along <= row * end.across) {
                    visit_(cell);
                }
                if (wall && !after_wall) {
                    sweep(row + 1, start, {2 * column - 1, 2 * row});
                } else if (!wall && after_wall && column != first) {
                    start = {2 * column - 1, 2 * row};
                }
                after_wall = wall;
            }
            if (after_wall) {
                return;
            }
        }
    }

    const Grid<std::uint8_t>* opaque_;
    Cell origin_;
    Cell forward_;
    /// The number of rows of the current quadrant that are inside the map and within range.
    int rows_ = 0;
    /// The first (`x`) and last (`y`) column of the current quadrant that are inside the map.
    Cell columns_;
    Visit visit_;
};

template <class Visit>
void shadowcast(const Grid<std::uint8_t>& opaque, Cell origin, int range, Visit visit) {
    const Shadowcast<Visit> cast{opaque, origin, range, visit};
}

/// Returns the cells within `radius` that are in line of sight of `origin`, including `origin`, sorted row by row.
inline std::vector<Cell> visible_cells(const Grid<std::uint8_t>& opaque, Cell origin, int radius) {
    std::vector<Cell> cells;
    shadowcast(opaque, origin, radius, [&](Cell cell) {
        if (within_radius(origin, cell, radius)) {
            cells.push_back(cell);
        }
    });
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });

    return cells;
}

} // namespace game
