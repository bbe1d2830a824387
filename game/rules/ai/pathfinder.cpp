#include "game/rules/ai/pathfinder.hpp"

#include "game/model/distance_map.hpp"

namespace game::rules {

Pathfinder::Pathfinder(const FormulaContext& context, ecs::Entity self, Monster& monster)
    : context_{&context}, self_{self}, kind_{&context.map.prototype(self)}, route_{&monster.route},
      here_{context.creatures.cell_of(self)}, flies_{context.creatures.flies(self)} {}

/// Other creatures are in the way only for now, and a hazard can be braved, so both are dear and not barred.
int Pathfinder::cost(Cell cell) const {
    const MapQuery& map = context_->map;
    const Terrain& terrain = map.terrain(cell);
    if (terrain.solid || cell == here_ || !kind_->mind) {
        return cell == here_ ? 1 : DistanceMap::impassable;
    }
    const MonsterAi& ai = *kind_->mind;
    const auto is_among = [&](const std::vector<Ref<Terrain>>& some) {
        return std::ranges::count(some, map.level.terrain[cell]) > 0;
    };
    if ((terrain.chasm && !flies_) || is_among(ai.avoids) || (!ai.keeps_to.empty() && !is_among(ai.keeps_to))) {
        return DistanceMap::impassable;
    }
    int total = terrain.hazard && !flies_ && ai.keeps_to.empty() ? hazard_cost : 1;
    for (const ecs::Entity thing : map.index.at(cell)) {
        const Prototype& there = map.prototype(thing);
        if (map.has<Actor>(thing)) {
            total = std::max(total, crowded_cost);
        } else if (map.blocks_movement(thing) ||
                   (map.has<Flame>(thing) && !context_->creatures.is_immune(self_, Flame::type))) {
            return DistanceMap::impassable;
        } else if (there.hazard &&
                   (!there.is_trap() ||
                    context_->lighting.is_lit_for(cell, *kind_, context_->creatures.senses(self_))) &&
                   context_->is_hazard(thing, self_)) {
            total = hazard_cost;
        }
    }
    return total;
}

/// Most chases are across open ground, and need no search. Creatures in the way may have moved by the time that it
/// comes to them, so only one right ahead is stepped round.
bool Pathfinder::is_straight(Cell goal) const {
    for (Cell cell = here_ + direction_to(here_, goal); cell != goal; cell = cell + direction_to(cell, goal)) {
        if (const int total = cost(cell); total != 1 && total != crowded_cost) {
            return false;
        }
    }
    return true;
}

std::optional<Cell> Pathfinder::step_or_sidestep(Cell next, Cell beyond) const {
    if (context_->map.is_free(next)) {
        return cost(next) != DistanceMap::impassable ? std::optional{next} : std::nullopt;
    }
    for (const int eighths : {1, -1, 2, -2}) {
        const Cell aside = here_ + rotated(next - here_, eighths);
        if (next != beyond && distance(aside, beyond) <= distance(next, beyond) && is_safe_and_free(aside)) {
            return aside;
        }
    }
    return std::nullopt;
}

std::optional<Cell> Pathfinder::toward(Cell goal) const {
    std::vector<Cell>& route = *route_;
    const MapQuery& map = context_->map;
    if (goal == here_ ||
        std::ranges::none_of(compass_directions, [&](Cell direction) { return map.is_free(here_ + direction); })) {
        return std::nullopt;
    }
    const auto route_is_valid = [&] {
        return !route.empty() && route.front() == goal && distance(route.back(), here_) == 1 &&
               (cost(route.back()) == 1 || cost(route.back()) == crowded_cost);
    };
    if (!route_is_valid() && is_straight(goal)) {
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
             distances.reaches(here_) && (cell = distances.downhill(*cell, goal));) {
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

std::optional<Cell> Pathfinder::toward_nearest(const std::function<bool(Cell)>& wanted) const {
    constexpr int furthest = 12;
    std::optional<Cell> found;
    const DistanceMap distances{
        context_->map.size(),
        {&here_, 1},
        [&](Cell cell) { return context_->map.is_free(cell) ? cost(cell) : DistanceMap::impassable; },
        [&](Cell cell, int moves) {
            found = wanted(cell) ? std::optional{cell} : std::nullopt;
            return found || moves > furthest;
        }};
    return found ? toward(*found) : std::nullopt;
}

std::optional<Cell> Pathfinder::away_from(Cell threat) const {
    constexpr int gain = 3;
    const MapQuery& map = context_->map;
    int now = DistanceMap::unreached;
    const DistanceMap from_threat{map.size(),
                                  {&threat, 1},
                                  [&](Cell cell) { return map.terrain(cell).solid ? DistanceMap::impassable : 1; },
                                  [&](Cell cell, int moves) {
                                      now = cell == here_ ? moves : now;
                                      return moves > now + gain;
                                  }};
    std::optional<Cell> refuge;
    const auto safe_cost = [&](Cell cell) {
        return map.is_free(cell) && from_threat[cell] >= now ? cost(cell) : DistanceMap::impassable;
    };
    const DistanceMap distances{map.size(), {&here_, 1}, safe_cost, [&](Cell cell, int) {
                                    refuge =
                                        from_threat[cell] > from_threat[refuge.value_or(here_)] ? cell : refuge;
                                    return now == DistanceMap::unreached || from_threat[cell] >= now + gain;
                                }};
    return refuge ? toward(*refuge) : std::nullopt;
}

} // namespace game::rules
