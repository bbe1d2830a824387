#include "game/rules/ai/pathfinder.hpp"

#include "game/model/distance_map.hpp"

namespace game::rules {

Pathfinder::Pathfinder(const FormulaContext& context, ecs::Entity self, Monster& monster)
    : context_{&context}, self_{self}, prototype_{&context.map.prototype(self)}, route_{&monster.route},
      here_{context.creatures.cell_of(self)}, size_{context.creatures.size_of(self)},
      flies_{context.creatures.flies(self)} {}

/// Returns the cost of the most expensive cell that the monster would cover.
int Pathfinder::cost(Cell corner) const {
    if (size_ == 1 || corner == here_) {
        return cost_of_cell(corner);
    }
    int highest = 1;
    for (const Cell cell : CellRect::square(corner, size_)) {
        const int cell_cost = CellRect::square(here_, size_).contains(cell) ? 1 : cost_of_cell(cell);
        if (cell_cost == DistanceMap::impassable) {
            return cell_cost;
        }
        highest = std::max(highest, cell_cost);
    }
    return highest;
}

/// Returns the pathfinding cost of entering a cell. Cells with a creature or a hazard are expensive but not
/// impassable, because a creature may move away and a hazard can be crossed.
int Pathfinder::cost_of_cell(Cell cell) const {
    const MapQuery& map = context_->map;
    const Terrain& terrain = map.terrain(cell);
    if (terrain.solid || cell == here_ || !prototype_->mind) {
        return cell == here_ ? 1 : DistanceMap::impassable;
    }
    const MonsterAi& ai = *prototype_->mind;
    const auto terrain_is_in = [&](const std::vector<Ref<Terrain>>& terrains) {
        return std::ranges::count(terrains, map.level.terrain[cell]) > 0;
    };
    if ((terrain.chasm && !flies_) || terrain_is_in(ai.avoids) ||
        (!ai.keeps_to.empty() && !terrain_is_in(ai.keeps_to))) {
        return DistanceMap::impassable;
    }
    int total = terrain.hazard && !flies_ && ai.keeps_to.empty() ? hazard_cost : 1;
    for (const ecs::Entity occupant : map.spatial_index.at(cell)) {
        const Prototype& prototype = map.prototype(occupant);
        if (map.has<Actor>(occupant)) {
            total = std::max(total, crowded_cost);
        } else if (map.blocks_movement(occupant) ||
                   (map.has<Flame>(occupant) && !context_->creatures.is_immune(self_, Flame::type))) {
            return DistanceMap::impassable;
        } else if (prototype.hazard &&
                   (!prototype.is_trap() ||
                    context_->lighting.is_lit_for(cell, *prototype_, context_->creatures.senses(self_))) &&
                   context_->is_hazard(occupant, self_)) {
            total = hazard_cost;
        }
    }
    return total;
}

/// Returns true if the monster can walk straight to the goal. Most chases cross open ground, so this check usually
/// avoids a search. Creatures on the line are ignored, because they may move before the monster arrives.
bool Pathfinder::has_straight_path(Cell goal) const {
    for (Cell cell = here_ + direction_to(here_, goal); cell != goal; cell = cell + direction_to(cell, goal)) {
        if (const int total = cost(cell); total != 1 && total != crowded_cost) {
            return false;
        }
    }
    return true;
}

/// Returns `next` if the monster can enter it. If `next` is occupied, returns a safe cell to one side that is no
/// further from `beyond`, a later cell on the path.
std::optional<Cell> Pathfinder::step_or_sidestep(Cell next, Cell beyond) const {
    if (has_room(next)) {
        return cost(next) != DistanceMap::impassable ? std::optional{next} : std::nullopt;
    }
    for (const int eighths : {1, -1, 2, -2}) {
        const Cell side_cell = here_ + rotated(next - here_, eighths);
        if (next != beyond && distance(side_cell, beyond) <= distance(next, beyond) &&
            is_safe_and_free(side_cell)) {
            return side_cell;
        }
    }
    return std::nullopt;
}

std::optional<Cell> Pathfinder::toward(Cell goal) const {
    return toward_corner(size_ > 1 ? best_corner_near(goal) : goal);
}

/// A large monster may not fit in the goal's cell. This returns the nearest position in which it is next to the
/// goal, or else the reachable position in which it is closest.
Cell Pathfinder::best_corner_near(Cell goal) const {
    constexpr int max_cost = 40;
    const auto gap = [&](Cell corner) { return distance(CellRect::square(corner, size_).nearest_to(goal), goal); };
    Cell best = here_;
    const DistanceMap search{context_->map.size(),
                             {&here_, 1},
                             [&](Cell corner) { return cost(corner); },
                             [&](Cell corner, int total) {
                                 best = gap(corner) < gap(best) ? corner : best;
                                 return gap(best) <= 1 || total > max_cost;
                             }};
    return best;
}

std::optional<Cell> Pathfinder::toward_corner(Cell goal) const {
    std::vector<Cell>& route = *route_;
    const MapQuery& map = context_->map;
    if (goal == here_ ||
        std::ranges::none_of(compass_directions, [&](Cell direction) { return has_room(here_ + direction); })) {
        return std::nullopt;
    }
    const auto route_is_valid = [&] {
        return !route.empty() && route.front() == goal && distance(route.back(), here_) == 1 &&
               (cost(route.back()) == 1 || cost(route.back()) == crowded_cost);
    };
    if (!route_is_valid() && has_straight_path(goal)) {
        route.clear();
        return step_or_sidestep(here_ + direction_to(here_, goal), goal);
    }
    if (!route_is_valid()) {
        route.clear();
        const DistanceMap distances{map.size(),
                                    {&goal, 1},
                                    [&](Cell cell) { return cost(cell); },
                                    [&](Cell cell, int) { return cell == here_; }};
        for (std::optional<Cell> cell = here_;
             distances.reaches(here_) && (cell = distances.next_toward_source(*cell, goal));) {
            route.push_back(*cell);
        }
        std::ranges::reverse(route);
    }
    const std::optional<Cell> next =
        route.empty()
            ? std::nullopt
            : step_or_sidestep(route.back(), route[route.size() - std::min<std::size_t>(route.size(), 2)]);
    if (next) {
        route.pop_back();
    }
    return next;
}

std::optional<Cell> Pathfinder::toward_nearest(const std::function<bool(Cell)>& is_goal) const {
    constexpr int max_moves = 12;
    std::optional<Cell> found;
    const DistanceMap distances{context_->map.size(),
                                {&here_, 1},
                                [&](Cell cell) { return has_room(cell) ? cost(cell) : DistanceMap::impassable; },
                                [&](Cell cell, int moves) {
                                    found = is_goal(cell) ? std::optional{cell} : std::nullopt;
                                    return found || moves > max_moves;
                                }};
    return found ? toward_corner(*found) : std::nullopt;
}

std::optional<Cell> Pathfinder::away_from(Cell threat) const {
    constexpr int extra_distance = 3;
    const MapQuery& map = context_->map;
    int current_distance = DistanceMap::unreached;
    const DistanceMap from_threat{map.size(),
                                  {&threat, 1},
                                  [&](Cell cell) { return map.terrain(cell).solid ? DistanceMap::impassable : 1; },
                                  [&](Cell cell, int moves) {
                                      current_distance = cell == here_ ? moves : current_distance;
                                      return moves > current_distance + extra_distance;
                                  }};
    std::optional<Cell> destination;
    const auto safe_cost = [&](Cell cell) {
        return has_room(cell) && from_threat[cell] >= current_distance ? cost(cell) : DistanceMap::impassable;
    };
    const DistanceMap distances{map.size(), {&here_, 1}, safe_cost, [&](Cell cell, int) {
                                    destination = from_threat[cell] > from_threat[destination.value_or(here_)]
                                                      ? cell
                                                      : destination;
                                    return current_distance == DistanceMap::unreached ||
                                           from_threat[cell] >= current_distance + extra_distance;
                                }};
    return destination ? toward_corner(*destination) : std::nullopt;
}

} // namespace game::rules
