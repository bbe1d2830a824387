#pragma once

#include "game/rules/entities/map_query.hpp"

namespace game::rules {

/// Event for a gas cloud that moves or spreads into a neighbouring cell. `move_clouds` applies it.
struct GasFlow {
    ecs::Entity cloud;
    Cell to;
    /// If set, the cloud stays where it is, and a new cloud with this `spread` value is created in the cell `to`.
    std::optional<int> new_spread{};
};

/// Decides where gas goes this turn. A cloud with `spread` left expands into its four neighbouring cells. Any other
/// cloud may drift by one cell.
void drift_clouds(ecs::View<const Position, GasCloud> clouds, MapQuery map, Random& random,
                  ecs::Writer<GasFlow> flows);

/// Handler that moves and creates the gas clouds that `drift_clouds` has chosen.
void move_clouds(ecs::World& world, ecs::Reader<GasFlow> flows);

} // namespace game::rules
