#pragma once

#include "ecs/detail/dense_array.hpp"

#include <atomic>
#include <cstdint>

namespace ecs::detail {

/// A logical timestamp for change detection. The world's tick advances each time a dispatcher runs a system.
using Tick = std::uint64_t;

/// True if tick `a` is later than tick `b`. Compares by difference, so it still works when the counter wraps
/// around.
constexpr bool is_newer(Tick a, Tick b) {
    return static_cast<std::int64_t>(a - b) > 0;
}

/// The ticks at which one component was added and last changed.
struct ComponentTicks {
    Tick added;
    Tick changed;
};

/// Change detection data for a tracked pool: when each component was added and last changed, by position. The
/// newest tick is also kept for each chunk of eight components, and for the whole pool, so that a search for
/// changes can skip them.
class ChangeTicks {
public:
    static constexpr std::size_t chunk_size = 8;

    [[nodiscard]] const ComponentTicks& operator[](std::size_t at) const { return ticks_[at]; }
    /// False if no component in the pool has changed after `since`.
    [[nodiscard]] bool any_changed_since(Tick since) const { return is_newer(newest_.load(), since); }
    /// False if no component in chunk number `chunk` has changed after `since`.
    [[nodiscard]] bool chunk_changed_since(std::size_t chunk, Tick since) const {
        return is_newer(chunks_[chunk].load(), since);
    }

    /// `at` may be one past the last position that has ticks.
    void mark_added(std::size_t at, Tick now) {
        if (at == ticks_.size()) {
            chunks_.push_copies({now}, at / chunk_size + 1 - chunks_.size());
            ticks_.push({});
        }
        newest_.tick = at == 0 || is_newer(now, newest_.tick) ? now : newest_.tick;
        ticks_[at].added = now;
        mark_changed(at, now);
    }
    void mark_changed(std::size_t at, Tick now) {
        ticks_[at].changed = now;
        if (chunks_[at / chunk_size].raise_to(now)) {
            newest_.raise_to(now);
        }
    }
    void swap(std::size_t a, std::size_t b) {
        std::swap(ticks_[a], ticks_[b]);
        chunks_[a / chunk_size].raise_to(ticks_[a].changed);
        chunks_[b / chunk_size].raise_to(ticks_[b].changed);
    }

private:
    /// The newest tick of several components. It is atomic because the threads of a parallel loop may all update
    /// it. Relaxed memory order is enough, because they all write the same tick.
    struct NewestTick {
        alignas(std::atomic_ref<Tick>::required_alignment) mutable Tick tick;

        [[nodiscard]] Tick load() const { return std::atomic_ref{tick}.load(std::memory_order_relaxed); }
        /// Returns true if `newer` was newer.
        bool raise_to(Tick newer) const { // NOLINT(modernize-use-nodiscard): most callers need no result
            const bool is_raised = is_newer(newer, load());
            if (is_raised) {
                std::atomic_ref{tick}.store(newer, std::memory_order_relaxed);
            }
            return is_raised;
        }
    };

    DenseArray<ComponentTicks> ticks_;
    DenseArray<NewestTick> chunks_;
    NewestTick newest_{};
};

} // namespace ecs::detail
