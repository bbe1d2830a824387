#pragma once

#include "ecs/detail/array.hpp"
#include "ecs/detail/ids.hpp"

#include <array>
#include <span>
#include <vector>

namespace ecs::detail {

/// A set of entity indices with constant-time insert, erase and lookup, and no gaps to iterate.
///
///     sparse   page 0: [ -  2  -  0 ... ]   page 1: (none)   page 2: [ 1  -  -  - ... ]
///     dense    [ 3  8192  1 ]
///
/// Pages that were never written all point at one shared empty page, so a lookup tests no pointer.
class SparseSet {
public:
    SparseSet() = default;
    SparseSet(const SparseSet&) = delete;
    SparseSet& operator=(const SparseSet&) = delete;
    ~SparseSet();

    [[nodiscard]] std::size_t size() const { return dense_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] std::span<const std::uint32_t> indices() const { return {dense_.data(), size()}; }
    [[nodiscard]] bool contains(std::uint32_t index) const { return find(index) != absent; }

    /// Where the index stands in the dense array, or `absent`.
    [[nodiscard]] std::uint32_t find(std::uint32_t index) const {
        return index / page_size < pages_.size() ? position(index) : absent;
    }
    /// As `find`, for an index that is known to be there.
    [[nodiscard]] std::uint32_t position(std::uint32_t index) const {
        return pages_[index / page_size][index % page_size];
    }

    void reserve(std::size_t count) { dense_.reserve(count); }

    /// The index's place in the sparse array, so that looking and then inserting costs one lookup.
    std::uint32_t& cell_for(std::uint32_t index) {
        const std::size_t page = index / page_size;
        if (page >= pages_.size() || pages_[page] == empty_page()) [[unlikely]] {
            add_page(page);
        }
        return cell(index);
    }

    void insert(std::uint32_t index, std::uint32_t& its_cell) {
        its_cell = static_cast<std::uint32_t>(dense_.size());
        dense_.push(+index);
    }
    void insert(std::span<const Entity> entities);

    /// Moves the last index into the gap, and returns where the gap was.
    std::uint32_t erase(std::uint32_t index) {
        std::uint32_t& gone = cell(index);
        std::uint32_t& moved = cell(dense_[size() - 1]);
        const std::uint32_t at = gone;
        dense_.erase(at);
        moved = at;
        gone = absent;
        return at;
    }

    void swap(std::uint32_t a, std::uint32_t b);
    /// Position i receives what stood at `from[i]`. `scratch` is as long as `from`.
    void permute(std::span<const std::uint32_t> from, std::span<std::uint32_t> scratch);

private:
    static constexpr std::uint32_t page_size = 4096;

    struct Page {
        std::array<std::uint32_t, page_size> cells{};
        constexpr Page() { cells.fill(absent); }
    };
    static Page shared_empty_page;
    static std::uint32_t* empty_page() { return shared_empty_page.cells.data(); }

    std::uint32_t& cell(std::uint32_t index) { return pages_[index / page_size][index % page_size]; }
    void add_page(std::size_t page);

    std::vector<std::uint32_t*> pages_;
    Array<std::uint32_t> dense_;
};

} // namespace ecs::detail
