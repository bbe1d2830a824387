#include "ecs/detail/sparse_set.hpp"

#include <algorithm>

namespace ecs::detail {

constinit SparseSet::SparseArrayPage SparseSet::shared_empty_page;

SparseSet::~SparseSet() {
    for (const std::uint32_t* page : pages_) {
        if (page != empty_page_) {
            delete[] page;
        }
    }
}

void SparseSet::insert(std::span<const Entity> entities) {
    auto at = static_cast<std::uint32_t>(dense_.size());
    dense_.push_copies(absent, entities.size());
    std::uint32_t* const dense = dense_.data();
    std::size_t current = absent;
    std::uint32_t* entries = nullptr;
    for (const Entity entity : entities) {
        if (const std::size_t page = entity.index / page_size; page != current) [[unlikely]] {
            if (page >= pages_.size() || pages_[page] == empty_page_) {
                add_page(page);
            }
            current = page;
            entries = pages_[page];
        }
        dense[at] = entity.index;
        entries[entity.index % page_size] = at++;
    }
}

void SparseSet::swap(std::uint32_t a, std::uint32_t b) {
    std::swap(dense_[a], dense_[b]);
    sparse_entry(dense_[a]) = a;
    sparse_entry(dense_[b]) = b;
}

void SparseSet::permute(std::span<const std::uint32_t> from, std::span<std::uint32_t> scratch) {
    std::ranges::copy(indices(), scratch.begin());
    for (std::uint32_t at = 0; at < from.size(); ++at) {
        dense_[at] = scratch[from[at]];
        sparse_entry(dense_[at]) = at;
    }
}

void SparseSet::add_page(std::size_t page) {
    if (page >= pages_.size()) {
        pages_.resize(page + 1, empty_page_);
    }
    pages_[page] = new std::uint32_t[page_size];
    std::fill_n(pages_[page], page_size, absent);
}

} // namespace ecs::detail
