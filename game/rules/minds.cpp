#include "game/rules/minds.hpp"

#include "game/model/distances.hpp"
#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

/// One monster's one action. Each act returns false if it cannot be done, and then does nothing.
struct Thinker {
    const Watch& watch;
    const Intents& intents;
    Random& random;
    ecs::Entity self;
    std::optional<Cell> focus;
    Roaming* roaming;
    /// The player, if it is on its guard and can make them out.
    ecs::Entity foe;

    const Ground& ground = watch.ground;
    const Prototype& kind = ground.prototype(self);
    const Mind& mind = *kind.mind;
    Cell here = watch.bodies.where(self);

    [[nodiscard]] Cue cue(ecs::Entity other, Cell other_cell) const {
        return {When::turn, self, self, here, other, other_cell};
    }

    [[nodiscard]] bool follow(const Urge& urge) const {
        switch (urge.act) {
        case Act::attack: return foe && attack(watch.player());
        case Act::cast:
            return foe && ground.in_reach(here, watch.player(), urge.range) && cast(urge, foe, watch.player());
        case Act::perform:
            intents.performances.send({urge.effects, cue(foe, foe ? watch.player() : here)});
            return true;
        case Act::chase: return focus && approach(*focus);
        case Act::wander: return wander();
        case Act::flee: return focus && distance(here, *focus) < urge.range && flee(*focus);
        case Act::seek_light: return seek_light(urge.range);
        case Act::shun_light:
            return watch.lighting.is_lit(here) &&
                   go_to_nearest([&](Cell cell) { return !watch.lighting.is_lit(cell); });
        case Act::visit: return visit(urge);
        case Act::stumble: return step(here + random.pick(compass));
        case Act::hold: return true;
        }
        return false;
    }

    /// Other creatures are in the way only for now, so a path through one is dear and not barred.
    [[nodiscard]] int cost(Cell cell) const {
        constexpr int crowded = 4;
        if (cell == here) {
            return 1;
        }
        const auto is_among = [&](const std::vector<Ref<Terrain>>& some) {
            return std::ranges::count(some, ground.level.terrain[cell]) > 0;
        };
        if (ground.terrain(cell).solid || is_among(mind.avoids) ||
            (!mind.keeps_to.empty() && !is_among(mind.keeps_to))) {
            return Distances::barred;
        }
        if (ground.places.at(cell).empty()) {
            return 1;
        }
        if (ground.find<Flame>(cell) && !watch.bodies.is_warded(self, Flame::type)) {
            return Distances::barred;
        }
        return ground.find<Actor>(cell) ? crowded : ground.blocker(cell) ? Distances::barred : 1;
    }

    [[nodiscard]] bool step(Cell to) const {
        const bool can = ground.is_free(to) && cost(to) != Distances::barred;
        if (can) {
            intents.walks.send({self, to});
        }
        return can;
    }

    [[nodiscard]] bool approach(Cell goal) const {
        const Distances ways{ground.size(),
                             {&goal, 1},
                             [&](Cell cell) { return cost(cell); },
                             [&](Cell cell, int) { return cell == here; }};
        const std::optional<Cell> next = ways.reaches(here) ? ways.downhill(here, goal) : std::nullopt;
        return next && step(*next);
    }

    [[nodiscard]] bool go_to_nearest(auto wanted) const {
        constexpr int furthest = 12;
        std::optional<Cell> found;
        const Distances ways{ground.size(),
                             {&here, 1},
                             [&](Cell cell) { return ground.is_free(cell) ? cost(cell) : Distances::barred; },
                             [&](Cell cell, int moves) {
                                 found = wanted(cell) ? std::optional{cell} : std::nullopt;
                                 return found || moves > furthest;
                             }};
        return found && approach(*found);
    }

    [[nodiscard]] bool attack(Cell target) const {
        const Attack* weapon = watch.bodies.attack(self);
        if (weapon == nullptr || !ground.in_reach(here, target, weapon->reach)) {
            return false;
        }
        if (weapon->windup) {
            intents.commands.add(self, Poised{target, here});
            intents.happenings.send({Deed::wound_up, self, here});
        } else {
            intents.strikes.send({self, target});
        }
        return true;
    }

    [[nodiscard]] bool cast(const Urge& urge, ecs::Entity other, Cell cell) const {
        intents.happenings.send({Deed::cast, self, here, other, cell});
        intents.performances.send({urge.effects, cue(other, cell)});
        return true;
    }

    [[nodiscard]] bool wander() const {
        if (roaming == nullptr) {
            return false;
        }
        constexpr int tries = 8;
        for (int n = 0; n < tries && !roaming->goal; ++n) {
            const Cell cell{random.below(ground.size().x), random.below(ground.size().y)};
            roaming->goal = ground.is_free(cell) ? std::optional{cell} : std::nullopt;
        }
        const bool went = roaming->goal && approach(*roaming->goal);
        roaming->goal = went ? roaming->goal : std::nullopt;
        return went;
    }

