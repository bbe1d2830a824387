#pragma once

// Sorting a list of keys, each tagged with where it stood. The tag breaks ties, so every sort here
// is stable and gives the same order on every platform.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>

namespace ecs::detail {

/// Keys that fit in the upper half of a 64-bit word, above their position.
template <class Key>
concept SmallKey = (std::is_arithmetic_v<Key> || std::is_enum_v<Key>)&&sizeof(Key) <= 4;

/// An unsigned number that sorts as the key does.
template <SmallKey Key>
std::uint32_t sortable(Key key) {
    constexpr std::uint32_t sign = 0x8000'0000;
    if constexpr (std::is_enum_v<Key>) {
        return sortable(static_cast<std::underlying_type_t<Key>>(key));
    } else if constexpr (std::is_floating_point_v<Key>) {
        const auto bits = std::bit_cast<std::uint32_t>(key + Key{0}); // -0 becomes +0
        return (bits & sign) != 0 ? ~bits : bits | sign;
    } else if constexpr (std::is_signed_v<Key>) {
        return static_cast<std::uint32_t>(std::int32_t{key}) ^ sign;
    } else {
        return key;
    }
}

/// Sorts items that are nearly in order, in one pass plus a sort of the strays, however far those
/// are from home. With too many strays it gives up, and leaves the items in some order.
///
/// Wherever an item is less than the last one kept, one of the two is a stray; both are set aside,
/// which is at most twice as many as need be. What is kept is in order, and the rest is merged in.
template <class Item, class Less>
bool repair(std::span<Item> items, std::span<Item> spare, Less less) {
    std::size_t kept = 0;
    std::size_t strays = 0;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (kept == 0 || !less(items[at], items[kept - 1])) [[likely]] {
            items[kept++] = items[at];
            continue;
        }
        spare[strays++] = items[--kept];
        spare[strays++] = items[at];
        if (strays > 64 + at / 8) {
            std::copy_n(spare.begin(), strays, items.subspan(kept).begin());
            return false;
        }
    }
    std::ranges::sort(spare.first(strays), less);
    for (std::size_t to = items.size(); strays > 0;) {
        items[--to] = kept > 0 && less(spare[strays - 1], items[kept - 1]) ? items[--kept] : spare[--strays];
    }
    return true;
}

/// Sorts words by their upper halves and keeps ties in order. Returns whichever span has the result.
std::span<std::uint64_t> radix_sort(std::span<std::uint64_t> words, std::span<std::uint64_t> spare);

} // namespace ecs::detail
