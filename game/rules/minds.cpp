#include "game/rules/minds.hpp"

#include "game/rules/foes.hpp"
#include "game/rules/pathing.hpp"

namespace game::rules {
namespace {

/// One monster's one action. Each act returns false if it cannot be done, and then does nothing.
struct Thinker {
    const Watch& watch;
    const Facts& facts;
    const Intents& intents;
    Random& random;
    ecs::Entity self;
    const Mind& mind;
    Monster& monster;
    Roaming* roaming;

    const Ground& ground = watch.ground;
    Cell here = watch.bodies.where(self);
    Mood mood = facts.tempers.mood(self).value_or(Mood::asleep);
    ecs::Entity foe = foe_of(facts, watch, self, mind, mood);
    /// Where its foe is; or else what it has its mind on.
    std::optional<Cell> focus = foe ? watch.bodies.where(foe) : facts.tempers.focus(self);
    Pathing pathing{facts, self, monster};

    void think() const {
        for (int number = 0; number < mind.urge_count(); ++number) {
            const Urge& urge = mind.urge(number);
            const bool inclined =
                urge.moods.empty() ? mood != Mood::asleep : std::ranges::count(urge.moods, mood) > 0;
            if (inclined && watch.progress.turn >= monster.ready_at[number] &&
                facts.hold(urge.condition, cue(foe, focus.value_or(watch.player())), random) &&
                follow(urge, number)) {
                monster.ready_at[number] = urge.cooldown > 0 ? watch.progress.turn + urge.cooldown : 0;
                return;
            }
        }
    }

    [[nodiscard]] Cue cue(ecs::Entity other, Cell other_cell) const {
        return {When::turn, self, self, here, other, other_cell};
    }

    [[nodiscard]] bool follow(const Urge& urge, int number) const {
        const Cell there = focus.value_or(here);
        switch (urge.act) {
        case Act::attack: return foe && attack(there);
        case Act::cast: return foe && aim(urge, number, there);
        case Act::perform: intents.performances.send({urge.effects, cue(foe, foe ? there : here)}); return true;
        case Act::chase:
            return focus ? mood != Mood::fleeing && step(pathing.toward(there))
                         : mood == Mood::following && keep_up();
        case Act::surround: return foe && surround(there);
        case Act::wander: return roam([&] { return anywhere_near(); });
        case Act::patrol: return roam([&] { return next_post(urge.tag); });
        case Act::guard:
            return mood != Mood::following && distance(here, monster.home) > urge.range &&
                   step(pathing.toward(monster.home));
        case Act::flee: return focus && distance(here, there) < urge.range && step(pathing.away_from(there));
        case Act::seek_light: return seek_light(urge.range);
        case Act::shun_light:
            return watch.lighting.is_lit(here) &&
                   step(pathing.toward_nearest([&](Cell cell) { return !watch.lighting.is_lit(cell); }));
        case Act::visit: return visit(urge);
        case Act::stumble: return stumble(here + random.pick(compass));
        case Act::hold: return true;
        }
        return false;
    }

    [[nodiscard]] bool step(std::optional<Cell> to) const {
        if (to) {
            intents.walks.send({self, *to});
        }
        return to.has_value();
    }

    [[nodiscard]] bool stumble(Cell to) const {
        return distance(here, to) == 1 && pathing.is_inviting(to) && step(to);
    }

    void announce(Cell target, int urge = -1) const {
        intents.commands.add(self, Poised{target, here, watch.progress.moves, urge});
        intents.happenings.send(
            {Deed::wound_up, self, here, {}, target, 0, urge >= 0 ? mind.urge(urge).warning : Ref<Text>{}});
    }

    [[nodiscard]] bool attack(Cell target) const {
        const std::optional<Attack> weapon = watch.bodies.attack(self);
        const Cell ahead = here + heading(here, target);
        if (weapon && weapon->lunge && !weapon->windup && ahead + heading(here, target) == target &&
            watch.bodies.stats(self).rooted <= 0 && stumble(ahead)) {
            intents.strikes.send({self, target, true});
            return true;
        }
        if (!weapon || !ground.can_strike(*weapon, here, target)) {
            return false;
        }
        weapon->windup ? announce(target) : intents.strikes.send({self, target});
        return true;
    }

    [[nodiscard]] bool aim(const Urge& urge, int number, Cell target) const {
        if (!ground.can_strike({.damage = {}, .reach = urge.range, .beam = has_beam(urge.effects)}, here, target)) {
            return false;
        }
        urge.windup ? announce(target, number) : cast(urge, foe, target);
        return true;
    }

    void cast(const Urge& urge, ecs::Entity other, Cell cell) const {
        intents.happenings.send({Deed::cast, self, here, other, cell});
        intents.performances.send({urge.effects, cue(other, cell)});
    }

    /// What was announced falls once the player has had a move in which to avoid it.
    void release(Poised& poised) const {
        if (!poised.spent && poised.move == watch.progress.moves) {
            return;
        }
        const bool holds = !poised.spent && poised.from == here;
        if (holds && poised.urge >= 0) {
            cast(mind.urge(poised.urge), ground.victim(poised.target), poised.target);
        } else if (holds && watch.bodies.attack(self)) {
            intents.strikes.send({self, poised.target});
        }
        if (std::exchange(poised.spent, true) || poised.urge >= 0) {
            intents.commands.remove<Poised>(self);
        }
    }

