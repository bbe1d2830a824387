#include "game/rules/world/fire.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/kill_credit.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"

namespace game::rules {

int flammability(const MapQuery& map, Cell cell) {
    const bool has_burnable_entity = static_cast<bool>(map.find_if(
        cell, [&](ecs::Entity entity) { return map.prototype(entity).has_trigger(TriggerType::burn); }));
    return has_burnable_entity ? 100 : map.terrain(cell).flammable;
}

ecs::Entity ignite(ecs::World& world, Cell cell) {
    const auto map = ecs::fetch<MapQuery>(world);
    const Terrain& terrain = map.terrain(cell);
    const bool has_floating_gas = static_cast<bool>(map.find_if(cell, [&](ecs::Entity entity) {
        return world.has<GasCloud>(entity) && world.get<GasCloud>(entity).floats;
    }));
    if (!map.rules().fire || (terrain.wet && !has_floating_gas) || (terrain.solid && terrain.flammable == 0)) {
        return {};
    }
    // If the cell is already burning, its fire lasts longer only if the terrain is flammable, such as newly spilled
    // oil.
    const ecs::Entity existing_fire = map.find<Flame>(cell);
    const ecs::Entity new_fire = existing_fire ? ecs::Entity{} : spawn(world, map.rules().fire, cell);
    if (const ecs::Entity fire = existing_fire && terrain.flammable > 0 ? existing_fire : new_fire;
        world.has<Timer>(fire)) {
        constexpr int max_turns = 99'999;
        world.get<Timer>(fire).turns = std::min(world.get<Timer>(fire).turns + terrain.burns_for, max_turns);
        if (terrain.burns_to) {
            set_terrain(world, cell, terrain.burns_to);
        }
    }
    return new_fire;
}

void react_to_damage(ecs::World& world, Cell cell, std::string_view type) {
    const Terrain& terrain = ecs::fetch<MapQuery>(world).terrain(cell);
    if (const auto emission = terrain.gives_off.find(std::string{type}); emission != terrain.gives_off.end()) {
        spawn(world, emission->second, cell);
    }
    const auto& reactions = terrain.turns_to;
    if (const auto reaction = reactions.find(std::string{type}); reaction != reactions.end()) {
        set_terrain(world, cell, reaction->second);
    }
}

void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, MapQuery map, Random& random,
                 EventWriters events, ecs::Writer<CellHeated> heated) {
    for (const auto [flame, position] : flames) {
        for (const ecs::Entity occupant : map.spatial_index.at(position.cell)) {
            events(TriggerEvent{TriggerType::burn, occupant, occupant, position.cell, flame});
        }
        for (const Cell neighbour : CellRect::around(position.cell, 1)) {
            const Terrain& terrain = map.terrain(neighbour);
            const bool reacts = !terrain.turns_to.empty() || !terrain.gives_off.empty();
            if (const bool ignites = random.chance(flammability(map, neighbour)); reacts || ignites) {
                heated.send({neighbour, reacts, ignites, flame});
            }
        }
    }
}

void burn_heated_cells(ecs::World& world, ecs::Reader<CellHeated> heated) {
    for (const auto [cell, reacts, ignites, flame] : heated) {
        if (reacts) {
            react_to_damage(world, cell, Flame::type);
        }
        if (const ecs::Entity fire = ignites ? ignite(world, cell) : ecs::Entity{};
            world.has<CausedByPlayer>(flame)) {
            credit_to_player(world, fire);
        }
    }
}

} // namespace game::rules
