#include "game/rules/fire.hpp"

#include "game/rules/things.hpp"

#include <set>

namespace game::rules {

int flammability(const Ground& ground, Cell cell) {
    const bool holds_fuel =
        static_cast<bool>(ground.find_if(cell, [](const Prototype& thing) { return thing.answers(When::burn); }));
    return holds_fuel ? 100 : ground.terrain(cell).flammable;
}

void ignite(ecs::World& world, Cell cell) {
    const Ground ground = Ground::of(world);
    const Terrain& terrain = ground.terrain(cell);
    const bool afloat = static_cast<bool>(
        ground.find_if(cell, [](const Prototype& thing) { return thing.find<Cloud>().value_or(Cloud{}).floats; }));
    if (!ground.rules().fire || (terrain.wet && !afloat) || (terrain.solid && terrain.flammable == 0)) {
        return;
    }
    // A fire that is there already takes only what has been spilt under it.
    const ecs::Entity burning = ground.find<Flame>(cell);
    if (const ecs::Entity fire = !burning                ? spawn(world, ground.rules().fire, cell)
                                 : terrain.flammable > 0 ? burning
                                                         : ecs::Entity{};
        world.has<Timer>(fire)) {
        constexpr int longest = 99'999;
        world.get<Timer>(fire).turns = std::min(world.get<Timer>(fire).turns + terrain.burns_for, longest);
        if (terrain.burns_to) {
            reshape(world, cell, terrain.burns_to);
        }
    }
}

void react(ecs::World& world, Cell cell, std::string_view type) {
    const Terrain& terrain = Ground::of(world).terrain(cell);
    if (const auto fume = terrain.gives_off.find(std::string{type}); fume != terrain.gives_off.end()) {
        spawn(world, fume->second, cell);
    }
    const auto& reactions = terrain.turns_to;
    if (const auto reaction = reactions.find(std::string{type}); reaction != reactions.end()) {
        reshape(world, cell, reaction->second);
    }
}

void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, Ground ground, Random& random, Tell tell,
                 ecs::Commands commands) {
    for (const auto [flame, position] : flames) {
        for (const ecs::Entity thing : ground.places.at(position.cell)) {
            tell(Cue{When::burn, thing, thing, position.cell, flame});
        }
        for (const Cell beside : Area::around(position.cell, 1)) {
            if (!ground.terrain(beside).turns_to.empty() || !ground.terrain(beside).gives_off.empty()) {
                commands.defer([beside](ecs::World& world) { react(world, beside, Flame::type); });
            }
            if (random.chance(flammability(ground, beside))) {
                commands.defer([beside](ecs::World& world) { ignite(world, beside); });
            }
        }
    }
}

void drift_clouds(ecs::View<const Position, Cloud> clouds, Ground ground, Random& random, ecs::Commands commands) {
    const auto is_airy = [&](Cell cell) { return !ground.terrain(cell).solid && !ground.terrain(cell).opaque; };
    // Moves and new wisps are made later, so the map does not show them yet.
    std::set<Cell> taken;
    for (auto [entity, position, cloud] : clouds) {
        if (const int reach = std::exchange(cloud.spread, 0); reach > 0) {
            for (const Cell side : sides) {
                if (const Cell to = position.cell + side; is_airy(to)) {
                    taken.insert(to);
                    commands.defer([kind = ground.kind(entity), to, reach](ecs::World& world) {
                        if (const ecs::Entity wisp = spawn(world, kind, to)) {
                            world.get<Cloud>(wisp).spread = reach - 1;
                        }
                    });
                }
            }
        } else if (random.chance(cloud.drift)) {
            if (const Cell to = position.cell + random.pick(sides); is_airy(to) && !ground.find<Cloud>(to) &&
                                                                    !taken.contains(to) &&
                                                                    (!cloud.floats || ground.terrain(to).wet)) {
                taken.insert(to);
                commands.add(entity, Position{to});
            }
        }
    }
}

} // namespace game::rules
