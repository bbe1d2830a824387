#pragma once

#include "ecs/detail/sparse_set.hpp"

namespace ecs::detail {

/// A moment in a world's life. Ticks are compared by their difference, so the count may wrap.
using Tick = std::uint64_t;

constexpr bool later(Tick a, Tick b) {
    return static_cast<std::int64_t>(a - b) > 0;
}

/// When a system last ran, and the stamp for what it changes now.
struct Ticks {
    Tick last_run = 0;
    Tick now = 0;
    /// Outside a dispatcher a query may be kept for any time, so it stamps with the world's clock.
    bool live = false;
};

class Walk;

/// What all the pools of one world share.
struct Core {
    Ids ids;
    Tick birth = 0;
    Tick clock = 1;
    const SparseSet* disabled = nullptr;
    /// Set while systems run. They may be on several threads, so the structure must hold still.
    bool frozen = false;
    /// Loops that are reading a dense array right now.
    Walk* walks = nullptr;

    [[nodiscard]] Ticks live_ticks() const { return {birth, clock, true}; }

    /// Comes before anything that adds to, takes from or reorders a pool.
    void before_change() {
        if (frozen || walks != nullptr) [[unlikely]] {
            interrupt();
        }
    }

    /// Lists are lent and returned, so that a steady frame allocates none.
    std::vector<Entity> borrow_list();
    void return_list(std::vector<Entity> list);

private:
    void interrupt();

    std::vector<std::vector<Entity>> spare_lists_;
};

/// One loop over the first `size` entries of a set. It reads the dense array in place until the
/// world's structure changes; just before that it is handed a copy of the ids, and finishes on the
/// copy. So the body of a loop may do anything, and only a loop that does pays for it.
class Walk {
public:
    Walk(Core& core, const SparseSet& set, std::size_t size);
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    ~Walk();

    [[nodiscard]] const SparseSet& set() const { return *set_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool disturbed() const { return disturbed_; }
    /// Once disturbed: who stood there when the loop began.
    [[nodiscard]] Entity copied(std::size_t at) const { return copy_[at]; }

private:
    friend Core;

    Core* core_;
    const SparseSet* set_;
    std::size_t size_;
    Walk* outer_ = nullptr;
    bool listed_ = false;
    bool disturbed_ = false;
    std::vector<Entity> copy_;
};

/// Holds a world's structure still for a scope.
class Freeze {
public:
    explicit Freeze(Core& core) : core_{&core}, outermost_{!core.frozen} {
        if (outermost_) {
            core.frozen = true;
        }
    }
    Freeze(const Freeze&) = delete;
    Freeze& operator=(const Freeze&) = delete;
    ~Freeze() {
        if (outermost_) {
            core_->frozen = false;
        }
    }

private:
    Core* core_;
    bool outermost_;
};

} // namespace ecs::detail