    [[nodiscard]] bool keep_up() const {
        constexpr int at_heel = 2;
        return distance(here, watch.player()) <= at_heel || step(pathing.toward(watch.player()));
    }

    [[nodiscard]] bool surround(Cell prey) const {
        const auto merit = [&](Cell way) {
            int apart = 0;
            for (const Cell other : compass) {
                apart +=
                    prey + other != here && ground.find<Actor>(prey + other) ? distance_squared(way, other) : 0;
            }
            return pathing.is_inviting(prey + way) ? 1000 + 4 * apart - distance(here, prey + way) : 0;
        };
        const Cell way = std::ranges::max(compass, {}, merit);
        // One that is beside it edges round while a fellow is at its own shoulder.
        const auto is_crowding = [&](Cell side) {
            return distance(here + side, prey) == 1 && facts.tempers.mood(ground.blocker(here + side));
        };
        const bool is_placed = distance(here, prey) == 1 && std::ranges::none_of(sides, is_crowding);
        return !is_placed && merit(way) > 0 && step(pathing.toward(prey + way));
    }

    [[nodiscard]] bool roam(auto pick_goal) const {
        constexpr int tries = 8;
        if (roaming == nullptr) {
            return false;
        }
        for (int n = 0; n < tries && roaming->goal.value_or(here) == here; ++n) {
            const Cell cell = pick_goal();
            roaming->goal = pathing.is_inviting(cell) ? std::optional{cell} : std::nullopt;
        }
        const bool went = roaming->goal && step(pathing.toward(*roaming->goal));
        if (!went) {
            roaming->goal.reset();
        }
        return went;
    }

    [[nodiscard]] Cell anywhere_near() const {
        constexpr int stroll = 12;
        const auto near = [&](int at, int size) {
            return random.in({std::max(0, at - stroll), std::min(size - 1, at + stroll)});
        };
        return {near(here.x, ground.size().x), near(here.y, ground.size().y)};
    }

    /// The posts are taken in the order of their cells, from the one that it is at; so the round is always the
    /// same.
    [[nodiscard]] Cell next_post(const Tag& tag) const {
        std::vector<Cell> posts;
        for (const auto [thing, minion] : facts.positions) {
            if (thing != self && ground.prototype(thing).is(tag.word)) {
                posts.push_back(watch.bodies.where(thing));
            }
        }
        if (posts.empty()) {
            return here;
        }
        std::ranges::sort(posts);
        const auto nearest =
            std::ranges::min_element(posts, {}, [&](Cell post) { return distance_squared(here, post); });
        return (nearest + 1 == posts.end() ? posts.front() : nearest[1]) + random.pick(compass);
    }

    /// The best lamp by `merit`, of those within range that it can see. Less than zero will not do.
    [[nodiscard]] const Lighting::Lamp* spot_lamp(int range, auto merit) const {
        const Lighting::Lamp* best = nullptr;
        for (const Lighting::Lamp& lamp : watch.lighting.lamps) {
            const bool veiled =
                lamp.source == watch.progress.lantern && !watch.lighting.sees_lantern(ground.prototype(self));
            if (within(here, lamp.cell, range) && lamp.bearer != self && !veiled &&
                watch.bodies.locate(lamp.source) && merit(lamp) >= 0 &&
                (best == nullptr || merit(lamp) > merit(*best)) &&
                watch.lighting.optics.is_clear(here, lamp.cell)) {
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
        const bool is_friend = mood == Mood::following && lamp->bearer == watch.progress.hero;
        if (ground.prototype(lamp->bearer).find<Actor>() && !is_friend && attack(cell)) {
            return true;
        }
        if (distance(here, cell) > 1) {
            return step(pathing.toward(cell));
        }
        static_cast<void>(stumble(cell + random.pick(compass)));
        return true;
    }

    [[nodiscard]] bool visit(const Urge& urge) const {
        const Lighting::Lamp* lamp = spot_lamp(urge.range, [&](const Lighting::Lamp& each) {
            return each.bearer == each.source && ground.prototype(each.source).is(urge.tag.word)
                       ? urge.range - distance(here, each.cell)
                       : -1;
        });
        if (lamp == nullptr || distance(here, lamp->cell) > 1) {
            return lamp != nullptr && step(pathing.toward(lamp->cell));
        }
        cast(urge, lamp->source, lamp->cell);
        return true;
    }
};

} // namespace

void think(ecs::Reader<TakeTurn> turns, ecs::View<Monster, ecs::Maybe<Roaming>, ecs::Maybe<Poised>> monsters,
           Watch watch, Facts facts, Random& random, Intents intents) {
    for (const auto& [self] : turns) {
        if (const auto& mind = watch.ground.prototype(self).mind) {
            const Thinker thinker{watch,
                                  facts,
                                  intents,
                                  random,
                                  self,
                                  *mind,
                                  monsters.get<Monster>(self),
                                  monsters.find<Roaming>(self)};
            auto* poised = monsters.find<Poised>(self);
            poised != nullptr ? thinker.release(*poised) : thinker.think();
        }
    }
}

} // namespace game::rules
