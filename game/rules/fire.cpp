#include "game/rules/fire.hpp"

#include "game/rules/things.hpp"

namespace game::rules {

int flammability(const Ground& ground, Cell cell) {
    const bool holds_fuel =
        static_cast<bool>(ground.find_if(cell, [](const Prototype& thing) { return thing.answers(When::burn); }));
    return holds_fuel ? 100 : ground.terrain(cell).flammable;
}

void ignite(ecs::World& world, Cell cell) {
    const Ground ground = Ground::of(world);
    const Terrain& terrain = ground.terrain(cell);
    if (!ground.rules().fire || terrain.wet || (terrain.solid && terrain.flammable == 0) ||
        ground.find<Flame>(cell)) {
        return;
    }
    if (const ecs::Entity fire = spawn(world, ground.rules().fire, cell)) {
        world.get<Timer>(fire).turns += terrain.burns_for;
        if (terrain.burns_to) {
            world.resource<Level>().terrain[cell] = terrain.burns_to;
        }
    }
}

void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, Ground ground, Random& random, Tell tell,
                 ecs::Commands commands) {
    for (const auto [flame, position] : flames) {
        for (const ecs::Entity thing : ground.places.at(position.cell)) {
            tell(Cue{When::burn, thing, thing, position.cell, flame});
        }
        for (const Cell way : compass) {
            if (const Cell beside = position.cell + way; random.chance(flammability(ground, beside))) {
                commands.defer([beside](ecs::World& world) { ignite(world, beside); });
            }
        }
    }
}

void drift_clouds(ecs::View<const Position, const Cloud> clouds, Ground ground, Random& random,
                  ecs::Commands commands) {
    for (const auto [entity, position, cloud] : clouds) {
        if (random.chance(cloud.drift)) {
            const Cell to = position.cell + random.pick(sides);
            if (!ground.terrain(to).solid && !ground.terrain(to).opaque && !ground.find<Cloud>(to)) {
                commands.add(entity, Position{to});
            }
        }
    }
}

} // namespace game::rules
