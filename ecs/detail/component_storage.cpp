#include "ecs/detail/component_storage.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>

namespace ecs::detail {
namespace {

constexpr std::size_t slots_per_page = 64;
/// `trap_invalid_references` moves an array of up to this many values after every change, and keeps several old
/// ones, because one operation of a world can be several changes. A larger array is moved once in as many changes
/// as it has values.
constexpr std::size_t max_small_array = 256;
constexpr std::size_t small_traps_kept = 8;
constexpr int trap_pattern = 0xDD;

} // namespace

RawStorage::RawStorage(std::size_t value_size, std::size_t alignment, Relocate relocate)
    : pins_{relocate == nullptr ? 1U : 0U}, value_size_{value_size},
      alignment_{std::max(alignment, alignof(std::max_align_t))}, relocate_{relocate} {}

RawStorage::~RawStorage() {
    check_and_free_traps(0);
    deallocate(array_);
    std::ranges::for_each(slot_pages_, [this](std::byte* page) { deallocate(page); });
}

void RawStorage::unpin() noexcept {
    if (--pins_ > 0) {
        return;
    }
    // A displaced value may be in the place that another one needs, so they all go to slots first.
    for (const std::size_t at : displaced_) {
        if (at < size_) {
            void* slot = take_slot();
            relocate_(addresses_[at], slot, 1);
            return_slot(std::exchange(addresses_[at], slot));
        }
    }
    reserve(size_);
    for (const std::size_t at : displaced_) {
        if (void* slot = std::exchange(addresses_[at], nullptr); at < size_) {
            relocate_(slot, array_ + at * value_size_, 1);
            return_slot(slot);
        }
    }
    displaced_.clear();
}

void RawStorage::reserve(std::size_t count) {
    if (count > capacity_ && pins_ == 0) {
        deallocate(move_to_new_array(std::max(count, 2 * capacity_)));
    }
}

void RawStorage::trap_invalid_references() {
    const bool is_small = capacity_ <= max_small_array;
    if (pins_ == 0 && capacity_ > 0 && (is_small || ++changes_since_trap_ >= capacity_)) {
        check_and_free_traps(is_small ? small_traps_kept : 0);
        const std::span trap = traps_.emplace_back(move_to_new_array(capacity_), capacity_ * value_size_);
        std::memset(trap.data(), trap_pattern, trap.size());
        changes_since_trap_ = 0;
    }
}

void RawStorage::check_and_free_traps(std::size_t kept) {
    for (; traps_.size() > kept; traps_.erase(traps_.begin())) {
        // All the bytes are equal if each one equals the next.
        const std::span<std::byte> trap = traps_.front();
        if (trap[0] != std::byte{trap_pattern} || std::memcmp(trap.data(), trap.data() + 1, trap.size() - 1) != 0) {
            std::fputs(
                "ecs: a component was written through a reference that a structural change had invalidated\n",
                stderr);
            std::abort();
        }
        deallocate(trap.data());
    }
}

void* RawStorage::address(std::size_t at) const noexcept {
    return at < addresses_.size() && addresses_[at] != nullptr ? addresses_[at] : array_ + at * value_size_;
}

void RawStorage::set_address(std::size_t at, void* address) {
    addresses_.resize(std::max(addresses_.size(), at + 1));
    if (addresses_[at] == nullptr) {
        displaced_.push_back(at);
    }
    addresses_[at] = address;
}

void RawStorage::swap_addresses(std::size_t a, std::size_t b) {
    set_address(a, address(a));
    set_address(b, address(b));
    std::swap(addresses_[a], addresses_[b]);
}

void* RawStorage::take_slot() {
    if (free_slots_.empty()) {
        std::byte* page = slot_pages_.emplace_back(allocate(slots_per_page));
        for (std::size_t slot = slots_per_page; slot > 0; --slot) {
            free_slots_.push_back(page + (slot - 1) * value_size_);
        }
    }
    void* slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
}

void RawStorage::return_slot(void* address) {
    if (const std::less<> less; less(address, array_) || !less(address, array_ + capacity_ * value_size_)) {
        free_slots_.push_back(address);
    }
}

std::byte* RawStorage::move_to_new_array(std::size_t capacity) {
    std::byte* array = allocate(capacity);
    if (is_contiguous()) {
        relocate_(array_, array, size_);
    }
    for (std::size_t at = 0; !is_contiguous() && at < size_; ++at) {
        relocate_(address(at), array + at * value_size_, address(at) == array_ + at * value_size_ ? 1 : 0);
    }
    capacity_ = capacity;
    return std::exchange(array_, array);
}

std::byte* RawStorage::allocate(std::size_t count) const {
    return static_cast<std::byte*>(::operator new(count* value_size_, std::align_val_t{alignment_}));
}

void RawStorage::deallocate(std::byte* memory) const {
    ::operator delete(memory, std::align_val_t{alignment_});
}

} // namespace ecs::detail
