#include "game/model/distances.hpp"

namespace game {

std::optional<Cell> Distances::downhill(Cell from, Cell aim) const {
    const auto rank = [&](Cell step) {
        return std::pair{(*this)[from + step], distance_squared(from + step, aim)};
    };
    const Cell best = from + std::ranges::min(compass, {}, rank);
    return (*this)[best] < (*this)[from] ? std::optional{best} : std::nullopt;
}

} // namespace game
