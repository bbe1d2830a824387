#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <utility>

namespace ecs::detail {

/// A minimal replacement for `std::vector`, used by pools. Every component type instantiates it, and it compiles
/// much faster than `std::vector`. The growth code is not inlined, so `push` is one comparison and two stores.
template <class T>
class DenseArray {
public:
    DenseArray() = default;
    DenseArray(const DenseArray&) = delete;
    DenseArray& operator=(const DenseArray&) = delete;
    ~DenseArray() {
        while (size_ > 0) {
            pop();
        }
        ::operator delete(items_, alignment);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* data() const { return items_; }
    T& operator[](std::size_t at) const { return items_[at]; }

    void push(T&& item) {
        const std::size_t at = size_;
        if (at == capacity_) [[unlikely]] {
            reserve(at + 1);
        }
        ::new (items_ + at) T(std::move(item));
        size_ = at + 1;
    }

    /// Appends `count` copies of `item`. `item` is passed by value, so the compiler knows that the writes cannot
    /// modify it.
    void push_copies(const T item, std::size_t count) {
        reserve(size_ + count);
        for (T& place : std::span{items_ + size_, count}) {
            ::new (&place) T(item);
        }
        size_ += count;
    }

    void push_each(std::span<T> items) {
        reserve(size_ + items.size());
        T* place = items_ + size_;
        for (T& item : items) {
            ::new (place++) T(std::move(item));
        }
        size_ += items.size();
    }

    /// Removes the element at position `at` by moving the last element into its place.
    void swap_and_pop(std::size_t at) {
        if (std::is_trivially_copyable_v<T> || at + 1 != size_) {
            items_[at] = std::move(items_[size_ - 1]);
        }
        pop();
    }

    void swap(std::size_t a, std::size_t b) { std::swap(items_[a], items_[b]); }

    [[gnu::noinline]] void reserve(std::size_t count) {
        if (count <= capacity_) {
            return;
        }
        const std::size_t capacity = count > 2 * capacity_ ? count : 2 * capacity_;
        T* items =
            static_cast<T*>(::operator new(capacity * sizeof(T), alignment)); // NOLINT(bugprone-sizeof-expression)
        for (std::size_t at = 0; at < size_; ++at) {
            ::new (items + at) T(std::move(items_[at]));
            items_[at].~T();
        }
        ::operator delete(std::exchange(items_, items), alignment);
        capacity_ = capacity;
    }

private:
    static constexpr std::align_val_t alignment{alignof(T) > alignof(std::max_align_t) ? alignof(T)
                                                                                       : alignof(std::max_align_t)};

    void pop() { items_[--size_].~T(); }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace ecs::detail
