#pragma once

// Putting a pool in order. A view of that one component then visits it in that order, until one is
// added or removed. A pool that a group owns cannot be sorted.

#include "ecs/detail/ordering.hpp"
#include "ecs/world.hpp"

namespace ecs {
namespace detail {

/// A key is a function of the component, or a pointer to one of its fields.
template <class Key, class T>
decltype(auto) key_of(Key& key, const T& component) {
    if constexpr (std::is_member_object_pointer_v<Key>) {
        return component.*key;
    } else {
        return key(component);
    }
}

/// The world's lasting memory for one sort: two lists of positions, and two of keys.
struct SortSpace final : AnyResource {
    std::vector<std::uint32_t> from;
    std::vector<std::uint32_t> spare;
    std::vector<std::uint64_t> words;
    std::vector<std::uint64_t> spare_words;
};

template <class T>
SortSpace& begin_sort(World& world) {
    Pool<T>& pool = registry_of(world).pool<T>();
    pool.before_sort();
    auto& space = registry_of(world).resource<SortSpace>();
    space.from.resize(pool.set().size());
    space.spare.resize(pool.set().size());
    return space;
}

/// `lead(pool, place)` calls `place` with the positions that are to come first.
template <class T, class Lead>
void arrange(World& world, Lead lead) {
    Pool<T>& pool = registry_of(world).pool<T>();
    SortSpace& space = begin_sort<T>(world);
    std::vector<std::uint32_t>& placed = space.spare;
    std::ranges::fill(placed, 0);
    std::size_t count = 0;
    const auto place = [&](std::uint32_t at) {
        if (at != absent && std::exchange(placed[at], 1) == 0) {
            space.from[count++] = at;
        }
    };
    lead(pool, place);
    for (std::uint32_t at = 0; at < placed.size(); ++at) {
        place(at);
    }
    pool.permute(space.from, space.spare);
}

} // namespace detail

/// Sorts the pool in place so that `key(component)` ascends. Equal keys keep their order.
///
/// A pool that is almost in order is repaired in nearly linear time, so this is also the way to
/// keep one sorted from frame to frame. Numbers of up to 32 bits sort in linear time regardless.
template <Component T, std::invocable<const T&> Key>
void sort(World& world, Key key) {
    detail::Pool<T>& pool = detail::registry_of(world).pool<T>();
    detail::SortSpace& space = detail::begin_sort<T>(world);
    const auto key_at = [&](std::size_t at) -> decltype(auto) { return detail::key_of(key, pool.read(at)); };

    if constexpr (detail::SmallKey<std::remove_cvref_t<decltype(key_at(0))>>) {
        space.words.resize(space.from.size());
        space.spare_words.resize(space.from.size());
        const auto fill = [&] {
            for (std::size_t at = 0; at < space.words.size(); ++at) {
                space.words[at] = std::uint64_t{detail::sortable(key_at(at))} << 32U | at;
            }
        };
        fill();
        std::span<std::uint64_t> sorted = space.words;
        if (!detail::repair<std::uint64_t>(space.words, space.spare_words,
                                           [](std::uint64_t a, std::uint64_t b) { return a < b; })) {
            fill();
            sorted = detail::radix_sort(space.words, space.spare_words);
        }
        std::ranges::transform(sorted, space.from.begin(),
                               [](std::uint64_t word) { return static_cast<std::uint32_t>(word); });
    } else {
        const auto less = [&](std::uint32_t a, std::uint32_t b) {
            return a < b ? !(key_at(b) < key_at(a)) : key_at(a) < key_at(b);
        };
        std::ranges::generate(space.from, [at = 0U]() mutable { return at++; });
        if (!detail::repair<std::uint32_t>(space.from, space.spare, less)) {
            std::ranges::sort(space.from, less);
        }
    }
    pool.permute(space.from, space.spare);
}

/// Puts these entities first, in this order. The others follow in the order that they had.
template <Component T>
void arrange(World& world, std::span<const Entity> order) {
    detail::arrange<T>(world, [&](const detail::AnyPool& pool, auto place) {
        for (const Entity entity : order) {
            place(pool.find(entity));
        }
    });
}

/// Arranges the pool of `T` in the order of the pool of `Model`, which makes a view of both faster.
template <Component T, Component Model>
void sort_like(World& world) {
    detail::arrange<T>(world, [&](const detail::AnyPool& pool, auto place) {
        for (const std::uint32_t index : detail::registry_of(world).pool<Model>().set().indices()) {
            place(pool.set().find(index));
        }
    });
}

/// A sort that is spread over many calls. The pool is whole between them, and may change. It is a
/// comb sort, whose only state is a gap and a place; equal keys may change order.
template <Component T>
class GradualSort {
public:
    /// Makes at most `budget` comparisons. True when a whole pass has found the pool in order.
    template <std::invocable<const T&> Key>
    bool advance(World& world, Key key, std::size_t budget) {
        detail::Pool<T>& pool = detail::registry_of(world).pool<T>();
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
    /// Passes at a gap of one alternate with whole combings, so a stray never has to crawl home.
    bool end_pass(std::size_t size) {
        const bool sorted = gap_ == 1 && !swapped_;
        const bool comb_again = gap_ == 1 && swapped_ && ++fine_passes_ % 4 == 1;
        gap_ = std::max<std::size_t>(1, (comb_again ? size : gap_) * 10 / 13);
        at_ = 0;
        swapped_ = false;
        fine_passes_ = sorted ? 0 : fine_passes_;
        return sorted;
    }

    std::size_t gap_ = 1;
    std::size_t at_ = 0;
    std::size_t fine_passes_ = 0;
    bool swapped_ = false;
};

} // namespace ecs
