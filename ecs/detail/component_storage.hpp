#pragma once

// The three ways in which a pool stores component values: `DenseArray` (the default), `StableAddressStorage` and
// `TagStorage`. Each is indexed by position in the pool's dense array, and is reordered together with that array.

#include "ecs/component.hpp"
#include "ecs/detail/dense_array.hpp"

#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace ecs::detail {

/// Storage for `stable` components. The values are in pages that never move; only an array of pointers to them is
/// kept dense and reordered.
template <class T>
class StableAddressStorage {
public:
    StableAddressStorage() = default;
    StableAddressStorage(const StableAddressStorage&) = delete;
    StableAddressStorage& operator=(const StableAddressStorage&) = delete;
    ~StableAddressStorage() {
        for (T* item : items_) {
            std::destroy_at(item);
        }
    }

    T& operator[](std::size_t at) { return *items_[at]; }
    void reserve(std::size_t count) { items_.reserve(count); }
    void swap(std::size_t a, std::size_t b) { std::swap(items_[a], items_[b]); }

    void push(T&& item) {
        if (free_slots_.empty()) {
            for (RawComponentSlot& slot : *pages_.emplace_back(std::make_unique<ComponentSlotPage>())) {
                free_slots_.push_back(&slot);
            }
        }
        items_.push_back(::new (free_slots_.back()) T(std::move(item)));
        free_slots_.pop_back();
    }

    void push_copies(const T& item, std::size_t count) {
        for (; count > 0; --count) {
            push(T{item});
        }
    }

    void push_each(std::span<T> items) {
        for (T& item : items) {
            push(std::move(item));
        }
    }

    void swap_and_pop(std::size_t at) {
        std::destroy_at(items_[at]);
        free_slots_.push_back(items_[at]);
        items_[at] = items_.back();
        items_.pop_back();
    }

private:
    struct alignas(T) RawComponentSlot {
        std::array<std::byte, sizeof(T)> bytes;
    };
    using ComponentSlotPage = std::array<RawComponentSlot, 128>;

    std::vector<std::unique_ptr<ComponentSlotPage>> pages_;
    std::vector<void*> free_slots_;
    std::vector<T*> items_;
};

/// Storage for empty components (tags). It stores nothing per entity, and returns the same object for all.
template <class T>
class TagStorage {
public:
    T& operator[](std::size_t /*at*/) { return tag_; }
    void reserve(std::size_t /*count*/) {}
    void push(T&& /*item*/) {}
    void push_copies(const T& /*item*/, std::size_t /*count*/) {}
    void push_each(std::span<T> /*items*/) {}
    void swap(std::size_t /*a*/, std::size_t /*b*/) {}
    void swap_and_pop(std::size_t /*at*/) {}

private:
    T tag_{};
};

template <class T>
using ComponentStorage = std::conditional_t<std::is_empty_v<T>, TagStorage<T>,
                                            std::conditional_t<Stable<T>, StableAddressStorage<T>, DenseArray<T>>>;

} // namespace ecs::detail
