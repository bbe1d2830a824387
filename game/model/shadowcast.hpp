#pragma once

#include "game/model/grid.hpp"

namespace game {

/// Symmetric shadowcasting: of two cells, each is in the other's line or neither is.
///
/// Each quarter is swept row by row between two slopes, kept as exact fractions, and a wall splits
/// the sweep in two. `visit(cell)` is called once for each cell whose centre a sweep passes over.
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
    struct Slope {
        int across;
        int along;
    };

    static int floor_divide(int numerator, int denominator) {
        return (numerator >= 0 ? numerator : numerator - denominator + 1) / denominator;
    }

    void sweep(int row, Slope start, Slope end) {
        const Cell across{-forward_.y, forward_.x};
        for (; row <= rows_; ++row) {
            const int first =
                std::max(columns_.x, floor_divide(2 * row * start.across + start.along, 2 * start.along));
            const int last = std::min(columns_.y, -floor_divide(end.along - 2 * row * end.across, 2 * end.along));
            bool after_wall = true;
            Cell cell = origin_ + forward_ * row + across * first;
            for (int column = first; column <= last; ++column, cell = cell + across) {
                const bool wall = (*opaque_)[cell] != 0;
                // A diagonal is in line in both of its quarters or in neither, so one of them leaves it out.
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
    /// How many rows of this quarter are on the map and in range, and its first and last column.
    int rows_ = 0;
    Cell columns_;
    Visit visit_;
};

template <class Visit>
void shadowcast(const Grid<std::uint8_t>& opaque, Cell origin, int range, Visit visit) {
    const Shadowcast<Visit> cast{opaque, origin, range, visit};
}

/// The cells within a radius that are in line of the origin, the origin among them, row by row.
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
