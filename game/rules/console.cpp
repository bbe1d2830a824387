#include "game/rules/console.hpp"

#include "game/rules/descent.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/things.hpp"

namespace game::rules {

Verdict conjure(ecs::World& world, Ref<Prototype> kind) {
    const Ground ground = Ground::of(world);
    if (!kind || kind.index >= std::ssize(ground.catalog.all<Prototype>().refs())) {
        return refuse(Refusal::no_such_item);
    }
    if (const Prototype& thing = ground.catalog[kind];
        thing.find<Item>() || thing.find<Status>() || thing.find<Boon>()) {
        grant(world, kind);
        return takes_no_time;
    }
    // Two cells off where it can be, so that it is seen before it is met.
    const Cell here = hero_cell(world);
    const Cell way = std::ranges::max(
        compass, {}, [&](Cell each) { return distance(here, ground.furthest_free(here, each, 2)); });
    return spawn(world, kind, ground.furthest_free(here, way, 2)) ? takes_no_time : refuse(Refusal::no_room);
}

Verdict warp(ecs::World& world, int depth) {
    return world.resource<Catalog>().region_at(depth) ? leave_for(world, depth) : refuse(Refusal::no_depth);
}

int inspect(const Formula& formula, const Tag& other, std::optional<Cell> at, Facts facts, const Random& random) {
    Cue cue = facts.about_player();
    if (at && facts.ground.level.terrain.contains(*at)) {
        const std::span lying = facts.ground.places.at(*at);
        cue.other = facts.ground.blocker(*at) || lying.empty() ? facts.ground.blocker(*at) : lying.front();
        cue.other_cell = *at;
    }
    int nearest = Formula::largest;
    for (const auto [entity, kind] : facts.ground.kinds) {
        const std::optional<Cell> cell = facts.bodies.locate(entity);
        if (other && !at && cell && facts.ground.prototype(entity).is(other.word) &&
            distance_squared(cue.cell, *cell) < nearest) {
            nearest = distance_squared(cue.cell, *cell);
            cue.other = entity;
        }
    }
    Random dice = random;
    return facts.value(formula, cue, dice);
}

} // namespace game::rules
