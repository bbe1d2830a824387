#include "ecs/detail/sort_algorithms.hpp"

#include <array>
#include <utility>

namespace ecs::detail {

std::span<std::uint64_t> radix_sort(std::span<std::uint64_t> packed_keys, std::span<std::uint64_t> scratch) {
    constexpr unsigned bits = 11;
    constexpr unsigned passes = 3;
    const auto digit = [](std::uint64_t packed_key, unsigned pass) {
        return static_cast<std::size_t>(packed_key >> (32 + pass * bits)) % (1U << bits);
    };

    std::array<std::array<std::uint32_t, 1U << bits>, passes> counts{};
    for (const std::uint64_t packed_key : packed_keys) {
        for (unsigned pass = 0; pass < passes; ++pass) {
            ++counts[pass][digit(packed_key, pass)];
        }
    }
    for (unsigned pass = 0; pass < passes; ++pass) {
        if (packed_keys.empty() || counts[pass][digit(packed_keys[0], pass)] == packed_keys.size()) {
            continue; // every key has the same digit, so this pass would change nothing
        }
        std::uint32_t start = 0;
        for (std::uint32_t& count : counts[pass]) {
            start += std::exchange(count, start);
        }
        for (const std::uint64_t packed_key : packed_keys) {
            scratch[counts[pass][digit(packed_key, pass)]++] = packed_key;
        }
        std::swap(packed_keys, scratch);
    }
    return packed_keys;
}

} // namespace ecs::detail
