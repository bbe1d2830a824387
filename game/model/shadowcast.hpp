#pragma once

#include "game/model/grid.hpp"

namespace game {

/// Symmetric shadowcasting: of two cells, each is in the other's line or neither is.
///
/// Each quarter is swept row by row between two slopes, kept as exact fractions, and a wall splits
/// the sweep in two. `visit(cell, in_line)` is called for each cell that the sweep touches, twice
/// for those on a diagonal; `in_line` says that it passed over the cell's centre.
template <class Visit>
class Shadowcast {
public:
    Shadowcast(const Grid<std::uint8_t>& opaque, Cell origin, int range, Visit visit)
        : opaque_{&opaque}, origin_{origin}, range_{range}, visit_{visit} {
        visit_(origin, true);
        for (const Cell forward : sides) {
            forward_ = forward;
            sweep(1, {-1, 1}, {1, 1});
        }
    }

private:
    struct Slope {
        int across;
        int along;
    };

    static int floor_of(int numerator, int denominator) {
        return (numerator >= 0 ? numerator : numerator - denominator + 1) / denominator;
    }

    void sweep(int row, Slope start, Slope end) {
        for (; row <= range_; ++row) {
            const int first = floor_of(2 * row * start.across + start.along, 2 * start.along);
            const int last = -floor_of(end.along - 2 * row * end.across, 2 * end.along);
            bool after_wall = true;
            for (int column = first; column <= last; ++column) {
                const Cell cell = origin_ + forward_ * row + Cell{-forward_.y, forward_.x} * column;
                const bool wall = opaque_->at(cell, 1) != 0;
                const Slope near_side{2 * column - 1, 2 * row};
                if (opaque_->contains(cell)) {
                    visit_(cell,
                           column * start.along >= row * start.across && column * end.along <= row * end.across);
                }
                if (wall && !after_wall) {
                    sweep(row + 1, start, near_side);
                } else if (!wall && after_wall && column != first) {
                    start = near_side;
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
    int range_;
    Visit visit_;
};

template <class Visit>
void shadowcast(const Grid<std::uint8_t>& opaque, Cell origin, int range, Visit visit) {
    const Shadowcast<Visit> cast{opaque, origin, range, visit};
}

/// The cells within a radius that are in line of the origin, the origin among them, row by row.
inline std::vector<Cell> cells_in_line(const Grid<std::uint8_t>& opaque, Cell origin, int radius) {
    std::vector<Cell> cells;
    shadowcast(opaque, origin, radius, [&](Cell cell, bool in_line) {
        if (in_line && within(origin, cell, radius)) {
            cells.push_back(cell);
        }
    });
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

} // namespace game
