#pragma once

// A pool keeps its components in an `Array`, or in one of these two. Each is indexed by the position in the
// pool's dense array, and mirrors every move that the dense array makes.

#include "ecs/component.hpp"
#include "ecs/detail/array.hpp"

#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace ecs::detail {

/// Components in pages that never move. Only the pointers to them are packed.
template <class T>
class StableStorage {
public:
    StableStorage() = default;
    StableStorage(const StableStorage&) = delete;
    StableStorage& operator=(const StableStorage&) = delete;
    ~StableStorage() {
        for (T* item : items_) {
            std::destroy_at(item);
        }
    }

    T& operator[](std::size_t at) { return *items_[at]; }
    void reserve(std::size_t count) { items_.reserve(count); }
    void swap(std::size_t a, std::size_t b) { std::swap(items_[a], items_[b]); }

    void push(T&& item) {
        if (vacant_.empty()) {
            for (Room& room : *pages_.emplace_back(std::make_unique<Page>())) {
                vacant_.push_back(&room);
            }
        }
        items_.push_back(::new (vacant_.back()) T(std::move(item)));
        vacant_.pop_back();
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

    void erase(std::size_t at) {
        std::destroy_at(items_[at]);
        vacant_.push_back(items_[at]);
        items_[at] = items_.back();
        items_.pop_back();
    }

private:
    struct alignas(T) Room {
        std::array<std::byte, sizeof(T)> bytes;
    };
    using Page = std::array<Room, 128>;

    std::vector<std::unique_ptr<Page>> pages_;
    std::vector<void*> vacant_;
    std::vector<T*> items_;
};

/// All tags of a type are the same empty value.
template <class T>
class TagStorage {
public:
    T& operator[](std::size_t /*at*/) { return tag_; }
    void reserve(std::size_t /*count*/) {}
    void push(T&& /*item*/) {}
    void push_copies(const T& /*item*/, std::size_t /*count*/) {}
    void push_each(std::span<T> /*items*/) {}
    void swap(std::size_t /*a*/, std::size_t /*b*/) {}
    void erase(std::size_t /*at*/) {}

private:
    T tag_{};
};

template <class T>
using Storage = std::conditional_t<std::is_empty_v<T>, TagStorage<T>,
                                   std::conditional_t<Stable<T>, StableStorage<T>, Array<T>>>;

} // namespace ecs::detail
