#pragma once

// The sorting algorithms behind `ecs::sort`. Each key is paired with its original position, which breaks ties. So
// every sort is stable, and gives the same order on every platform.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>

namespace ecs::detail {

/// A number or enum of at most 32 bits. Such a key fits in one 64-bit integer together with its position, so it can
/// be radix sorted.
template <class Key>
concept RadixKey = (std::is_arithmetic_v<Key> || std::is_enum_v<Key>)&&sizeof(Key) <= 4;

/// Converts a key to an unsigned integer that has the same sort order.
template <RadixKey Key>
std::uint32_t to_radix_key(Key key) {
    constexpr std::uint32_t sign = 0x8000'0000;
    if constexpr (std::is_enum_v<Key>) {
        return to_radix_key(static_cast<std::underlying_type_t<Key>>(key));
    } else if constexpr (std::is_floating_point_v<Key>) {
        const auto bits = std::bit_cast<std::uint32_t>(key + Key{0}); // -0 becomes +0
        return (bits & sign) != 0 ? ~bits : bits | sign;
    } else if constexpr (std::is_signed_v<Key>) {
        return static_cast<std::uint32_t>(std::int32_t{key}) ^ sign;
    } else {
        return key;
    }
}

/// Sorts almost sorted items in one pass, plus a sort of only the misplaced items. How far those are from their
/// correct positions does not matter. If too many are misplaced, returns false and leaves the items in an
/// unspecified order.
///
/// When an item is less than the last item kept, one of the two is misplaced, so both are moved to `scratch`. That
/// moves at most twice as many items as necessary. The kept items are then in order, and the others are sorted and
/// merged back in.
template <class Item, class Less>
bool sort_nearly_sorted(std::span<Item> items, std::span<Item> scratch, Less less) {
    std::size_t kept = 0;
    std::size_t misplaced = 0;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (kept == 0 || !less(items[at], items[kept - 1])) [[likely]] {
            items[kept++] = items[at];
            continue;
        }
        scratch[misplaced++] = items[--kept];
        scratch[misplaced++] = items[at];
        if (misplaced > 64 + at / 8) {
            std::copy_n(scratch.begin(), misplaced, items.subspan(kept).begin());
            return false;
        }
    }
    std::ranges::sort(scratch.first(misplaced), less);
    for (std::size_t to = items.size(); misplaced > 0;) {
        items[--to] =
            kept > 0 && less(scratch[misplaced - 1], items[kept - 1]) ? items[--kept] : scratch[--misplaced];
    }
    return true;
}

/// A stable radix sort by the upper 32 bits of each value. Uses both spans as buffers, and returns the one that
/// holds the result.
std::span<std::uint64_t> radix_sort(std::span<std::uint64_t> packed_keys, std::span<std::uint64_t> scratch);

} // namespace ecs::detail
