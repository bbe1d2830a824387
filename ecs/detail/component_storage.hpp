#pragma once

// Where a pool keeps its component values. Normally they are in one array, in the same order as the pool's
// entities, and a removal or a swap moves them.
//
// While the storage is "pinned", no value moves, so references stay valid. Changes go to a table of addresses
// instead, and new values go to separate slots. Here `a` was removed, so `c` took position 0, and `d` was added:
//
//     array       [ (a)  b   c  ]     slots  [ d ]
//     addresses   [ &c   -   &d ]     by position; "-" means that the value is in its own place in the array
//
// A loop pins the storage that it hands out references to, if its body makes a structural change. When the last pin
// is released, the displaced values move to their places. The storage of a `stable` type is pinned for ever.

#include "ecs/component.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace ecs::detail {

/// The part of `ComponentStorage` that does not depend on the component type: its memory, and pinning.
class RawStorage {
public:
    /// Moves `count` values to uninitialized memory, and destroys the originals.
    using Relocate = void (*)(void* from, void* to, std::size_t count);

    /// `relocate` is null if the values must never move.
    RawStorage(std::size_t value_size, std::size_t alignment, Relocate relocate);
    RawStorage(const RawStorage&) = delete;
    RawStorage& operator=(const RawStorage&) = delete;
    ~RawStorage();

    /// True if every value is in its own place in the array.
    [[nodiscard]] bool is_contiguous() const { return displaced_.empty(); }
    /// False for values that never move, which are all in slots.
    [[nodiscard]] bool has_array() const { return relocate_ != nullptr; }
    void pin() { ++pins_; }
    /// Takes time in proportion to the number of changes that were made while the storage was pinned.
    void unpin() noexcept;
    void reserve(std::size_t count);

    /// Checked builds call this after each change that invalidates references. It moves the values to a new array,
    /// and fills the old array with a pattern. If the pattern has changed a few moves later, something wrote
    /// through an invalid reference, and the program stops with a message. A large array is moved less often, so
    /// that the cost for each change is constant.
    void trap_invalid_references();

protected:
    [[nodiscard, gnu::pure]] void* address(std::size_t at) const noexcept;
    void set_address(std::size_t at, void* address);
    void swap_addresses(std::size_t a, std::size_t b);
    [[nodiscard]] void* take_slot();
    /// Lets the memory of a destroyed value be used again, if it is a slot and not part of the array.
    void return_slot(void* address);

    std::byte* array_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::size_t pins_;

private:
    [[nodiscard]] std::byte* allocate(std::size_t count) const;
    void deallocate(std::byte* memory) const;
    /// Moves the values that are in their own places to a new array. Returns the old array.
    [[nodiscard]] std::byte* move_to_new_array(std::size_t capacity);
    /// Checks and frees the oldest traps, until at most `kept` remain.
    void check_and_free_traps(std::size_t kept);

    /// The positions that have an entry in `addresses_`.
    std::vector<std::size_t> displaced_;
    std::vector<void*> addresses_;
    std::vector<std::byte*> slot_pages_;
    std::vector<void*> free_slots_;
    std::size_t value_size_;
    std::size_t alignment_;
    Relocate relocate_;

    /// The arrays that `trap_invalid_references` has left behind, oldest first.
    std::vector<std::span<std::byte>> traps_;
    std::size_t changes_since_trap_ = 0;
};

/// The values of one pool, by position. Nothing here throws after it has begun to change the storage.
template <class T>
class ComponentStorage : public RawStorage {
public:
    ComponentStorage() : RawStorage{sizeof(T), alignof(T), Packed<T> ? relocate : nullptr} {}

    [[nodiscard]] T* data() const { return reinterpret_cast<T*>(array_); }
    [[gnu::always_inline]] T& operator[](std::size_t at) const {
        if (Packed<T> && is_contiguous()) [[likely]] {
            return data()[at];
        }
        return *static_cast<T*>(address(at));
    }

    /// Appends the value that `make()` returns. `make` may read the other values.
    template <class Make>
    void push(Make make) {
        if (!may_move()) {
            set_address(size_, ::new (take_slot()) T(make()));
        } else if (size_ < capacity_) [[likely]] {
            ::new (data() + size_) T(make());
        } else if constexpr (Packed<T>) {
            T value = make();
            reserve(size_ + 1);
            ::new (data() + size_) T(std::move(value));
        }
        ++size_;
    }

    void swap(std::size_t a, std::size_t b) {
        if (!may_move()) {
            swap_addresses(a, b);
        } else if constexpr (Packed<T>) {
            std::swap(data()[a], data()[b]);
        }
    }

    /// Removes the value at position `at`, by giving that position to the last value. Then calls `finish()`, and
    /// only then runs the value's destructor, which may therefore use the world.
    template <class Finish>
    void swap_and_pop(std::size_t at, Finish finish) {
        if (!may_move()) {
            swap_addresses(at, size_ - 1);
            T* removed = &(*this)[--size_];
            finish();
            removed->~T();
            return_slot(removed);
        } else if constexpr (Packed<T>) {
            [[maybe_unused]] const T removed = std::move(data()[at]);
            data()[at].~T();
            relocate(data() + size_ - 1, data() + at, at + 1 < size_ ? 1 : 0);
            --size_;
            finish();
        }
    }

private:
    [[nodiscard]] bool may_move() const { return Packed<T> && pins_ == 0; }

    static void relocate(void* from, void* to, std::size_t count) {
        if constexpr (Packed<T>) {
            for (std::size_t n = 0; n < count; ++n) {
                ::new (static_cast<T*>(to) + n) T(std::move(static_cast<T*>(from)[n]));
                static_cast<T*>(from)[n].~T();
            }
        }
    }
};

/// A tag (an empty component) has no value for each entity. All entities get the same object.
template <class T>
    requires std::is_empty_v<T>
class ComponentStorage<T> : public RawStorage {
public:
    ComponentStorage() : RawStorage{1, 1, nullptr} {}

    T& operator[](std::size_t /*at*/) { return tag_; }
    void push(auto /*make*/) {}
    void swap(std::size_t /*a*/, std::size_t /*b*/) {}
    void swap_and_pop(std::size_t /*at*/, auto finish) { finish(); }

private:
    T tag_{};
};

} // namespace ecs::detail
