#pragma once

// Functions that reorder a component pool. A view of only that component then iterates in the new order, until a
// component of that type is added or removed.
//
// Reordering invalidates references to the pool's components, unless they are `stable`. It does not count as a
// change for `Changed`. Every function here throws `Error` if a group owns the pool, or if the caller is a system
// that does not take `World&`.

#include "ecs/detail/sort_algorithms.hpp"
#include "ecs/world.hpp"

namespace ecs {
namespace detail {

/// Returns a component's sort key. `key` is a function of the component, or a pointer to one of its fields.
template <class Key, class T>
decltype(auto) key_of(Key& key, const T& component) {
    if constexpr (std::is_member_object_pointer_v<Key>) {
        return component.*key;
    } else {
        return key(component);
    }
}

/// Scratch buffers for sorting. The world keeps them, so that repeated sorts do not allocate.
struct SortBuffers final : ResourceBase {
    std::vector<std::uint32_t> from;
    std::vector<std::uint32_t> scratch;
    std::vector<std::uint64_t> packed_keys;
    std::vector<std::uint64_t> packed_scratch;
};

template <class T>
SortBuffers& begin_sort(World& world) {
    ComponentPool<T>& pool = registry_of(world).pool<T>();
    pool.before_sort();
    auto& buffers = registry_of(world).resource<SortBuffers>();
    buffers.from.resize(pool.set().size());
    buffers.scratch.resize(pool.set().size());
    std::ranges::generate(buffers.from, [at = 0U]() mutable { return at++; });
    return buffers;
}

/// Sorts the positions in `buffers.from` by `key_at(position)`, a 32-bit number. The sort is stable.
template <class KeyAt>
void radix_sort_positions(SortBuffers& buffers, KeyAt key_at, bool may_be_nearly_sorted = false) {
    // Each key is packed into 64 bits with its position.
    const auto pack = [&] {
        std::ranges::transform(buffers.from, buffers.packed_keys.begin(),
                               [&](std::uint32_t at) { return std::uint64_t{key_at(at)} << 32U | at; });
        return std::span{buffers.packed_keys};
    };
    buffers.packed_keys.resize(buffers.from.size());
    buffers.packed_scratch.resize(buffers.from.size());
    const bool is_sorted = may_be_nearly_sorted &&
                           sort_nearly_sorted<std::uint64_t>(pack(), buffers.packed_scratch, std::ranges::less{});
    std::ranges::transform(is_sorted ? buffers.packed_keys : radix_sort(pack(), buffers.packed_scratch),
                           buffers.from.begin(),
                           [](std::uint64_t packed) { return static_cast<std::uint32_t>(packed); });
}

/// Moves selected components to the front of the pool, and keeps the order of the rest. `select_front(pool, place)`
/// must call `place(position)` for each selected component, in the desired order.
template <class T, class SelectFront>
void arrange(World& world, SelectFront select_front) {
    ComponentPool<T>& pool = registry_of(world).pool<T>();
    SortBuffers& buffers = begin_sort<T>(world);
    std::vector<std::uint32_t>& placed = buffers.scratch;
    std::ranges::fill(placed, 0);
    std::size_t count = 0;
    const auto place = [&](std::uint32_t at) {
        if (at != absent && std::exchange(placed[at], 1) == 0) {
            buffers.from[count++] = at;
        }
    };
    select_front(pool, place);
    for (std::uint32_t at = 0; at < placed.size(); ++at) {
        place(at);
    }
    pool.permute(buffers.from, buffers.scratch);
}

/// Sorts the pool of `T` by `key(entity index)`, a 32-bit number, and then by entity index.
template <class T, class Key>
void sort_by_entity(World& world, Key key) {
    ComponentPool<T>& pool = registry_of(world).pool<T>();
    SortBuffers& buffers = begin_sort<T>(world);
    const std::span indices = pool.set().indices();
    radix_sort_positions(buffers, [&](std::uint32_t at) { return indices[at]; });
    radix_sort_positions(buffers, [&](std::uint32_t at) { return key(indices[at]); });
    pool.permute(buffers.from, buffers.scratch);
}

} // namespace detail

/// Sorts the pool of `T` in place by ascending key. `key` is a function of the component, or a pointer to one of
/// its fields. The sort is stable.
///
/// An almost sorted pool takes nearly linear time, so you can call this in every frame to keep a pool sorted.
/// Numeric keys of up to 32 bits always take linear time or close to it (radix sort); other keys take O(n log n).
template <Component T, std::invocable<const T&> Key>
void sort(World& world, Key key) {
    detail::ComponentPool<T>& pool = detail::registry_of(world).pool<T>();
    detail::SortBuffers& buffers = detail::begin_sort<T>(world);
    const auto key_at = [&](std::size_t at) -> decltype(auto) { return detail::key_of(key, pool.read(at)); };

    if constexpr (detail::RadixKey<std::remove_cvref_t<decltype(key_at(0))>>) {
        detail::radix_sort_positions(
            buffers, [&](std::uint32_t at) { return detail::to_radix_key(key_at(at)); }, true);
    } else {
        const auto less = [&](std::uint32_t a, std::uint32_t b) {
            return a < b ? !(key_at(b) < key_at(a)) : key_at(a) < key_at(b);
        };
        if (!detail::sort_nearly_sorted<std::uint32_t>(buffers.from, buffers.scratch, less)) {
            std::ranges::sort(buffers.from, less);
        }
    }
    pool.permute(buffers.from, buffers.scratch);
}

/// Moves the entities in `order` to the front of the pool of `T`, in that order. The others follow, and keep their
/// relative order. Ignores duplicates, dead entities and entities without a `T`. Takes linear time.
template <Component T>
void arrange(World& world, std::span<const Entity> order) {
    detail::arrange<T>(world, [&](const detail::ComponentPoolBase& pool, auto place) {
        for (const Entity entity : order) {
            place(pool.find(entity));
        }
    });
}

/// Reorders the pool of `T` to match the order of the pool of `Model`, which makes a view of both faster. Entities
/// without a `Model` go last, and keep their relative order. Takes linear time.
template <Component T, Component Model>
void sort_like(World& world) {
    detail::arrange<T>(world, [&](const detail::ComponentPoolBase& pool, auto place) {
        for (const std::uint32_t index : detail::registry_of(world).pool<Model>().set().indices()) {
            place(pool.set().find(index));
        }
    });
}

/// An incremental sort of a component pool, which spreads its work over many calls. Between calls the pool is
/// valid, and may be used and changed. The algorithm is comb sort, which needs to remember only its position and
/// the distance between the elements that it compares. The sort is not stable.
template <Component T>
class GradualSort {
public:
    /// Continues sorting by ascending `key(component)`, with at most `budget` comparisons. Returns true when a
    /// complete pass has found the pool sorted.
    template <std::invocable<const T&> Key>
    bool advance(World& world, Key key, std::size_t budget) {
        detail::ComponentPool<T>& pool = detail::registry_of(world).pool<T>();
        pool.before_sort();
        const std::size_t size = pool.set().size();
        for (; budget > 0; --budget, ++at_) {
            while (at_ + gap_ >= size) {
                if (end_pass(size)) {
                    return true;
                }
            }
            if (detail::key_of(key, pool.read(at_ + gap_)) < detail::key_of(key, pool.read(at_))) {
                pool.swap(static_cast<std::uint32_t>(at_), static_cast<std::uint32_t>(at_ + gap_));
                swapped_ = true;
            }
        }
        return false;
    }

private:
    /// Ends one pass of the comb sort, and returns true if the pool is sorted. Chooses the gap (the distance
    /// between compared elements) for the next pass. If a pass with gap 1 still swapped elements, the sort
    /// sometimes restarts with a large gap. Otherwise an element far from its correct place could move only one
    /// step per pass.
    bool end_pass(std::size_t size) {
        const bool sorted = gap_ == 1 && !swapped_;
        const bool restart = gap_ == 1 && swapped_ && ++gap_one_passes_ % 4 == 1;
        gap_ = std::max<std::size_t>(1, (restart ? size : gap_) * 10 / 13);
        at_ = 0;
        swapped_ = false;
        gap_one_passes_ = sorted ? 0 : gap_one_passes_;
        return sorted;
    }

    std::size_t gap_ = 1;
    std::size_t at_ = 0;
    std::size_t gap_one_passes_ = 0;
    bool swapped_ = false;
};

} // namespace ecs
