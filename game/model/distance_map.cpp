#include "game/model/distance_map.hpp"

namespace game {

DistanceMap::UnvisitedCells::UnvisitedCells(Cell size)
    : words_{{(size.x + 2) / static_cast<int>(bits_per_word) + 2, size.y + 2}} {
    for (int x = 0; x < words_.size().x; ++x) {
        const auto bit_count = static_cast<unsigned>(
            std::clamp(size.x + 1 - x * static_cast<int>(bits_per_word), 0, static_cast<int>(bits_per_word)));
        const std::uint64_t bits = (bit_count == bits_per_word ? 0 : std::uint64_t{1} << bit_count) - 1;
        for (int y = 1; y <= size.y; ++y) {
            words_[{x, y}] = x == 0 ? bits - 1 : bits;
        }
    }
}

std::optional<Cell> DistanceMap::next_toward_source(Cell from, Cell aim) const {
    const auto rank = [&](Cell step) {
        return std::pair{(*this)[from + step], distance_squared(from + step, aim)};
    };
    const Cell best = from + std::ranges::min(compass_directions, {}, rank);
    return (*this)[best] < (*this)[from] ? std::optional{best} : std::nullopt;
}

} // namespace game
