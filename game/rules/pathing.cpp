#include "game/rules/pathing.hpp"

#include "game/model/distances.hpp"

namespace game::rules {

Pathing::Pathing(const Facts& facts, ecs::Entity self, Monster& monster)
    : facts_{&facts}, self_{self}, kind_{&facts.ground.prototype(self)}, route_{&monster.route},
      here_{facts.bodies.where(self)}, flies_{facts.bodies.flies(self)} {}

/// Other creatures are in the way only for now, and a hazard can be braved, so both are dear and not barred.
int Pathing::cost(Cell cell) const {
    const Ground& ground = facts_->ground;
    const Terrain& terrain = ground.terrain(cell);
    if (terrain.solid || cell == here_ || !kind_->mind) {
        return cell == here_ ? 1 : Distances::barred;
    }
    const Mind& mind = *kind_->mind;
    const auto is_among = [&](const std::vector<Ref<Terrain>>& some) {
        return std::ranges::count(some, ground.level.terrain[cell]) > 0;
    };
    if ((terrain.chasm && !flies_) || is_among(mind.avoids) ||
        (!mind.keeps_to.empty() && !is_among(mind.keeps_to))) {
        return Distances::barred;
    }
    int price = terrain.hazard && !flies_ && mind.keeps_to.empty() ? hazardous : 1;
    for (const ecs::Entity thing : ground.places.at(cell)) {
        const Prototype& there = ground.prototype(thing);
        if (there.find<Actor>()) {
            price = std::max(price, crowded);
        } else if (there.blocks_feet() || (there.find<Flame>() && !facts_->bodies.is_warded(self_, Flame::type))) {
            return Distances::barred;
        } else if (there.hazard && (!there.is_trap() || facts_->lighting.is_lit_for(cell, *kind_)) &&
                   facts_->is_hazard(thing, self_)) {
            price = hazardous;
        }
    }
    return price;
}

/// Most chases are across open ground, and need no search. Creatures in the way may have moved by the time that it
/// comes to them, so only one right ahead is stepped round.
bool Pathing::is_straight(Cell goal) const {
    for (Cell cell = here_ + heading(here_, goal); cell != goal; cell = cell + heading(cell, goal)) {
        if (const int price = cost(cell); price != 1 && price != crowded) {
            return false;
        }
    }
    return true;
}

std::optional<Cell> Pathing::step_or_sidestep(Cell next, Cell beyond) const {
    if (facts_->ground.is_free(next)) {
        return cost(next) != Distances::barred ? std::optional{next} : std::nullopt;
    }
    for (const int eighths : {1, -1, 2, -2}) {
        const Cell aside = here_ + turned(next - here_, eighths);
        if (next != beyond && distance(aside, beyond) <= distance(next, beyond) && is_inviting(aside)) {
            return aside;
        }
    }
    return std::nullopt;
}

std::optional<Cell> Pathing::toward(Cell goal) const {
    std::vector<Cell>& route = *route_;
    const Ground& ground = facts_->ground;
    if (goal == here_ || std::ranges::none_of(compass, [&](Cell way) { return ground.is_free(here_ + way); })) {
        return std::nullopt;
    }
    const auto holds = [&] {
        return !route.empty() && route.front() == goal && distance(route.back(), here_) == 1 &&
               (cost(route.back()) == 1 || cost(route.back()) == crowded);
    };
    if (!holds() && is_straight(goal)) {
        route.clear();
        return step_or_sidestep(here_ + heading(here_, goal), goal);
    }
    if (!holds()) {
        route.clear();
        const Distances ways{ground.size(),
                             {&goal, 1},
                             [&](Cell cell) { return cost(cell); },
                             [&](Cell cell, int) { return cell == here_; }};
        for (std::optional<Cell> cell = here_; ways.reaches(here_) && (cell = ways.downhill(*cell, goal));) {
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

std::optional<Cell> Pathing::toward_nearest(const std::function<bool(Cell)>& wanted) const {
    constexpr int furthest = 12;
    std::optional<Cell> found;
    const Distances ways{facts_->ground.size(),
                         {&here_, 1},
                         [&](Cell cell) { return facts_->ground.is_free(cell) ? cost(cell) : Distances::barred; },
                         [&](Cell cell, int moves) {
                             found = wanted(cell) ? std::optional{cell} : std::nullopt;
                             return found || moves > furthest;
                         }};
    return found ? toward(*found) : std::nullopt;
}

std::optional<Cell> Pathing::away_from(Cell threat) const {
    constexpr int gain = 3;
    const Ground& ground = facts_->ground;
    int now = Distances::unreached;
    const Distances from_threat{ground.size(),
                                {&threat, 1},
                                [&](Cell cell) { return ground.terrain(cell).solid ? Distances::barred : 1; },
                                [&](Cell cell, int moves) {
                                    now = cell == here_ ? moves : now;
                                    return moves > now + gain;
                                }};
    std::optional<Cell> refuge;
    const auto safe_cost = [&](Cell cell) {
        return ground.is_free(cell) && from_threat[cell] >= now ? cost(cell) : Distances::barred;
    };
    const Distances ways{ground.size(), {&here_, 1}, safe_cost, [&](Cell cell, int) {
                             refuge = from_threat[cell] > from_threat[refuge.value_or(here_)] ? cell : refuge;
                             return now == Distances::unreached || from_threat[cell] >= now + gain;
                         }};
    return refuge ? toward(*refuge) : std::nullopt;
}

} // namespace game::rules
