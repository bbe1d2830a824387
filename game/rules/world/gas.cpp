#include "game/rules/world/gas.hpp"

#include "game/rules/effects/kill_credit.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"

#include <set>

namespace game::rules {

void drift_clouds(ecs::View<const Position, GasCloud> clouds, MapQuery map, Random& random,
                  ecs::Writer<GasFlow> flows) {
    const auto can_hold_gas = [&](Cell cell) { return !map.terrain(cell).solid && !map.terrain(cell).opaque; };
    // The cells that gas will enter this turn. The map does not show them yet, because `move_clouds` runs later.
    std::set<Cell> claimed_cells;
    for (auto [entity, position, cloud] : clouds) {
        if (const int spread = std::exchange(cloud.spread, 0); spread > 0) {
            for (const Cell direction : cardinal_directions) {
                if (const Cell to = position.cell + direction; can_hold_gas(to)) {
                    claimed_cells.insert(to);
                    flows.send({entity, to, spread - 1});
                }
            }
        } else if (random.chance(cloud.drift)) {
            if (const Cell to = position.cell + random.pick(cardinal_directions);
                can_hold_gas(to) && !map.find<GasCloud>(to) && !claimed_cells.contains(to) &&
                (!cloud.floats || map.terrain(to).wet)) {
                claimed_cells.insert(to);
                flows.send({entity, to});
            }
        }
    }
}

void move_clouds(ecs::World& world, ecs::Reader<GasFlow> flows) {
    for (const auto& [cloud, to, new_spread] : flows) {
        if (!new_spread) {
            world.add(cloud, Position{to});
        } else if (const ecs::Entity new_cloud = spawn(world, world.get<PrototypeRef>(cloud).prototype, to)) {
            world.get<GasCloud>(new_cloud).spread = *new_spread;
            if (world.has<CausedByPlayer>(cloud)) {
                credit_to_player(world, new_cloud);
            }
        }
    }
}

} // namespace game::rules
