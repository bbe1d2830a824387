#include "game/rules/world/gas.hpp"

#include "game/rules/entities/lifecycle.hpp"

#include <set>

namespace game::rules {

void drift_clouds(ecs::View<const Position, GasCloud> clouds, MapQuery map, Random& random,
                  ecs::Writer<GasFlow> flows) {
    const auto can_hold_gas = [&](Cell cell) { return !map.terrain(cell).solid && !map.terrain(cell).opaque; };
    // Moves and new wisps are made later, so the map does not show them yet.
    std::set<Cell> taken;
    for (auto [entity, position, cloud] : clouds) {
        if (const int reach = std::exchange(cloud.spread, 0); reach > 0) {
            for (const Cell side : cardinal_directions) {
                if (const Cell to = position.cell + side; can_hold_gas(to)) {
                    taken.insert(to);
                    flows.send({entity, to, reach - 1});
                }
            }
        } else if (random.chance(cloud.drift)) {
            if (const Cell to = position.cell + random.pick(cardinal_directions);
                can_hold_gas(to) && !map.find<GasCloud>(to) && !taken.contains(to) &&
                (!cloud.floats || map.terrain(to).wet)) {
                taken.insert(to);
                flows.send({entity, to});
            }
        }
    }
}

void move_clouds(ecs::World& world, ecs::Reader<GasFlow> flows) {
    for (const auto& [cloud, to, new_spread] : flows) {
        if (!new_spread) {
            world.add(cloud, Position{to});
        } else if (const ecs::Entity grown = spawn(world, world.get<PrototypeRef>(cloud).prototype, to)) {
            world.get<GasCloud>(grown).spread = *new_spread;
        }
    }
}

} // namespace game::rules
