#pragma once

#include "game/model/cell.hpp"

#include <cstring>
#include <vector>

namespace game {

/// A rectangle of map cells. Iteration visits the cells row by row.
struct CellRect {
    Cell corner;
    Cell size;

    struct CellRectIterator {
        const CellRect* area;
        Cell cell;

        Cell operator*() const { return cell; }
        void operator++() {
            if (++cell.x == area->corner.x + area->size.x) {
                cell = {area->corner.x, cell.y + 1};
            }
        }
        bool operator==(const CellRectIterator& other) const { return cell == other.cell; }
    };

    static CellRect square(Cell corner, int side) { return {corner, {side, side}}; }
    static CellRect around(Cell centre, int radius) {
        return {centre - Cell{radius, radius}, Cell{1, 1} * (2 * radius + 1)};
    }

    [[nodiscard]] CellRectIterator begin() const {
        return size.x > 0 && size.y > 0 ? CellRectIterator{this, corner} : end();
    }
    [[nodiscard]] CellRectIterator end() const { return {this, {corner.x, corner.y + size.y}}; }
    [[nodiscard]] Cell centre() const { return {corner.x + size.x / 2, corner.y + size.y / 2}; }
    [[nodiscard]] CellRect grown(int by) const { return {corner - Cell{by, by}, size + Cell{2 * by, 2 * by}}; }
    /// Returns the cell of the rectangle that is nearest to `cell`.
    [[nodiscard]] Cell nearest_to(Cell cell) const {
        return {std::clamp(cell.x, corner.x, corner.x + size.x - 1),
                std::clamp(cell.y, corner.y, corner.y + size.y - 1)};
    }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + size.x && cell.y < corner.y + size.y;
    }
};

/// A two-dimensional array with one value for each cell, stored row by row. `operator[]` does not check bounds.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Cell size, const T& fill = {})
        : size_{size}, values_(static_cast<std::size_t>(size.x) * size.y, fill) {}

    bool operator==(const Grid&) const = default;

    [[nodiscard]] Cell size() const { return size_; }
    [[nodiscard]] CellRect cells() const { return {{}, size_}; }
    [[nodiscard]] bool contains(Cell cell) const { return cells().contains(cell); }
    decltype(auto) operator[](Cell cell) { return values_[offset(cell)]; }
    decltype(auto) operator[](Cell cell) const { return values_[offset(cell)]; }
    /// Returns the value of the cell, or `outside` if the cell is outside the grid.
    [[nodiscard]] T at(Cell cell, const T& outside = {}) const {
        return contains(cell) ? T{(*this)[cell]} : outside;
    }

    /// Calls `visit(cell)` for each cell whose value differs in `other`, which must be a grid of the same size.
    /// Equal rows are skipped with one `memcmp`, so this is fast when few cells differ.
    void each_difference(const Grid& other, auto visit) const {
        static_assert(std::has_unique_object_representations_v<T>);
        for (int y = 0; y < size_.y; ++y) {
            const bool differs = std::memcmp(&(*this)[{0, y}], &other[{0, y}], sizeof(T) * size_.x) != 0;
            for (int x = 0; differs && x < size_.x; ++x) {
                if ((*this)[{x, y}] != other[{x, y}]) {
                    visit(Cell{x, y});
                }
            }
        }
    }

    void fill(const T& value) { values_.assign(values_.size(), value); }
    /// Clears the grid with `memset`. Use this only if the default value of `T` consists of zero bytes.
    void fill_with_zeros() { std::memset(static_cast<void*>(values_.data()), 0, sizeof(T) * values_.size()); }
    [[nodiscard]] auto begin() { return values_.begin(); }
    [[nodiscard]] auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    [[nodiscard]] bool is_valid() const {
        return size_.x >= 0 && size_.y >= 0 && std::ssize(values_) == size_.x * size_.y;
    }

    static constexpr ecs::About about{"grid", "One value for each cell of a rectangle, such as a level."};
    static void fields(auto& list) {
        list.state(&Grid::size_, "size", "The width and height of the grid.");
        list.state(&Grid::values_, "values", "The values of the cells, row by row.");
    }

private:
    [[nodiscard]] std::size_t offset(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * size_.x + cell.x;
    }

    Cell size_;
    std::vector<T> values_;
};

} // namespace game
