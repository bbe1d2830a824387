#include "ecs/detail/ordering.hpp"

#include <array>
#include <utility>

namespace ecs::detail {

std::span<std::uint64_t> radix_sort(std::span<std::uint64_t> words, std::span<std::uint64_t> spare) {
    constexpr unsigned bits = 11;
    constexpr unsigned passes = 3;
    const auto digit = [](std::uint64_t word, unsigned pass) {
        return static_cast<std::size_t>(word >> (32 + pass * bits)) % (1U << bits);
    };

    std::array<std::array<std::uint32_t, 1U << bits>, passes> counts{};
    for (const std::uint64_t word : words) {
        for (unsigned pass = 0; pass < passes; ++pass) {
            ++counts[pass][digit(word, pass)];
        }
    }
    for (unsigned pass = 0; pass < passes; ++pass) {
        if (words.empty() || counts[pass][digit(words[0], pass)] == words.size()) {
            continue; // all have this digit in common
        }
        std::uint32_t start = 0;
        for (std::uint32_t& count : counts[pass]) {
            start += std::exchange(count, start);
        }
        for (const std::uint64_t word : words) {
            spare[counts[pass][digit(word, pass)]++] = word;
        }
        std::swap(words, spare);
    }
    return words;
}

} // namespace ecs::detail
