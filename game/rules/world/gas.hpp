#pragma once

#include "game/rules/entities/map_query.hpp"

namespace game::rules {

/// A gas cloud moves or grows into a neighbouring cell.
struct GasFlow {
    ecs::Entity cloud;
    Cell to;
    /// If set, the cloud stays, and a new cloud with this much `spread` appears in the cell.
    std::optional<int> new_spread{};
};

/// Decides where gas goes this turn. A cloud with `spread` left grows into its four neighbours; any other may
/// drift.
void drift_clouds(ecs::View<const Position, GasCloud> clouds, MapQuery map, Random& random,
                  ecs::Writer<GasFlow> flows);

/// Moves and creates the clouds that `drift_clouds` has decided on.
void move_clouds(ecs::World& world, ecs::Reader<GasFlow> flows);

} // namespace game::rules
