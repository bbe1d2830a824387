#pragma once

#include "ecs/detail/array.hpp"
#include "ecs/detail/core.hpp"

#include <algorithm>
#include <atomic>

namespace ecs::detail {

struct Stamps {
    Tick added;
    Tick changed;
};

/// When each component of a tracked pool was added and last changed. Each run of eight also has the date of its
/// latest change, so a search for what has changed passes over the rest eight at a time.
class Dates {
public:
    static constexpr std::size_t run = 8;

    [[nodiscard]] Stamps operator[](std::size_t at) const { return stamps_[at]; }
    /// False only if none in the run that holds this one has changed since.
    [[nodiscard]] bool stirred(std::size_t at, Tick since) const { return later(latest(at).load(relaxed), since); }

    void touch(std::size_t at, Tick now) {
        stamps_[at].changed = now;
        note(at);
    }
    void push(Tick now, std::size_t count = 1) {
        const std::size_t first = stamps_.size();
        stamps_.push_copies({now, now}, count);
        latest_.push_copies({now}, std::max(latest_.size(), stamps_.size() / run + 1) - latest_.size());
        for (std::size_t at = first; at < stamps_.size(); at += run - at % run) {
            note(at);
        }
    }
    /// Moves the last into the gap.
    void erase(std::size_t at) {
        stamps_[at] = stamps_[stamps_.size() - 1];
        note(at);
        stamps_.erase(stamps_.size() - 1);
    }
    void swap(std::size_t a, std::size_t b) {
        stamps_.swap(a, b);
        note(a);
        note(b);
    }

private:
    static constexpr auto relaxed = std::memory_order_relaxed;

    /// Threads that share a loop may write to neighbours, but all of them write the same date.
    [[nodiscard]] std::atomic_ref<Tick> latest(std::size_t at) const {
        return std::atomic_ref{latest_[at / run].tick};
    }
    void note(std::size_t at) {
        if (later(stamps_[at].changed, latest(at).load(relaxed))) {
            latest(at).store(stamps_[at].changed, relaxed);
        }
    }

    struct Latest {
        alignas(std::atomic_ref<Tick>::required_alignment) Tick tick;
    };

    Array<Stamps> stamps_;
    Array<Latest> latest_;
};

} // namespace ecs::detail
