#include "game/model/flight.hpp"

namespace game {
namespace {

/// `lean` is where the line rounds, in eighths of a cell.
std::vector<Cell> fly(Cell from, Cell to, int range, int lean, const std::function<Passage(Cell)>& passage) {
    const int length = distance(from, to);
    std::vector<Cell> path;
    for (int step = 1; step <= std::min(length, range); ++step) {
        const auto part = [&](int way) {
            return std::clamp(way, -1, 1) * ((8 * magnitude(way) * step + lean * length) / (8 * length));
        };
        const Cell cell = from + Cell{part(to.x - from.x), part(to.y - from.y)};
        const Passage here = passage(cell);
        if (here != Passage::bounces) {
            path.push_back(cell);
        }
        if (here != Passage::open) {
            break;
        }
    }
    return path;
}

} // namespace

std::vector<Cell> flight(Cell from, Cell to, int range, const std::function<Passage(Cell)>& passage) {
    for (const int lean : {4, 3, 5, 1, 7}) {
        if (std::vector<Cell> path = fly(from, to, range, lean, passage); !path.empty() && path.back() == to) {
            return path;
        }
    }
    return fly(from, to, range, 4, passage);
}

} // namespace game
