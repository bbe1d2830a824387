#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

namespace ecs::detail {

/// A minimal replacement for `std::vector`, for plain numbers and structs. The growth code is not inlined, so
/// `push` is one comparison and two stores.
template <class T>
class DenseArray {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* data() const { return items_.get(); }
    T& operator[](std::size_t at) const { return data()[at]; }

    void push(T item) {
        reserve(size_ + 1);
        items_[size_++] = item;
    }
    void push_copies(T item, std::size_t count) {
        reserve(size_ + count);
        std::fill_n(data() + size_, count, item);
        size_ += count;
    }
    T pop() { return items_[--size_]; }

    void reserve(std::size_t count) {
        if (count > capacity_) [[unlikely]] {
            grow(std::max(count, 2 * capacity_));
        }
    }

private:
    using Items = std::unique_ptr<T[]>; // NOLINT(*-avoid-c-arrays): its size is known only at run time

    [[gnu::noinline]] void grow(std::size_t capacity) {
        Items items{new T[capacity]};
        std::copy_n(data(), size_, items.get());
        items_ = std::move(items);
        capacity_ = capacity;
    }

    Items items_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace ecs::detail
