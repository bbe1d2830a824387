#include "game/rules/console.hpp"

#include "ecs/system.hpp"
#include "game/rules/descent.hpp"
#include "game/rules/facts.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/things.hpp"

namespace game::rules {

Verdict conjure(ecs::World& world, Ref<Prototype> kind) {
    const Ground ground = Ground::of(world);
    const ecs::Entity hero = world.resource<Progress>().hero;
    if (!kind || kind.index >= std::ssize(ground.catalog.all<Prototype>().refs())) {
        return refuse(Refusal::no_such_item);
    }
    if (const Prototype& thing = ground.catalog[kind];
        thing.find<Item>() || thing.find<Status>() || thing.find<Boon>()) {
        grant(world, kind);
        return takes_no_time;
    }
    // Two cells off where it can be, so that it is seen before it is met.
    const Cell here = world.get<Position>(hero).cell;
    const Cell way = std::ranges::max(
        compass, {}, [&](Cell each) { return distance(here, ground.furthest_free(here, each, 2)); });
    return spawn(world, kind, ground.furthest_free(here, way, 2)) ? takes_no_time : refuse(Refusal::no_room);
}

Verdict warp(ecs::World& world, int depth) {
    if (!world.resource<Catalog>().region_at(depth)) {
        return refuse(Refusal::no_depth);
    }
    if (const ecs::Entity lantern = world.resource<Progress>().lantern; world.has<Position>(lantern)) {
        return refuse(Refusal::lantern_left);
    }
    go_to_depth(world, depth);
    return takes_no_time;
}

int inspect(ecs::World& world, const Formula& formula, const Tag& other, std::optional<Cell> at) {
    const Facts facts = Facts::of(world);
    const ecs::Entity hero = facts.progress.hero;
    Cue cue{When::turn, hero, hero, facts.bodies.where(hero)};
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
    Random dice = world.resource<Random>();
    return facts.value(formula, cue, dice);
}

} // namespace game::rules
