#pragma once

#include "ecs/detail/dense_array.hpp"
#include "ecs/detail/entity_table.hpp"

#include <array>
#include <span>
#include <vector>

namespace ecs::detail {

/// A set of entity indices with constant-time insert, erase and lookup. The dense array lists the indices without
/// gaps, for fast iteration. The paged sparse array maps each index to its position in the dense array.
///
///     sparse   page 0: [ -  2  -  0 ... ]   page 1: (none)   page 2: [ 1  -  -  - ... ]
///     dense    [ 3  8192  1 ]
///
/// All unused pages point to one shared empty page, so a lookup needs no null check.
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

    /// Returns the position of `index` in the dense array, or `absent` if it is not in the set. It is always
    /// inlined, so that the compiler can drop a lookup whose result is not used.
    [[nodiscard, gnu::always_inline]] std::uint32_t find(std::uint32_t index) const {
        return index / page_size < pages_.size() ? position(index) : absent;
    }
    /// Like `find`, but without the bounds check. `index` must be in the set.
    [[nodiscard, gnu::always_inline]] std::uint32_t position(std::uint32_t index) const {
        return pages_[index / page_size][index % page_size];
    }

    void reserve(std::size_t count) { dense_.reserve(count); }

    /// Allocates all that `insert(index)` needs, so that it cannot throw.
    void make_room_for(std::uint32_t index) {
        if (const std::size_t page = index / page_size; page >= pages_.size() || pages_[page] == empty_page_)
            [[unlikely]] {
            add_page(page);
        }
        dense_.reserve(size() + 1);
    }
    /// `index` must not be in the set, and `make_room_for` must have been called.
    void insert(std::uint32_t index) {
        sparse_entry(index) = static_cast<std::uint32_t>(size());
        dense_.push(index);
    }
    void insert(std::span<const Entity> entities);

    /// Removes `index` by moving the last dense entry into its position, and returns that position.
    std::uint32_t swap_and_pop(std::uint32_t index) {
        const std::uint32_t at = position(index);
        const std::uint32_t last = dense_.pop();
        dense_[at] = last;
        sparse_entry(last) = at;
        sparse_entry(index) = absent;
        return at;
    }

    void swap(std::uint32_t a, std::uint32_t b);
    /// Reorders the set: the entry at position `from[i]` moves to position i. `scratch` must be as long as `from`.
    void permute(std::span<const std::uint32_t> from, std::span<std::uint32_t> scratch);

private:
    static constexpr std::uint32_t page_size = 4096;

    struct SparseArrayPage {
        std::array<std::uint32_t, page_size> entries{};
        constexpr SparseArrayPage() { entries.fill(absent); }
    };
    static SparseArrayPage shared_empty_page;

    std::uint32_t& sparse_entry(std::uint32_t index) { return pages_[index / page_size][index % page_size]; }
    void add_page(std::size_t page);

    /// Kept in the set, because a plugin that uses the set may have its own `shared_empty_page`.
    std::uint32_t* empty_page_ = shared_empty_page.entries.data();
    std::vector<std::uint32_t*> pages_;
    DenseArray<std::uint32_t> dense_;
};

} // namespace ecs::detail
