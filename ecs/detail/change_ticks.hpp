#pragma once

#include "ecs/detail/dense_array.hpp"
#include "ecs/detail/world_state.hpp"

#include <algorithm>
#include <atomic>

namespace ecs::detail {

/// The ticks (logical timestamps) at which one component was added and last changed.
struct ComponentTicks {
    Tick added;
    Tick changed;
};

/// Change detection data for a tracked pool: when each component was added and last changed. Each chunk of eight
/// components also stores its newest change tick, so a search for changes can skip eight unchanged components at
/// once.
class ChangeTicks {
public:
    static constexpr std::size_t chunk_size = 8;

    [[nodiscard]] ComponentTicks operator[](std::size_t at) const { return ticks_[at]; }
    /// A quick test for whether any component in a chunk (eight adjacent components) may have changed after the
    /// timestamp `since`. Tests the chunk that contains position `at`. False means that none has changed. True
    /// means that each component must be checked.
    [[nodiscard]] bool chunk_changed_since(std::size_t at, Tick since) const {
        return is_newer(chunk_tick(at).load(relaxed), since);
    }

    void mark_changed(std::size_t at, Tick now) {
        ticks_[at].changed = now;
        update_chunk_tick(at);
    }
    void push(Tick now, std::size_t count = 1) {
        const std::size_t first = ticks_.size();
        ticks_.push_copies({now, now}, count);
        chunk_ticks_.push_copies({now}, std::max(chunk_ticks_.size(), ticks_.size() / chunk_size + 1) -
                                            chunk_ticks_.size());
        for (std::size_t at = first; at < ticks_.size(); at += chunk_size - at % chunk_size) {
            update_chunk_tick(at);
        }
    }
    /// Removes the change timestamps of the component at position `at`, by moving the last entry into their place.
    void swap_and_pop(std::size_t at) {
        ticks_[at] = ticks_[ticks_.size() - 1];
        update_chunk_tick(at);
        ticks_.swap_and_pop(ticks_.size() - 1);
    }
    void swap(std::size_t a, std::size_t b) {
        ticks_.swap(a, b);
        update_chunk_tick(a);
        update_chunk_tick(b);
    }

private:
    static constexpr auto relaxed = std::memory_order_relaxed;

    /// Returns the time (tick) of the newest change in the chunk of eight components that contains position `at`.
    /// The value is atomic because threads in a parallel loop may update the same chunk. Relaxed memory order is
    /// enough, because they all write the same tick.
    [[nodiscard]] std::atomic_ref<Tick> chunk_tick(std::size_t at) const {
        return std::atomic_ref{chunk_ticks_[at / chunk_size].tick};
    }
    void update_chunk_tick(std::size_t at) {
        if (is_newer(ticks_[at].changed, chunk_tick(at).load(relaxed))) {
            chunk_tick(at).store(ticks_[at].changed, relaxed);
        }
    }

    struct ChunkChangeTick {
        alignas(std::atomic_ref<Tick>::required_alignment) Tick tick;
    };

    DenseArray<ComponentTicks> ticks_;
    DenseArray<ChunkChangeTick> chunk_ticks_;
};

} // namespace ecs::detail
