#include "game/rules/pathing.hpp"

#include "game/model/distances.hpp"

namespace game::rules {

Pathing::Pathing(const Facts& facts, ecs::Entity self, Monster& monster)
    : facts_{&facts}, self_{self}, kind_{&facts.ground.prototype(self)}, route_{&monster.route},
      here_{facts.bodies.where(self)}, flies_{facts.bodies.flies(self)} {}

/// Other creatures are in the way only for now, and a hazard can be braved, so both are dear and not barred.
int Pathing::cost(Cell cell) const {
    constexpr int crowded = 4;
    constexpr int hazardous = 16;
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

bool Pathing::can_step(Cell cell) const {
    return distance(cell, here_) == 1 && facts_->ground.is_free(cell) && cost(cell) != Distances::barred;
}

/// Most chases are across open ground, and need no search.
std::optional<Cell> Pathing::straight_toward(Cell goal) const {
    const Cell first = here_ + heading(here_, goal);
    for (Cell cell = first; cell != goal; cell = cell + heading(cell, goal)) {
        if (cost(cell) != 1) {
            return std::nullopt;
        }
    }
    return first;
}

std::optional<Cell> Pathing::toward(Cell goal) const {
    std::vector<Cell>& route = *route_;
    if (goal == here_) {
        return std::nullopt;
    }
    if (route.empty() || route.front() != goal || distance(route.back(), here_) != 1 ||
        !is_inviting(route.back())) {
        route.clear();
        if (const std::optional<Cell> next = straight_toward(goal)) {
            return can_step(*next) ? next : std::nullopt;
        }
        const Distances ways{facts_->ground.size(),
                             {&goal, 1},
                             [&](Cell cell) { return cost(cell); },
                             [&](Cell cell, int) { return cell == here_; }};
        for (std::optional<Cell> cell = here_; ways.reaches(here_) && (cell = ways.downhill(*cell, goal));) {
            route.push_back(*cell);
        }
        std::ranges::reverse(route);
    }
    if (route.empty() || !can_step(route.back())) {
        return std::nullopt;
    }
    const Cell next = route.back();
    route.pop_back();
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
