#include "game/rules/world/fire_and_gas.hpp"

#include "game/rules/entities/lifecycle.hpp"

#include <set>

namespace game::rules {

int flammability(const MapQuery& map, Cell cell) {
    const bool holds_fuel = static_cast<bool>(
        map.find_if(cell, [](const Prototype& thing) { return thing.has_trigger(TriggerType::burn); }));
    return holds_fuel ? 100 : map.terrain(cell).flammable;
}

void ignite(ecs::World& world, Cell cell) {
    const MapQuery map = MapQuery::of(world);
    const Terrain& terrain = map.terrain(cell);
    const bool afloat = static_cast<bool>(map.find_if(
        cell, [](const Prototype& thing) { return thing.find<GasCloud>().value_or(GasCloud{}).floats; }));
    if (!map.rules().fire || (terrain.wet && !afloat) || (terrain.solid && terrain.flammable == 0)) {
        return;
    }
    // A fire that is there already takes only what has been spilt under it.
    const ecs::Entity burning = map.find<Flame>(cell);
    if (const ecs::Entity fire = !burning                ? spawn(world, map.rules().fire, cell)
                                 : terrain.flammable > 0 ? burning
                                                         : ecs::Entity{};
        world.has<Timer>(fire)) {
        constexpr int longest = 99'999;
        world.get<Timer>(fire).turns = std::min(world.get<Timer>(fire).turns + terrain.burns_for, longest);
        if (terrain.burns_to) {
            set_terrain(world, cell, terrain.burns_to);
        }
    }
}

void react_to_damage(ecs::World& world, Cell cell, std::string_view type) {
    const Terrain& terrain = MapQuery::of(world).terrain(cell);
    if (const auto fume = terrain.gives_off.find(std::string{type}); fume != terrain.gives_off.end()) {
        spawn(world, fume->second, cell);
    }
    const auto& reactions = terrain.turns_to;
    if (const auto reaction = reactions.find(std::string{type}); reaction != reactions.end()) {
        set_terrain(world, cell, reaction->second);
    }
}

void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, MapQuery map, Random& random,
                 EventWriters events, ecs::Commands commands) {
    for (const auto [flame, position] : flames) {
        for (const ecs::Entity thing : map.index.at(position.cell)) {
            events(TriggerEvent{TriggerType::burn, thing, thing, position.cell, flame});
        }
        for (const Cell beside : CellRect::around(position.cell, 1)) {
            if (!map.terrain(beside).turns_to.empty() || !map.terrain(beside).gives_off.empty()) {
                commands.defer([beside](ecs::World& world) { react_to_damage(world, beside, Flame::type); });
            }
            if (random.chance(flammability(map, beside))) {
                commands.defer([beside](ecs::World& world) { ignite(world, beside); });
            }
        }
    }
}

void drift_clouds(ecs::View<const Position, GasCloud> clouds, MapQuery map, Random& random,
                  ecs::Commands commands) {
    const auto can_hold_gas = [&](Cell cell) { return !map.terrain(cell).solid && !map.terrain(cell).opaque; };
    // Moves and new wisps are made later, so the map does not show them yet.
    std::set<Cell> taken;
    for (auto [entity, position, cloud] : clouds) {
        if (const int reach = std::exchange(cloud.spread, 0); reach > 0) {
            for (const Cell side : cardinal_directions) {
                if (const Cell to = position.cell + side; can_hold_gas(to)) {
                    taken.insert(to);
                    commands.defer([kind = map.kind(entity), to, reach](ecs::World& world) {
                        if (const ecs::Entity wisp = spawn(world, kind, to)) {
                            world.get<GasCloud>(wisp).spread = reach - 1;
                        }
                    });
                }
            }
        } else if (random.chance(cloud.drift)) {
            if (const Cell to = position.cell + random.pick(cardinal_directions);
                can_hold_gas(to) && !map.find<GasCloud>(to) && !taken.contains(to) &&
                (!cloud.floats || map.terrain(to).wet)) {
                taken.insert(to);
                commands.add(entity, Position{to});
            }
        }
    }
}

} // namespace game::rules
