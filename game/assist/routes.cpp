#include "game/assist/routes.hpp"

namespace game::assist {
namespace {

constexpr int plain = 2;
constexpr int noisy = 3;
constexpr int occupied = 12;
constexpr int risky = 24;

} // namespace

Routes::Routes(const Catalog& catalog, const Perception& perception)
    : perception_{&perception}, here_{perception.you.cell}, costs_{perception.map.size(), Distances::barred},
      deadly_{perception.map.size()} {
    for (const Cell cell : costs_.cells()) {
        if (const Ref<Terrain> known = perception.map[cell].terrain; known && !catalog[known].solid) {
            costs_[cell] = catalog[known].hazard ? risky : catalog[known].noise > 0 ? noisy : plain;
        }
    }
    const auto raise = [&](Cell cell, int cost) {
        if (is_safe(cell)) {
            costs_[cell] = std::max(costs_[cell], cost);
        }
    };
    const auto forbid = [&](Cell cell) {
        if (costs_.contains(cell)) {
            costs_[cell] = Distances::barred;
            deadly_[cell] = true;
        }
    };
    for (const Thing& thing : perception.things) {
        const Prototype& kind = catalog[thing.kind];
        if (kind.find<Flame>()) {
            forbid(thing.cell);
            for (const Cell way : compass) {
                if (const Ref<Terrain> beside = perception.map.at(thing.cell + way).terrain;
                    beside && catalog[beside].flammable > 0) {
                    raise(thing.cell + way, risky);
                }
            }
        } else if (kind.find<Actor>()) {
            raise(thing.cell, occupied);
            std::ranges::for_each(thing.vitals.value_or(Vitals{}).threatens, forbid);
        } else if (kind.blocks_feet()) {
            costs_[thing.cell] = Distances::barred;
        }
    }
}

std::optional<std::vector<Cell>> Routes::to(Cell goal) const {
    if (!perception_->map.at(goal).terrain) {
        const Distances ways{costs_.size(), here_, [&](Cell cell) { return costs_[cell]; }};
        Cell nearest = here_;
        for (const Cell cell : costs_.cells()) {
            nearest = ways.reaches(cell) && distance_squared(cell, goal) < distance_squared(nearest, goal)
                          ? cell
                          : nearest;
        }
        return nearest != here_ ? std::optional{trace(ways, nearest)} : std::nullopt;
    }
    return to_nearest([&](Cell cell) { return distance(cell, goal) <= (is_safe(goal) ? 0 : 1); });
}

std::vector<Cell> Routes::trace(const Distances& ways, Cell goal) const {
    std::vector<Cell> path;
    for (Cell cell = goal; cell != here_; cell = ways.downhill(cell, here_).value_or(here_)) {
        path.push_back(cell);
    }
    std::ranges::reverse(path);
    return path;
}

bool can_get_at_you(const Catalog& catalog, const Perception& perception, const Thing& creature) {
    const auto cost = [&](Cell cell) {
        const Ref<Terrain> known = perception.map[cell].terrain;
        return known && catalog[known].solid ? Distances::barred : 1;
    };
    const auto arrived = [&](Cell cell, int) { return cell == perception.you.cell; };
    return Distances{perception.map.size(), {&creature.cell, 1}, cost, arrived}.reaches(perception.you.cell);
}

bool is_in_reach(const Catalog& catalog, const Perception& perception, Cell cell) {
    const Attack& attack = perception.attack;
    if (attack.beam || attack.pierce) {
        return std::ranges::count(perception.land(catalog).struck_by(attack, perception.you.cell, cell), cell) > 0;
    }
    const std::vector<Cell> path = perception.flight_to(cell, attack.reach, catalog);
    return !path.empty() && path.back() == cell;
}

} // namespace game::assist