    /// Toward somewhere a few moves further from the threat, by a way that does not lead past it.
    [[nodiscard]] bool flee(Cell threat) const {
        constexpr int gain = 3;
        const Distances from_threat{ground.size(), threat,
                                    [&](Cell cell) { return ground.terrain(cell).solid ? Distances::barred : 1; }};
        const int now = from_threat[here];
        std::optional<Cell> refuge;
        const auto safe_cost = [&](Cell cell) {
            return ground.is_free(cell) && from_threat[cell] >= now ? cost(cell) : Distances::barred;
        };
        const Distances ways{ground.size(), {&here, 1}, safe_cost, [&](Cell cell, int) {
                                 refuge = from_threat[cell] > from_threat[refuge.value_or(here)] ? cell : refuge;
                                 return from_threat[cell] >= now + gain;
                             }};
        return refuge && approach(*refuge);
    }

    /// The best lamp by `merit`, of those within range that it can see. Less than zero will not do.
    [[nodiscard]] const Lighting::Lamp* spot_lamp(int range, auto merit) const {
        const std::vector<Cell> in_line = cells_in_line(watch.lighting.opaque, here, range);
        const Lighting::Lamp* best = nullptr;
        for (const Lighting::Lamp& lamp : watch.lighting.lamps) {
            const bool veiled = lamp.source == watch.progress.lantern && !watch.lighting.sees_lantern(kind);
            if (lamp.bearer != self && !veiled && watch.bodies.locate(lamp.source) &&
                std::ranges::count(in_line, lamp.cell) > 0 && merit(lamp) >= 0 &&
                (best == nullptr || merit(lamp) > merit(*best))) {
                best = &lamp;
            }
        }
        return best;
    }

    [[nodiscard]] bool seek_light(int range) const {
        const Lighting::Lamp* lamp = spot_lamp(
            range, [&](const Lighting::Lamp& each) { return 100 * (each.radius + 1) - distance(here, each.cell); });
        if (lamp == nullptr) {
            return false;
        }
        const Cell cell = watch.bodies.where(lamp->source);
        if (ground.prototype(lamp->bearer).find<Actor>() && attack(cell)) {
            return true;
        }
        if (distance(here, cell) > 1) {
            return approach(cell);
        }
        static_cast<void>(step(cell + random.pick(compass)));
        return true;
    }

    [[nodiscard]] bool visit(const Urge& urge) const {
        const Lighting::Lamp* lamp = spot_lamp(urge.range, [&](const Lighting::Lamp& each) {
            return each.bearer == each.source && ground.prototype(each.source).is(urge.tag.word)
                       ? urge.range - distance(here, each.cell)
                       : -1;
        });
        return lamp != nullptr &&
               (distance(here, lamp->cell) <= 1 ? cast(urge, lamp->source, lamp->cell) : approach(lamp->cell));
    }
};

} // namespace

void think(ecs::Reader<TakeTurn> turns, ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<Poised>> monsters,
           Tempers tempers, Watch watch, Facts facts, Random& random, Intents intents) {
    for (const auto& [self] : turns) {
        if (auto* poised = monsters.find<Poised>(self)) {
            if (std::exchange(poised->spent, true)) {
                intents.commands.remove<Poised>(self);
            } else if (poised->from == watch.bodies.where(self) && watch.bodies.attack(self) != nullptr) {
                intents.strikes.send({self, poised->target});
            }
            continue;
        }
        const Mood mood = tempers.mood(self).value_or(Mood::asleep);
        const ecs::Entity foe =
            !tempers.is_unaware(self) && watch.senses_player(self) ? watch.progress.hero : ecs::Entity{};
        const Thinker thinker{watch, intents, random, self, tempers.focus(self), monsters.find<Roaming>(self), foe};
        const auto follows = [&](const Urge& urge, int& ready_at) {
            const bool inclined =
                urge.moods.empty() ? mood != Mood::asleep : std::ranges::count(urge.moods, mood) > 0;
            const bool followed = inclined && watch.progress.turn >= ready_at &&
                                  facts.hold(urge.condition, thinker.cue(foe, watch.player()), random) &&
                                  thinker.follow(urge);
            ready_at = followed ? watch.progress.turn + urge.cooldown : ready_at;
            return followed;
        };
        auto ready_at = monsters.get<Monster>(self).ready_at.begin();
        const auto try_urge = [&](const Urge& urge) { return follows(urge, *ready_at++); };
        if (std::ranges::none_of(thinker.mind.instincts, try_urge)) {
            std::ranges::find_if(thinker.mind.habits, try_urge);
        }
    }
}

} // namespace game::rules
