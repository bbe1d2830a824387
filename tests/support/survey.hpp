#pragma once

#include "game/levels/levels.hpp"
#include "game/model/distances.hpp"

namespace game::test {

/// What is wrong with a generated level of the base game, or nothing. It shares no code with the generator's own
/// idea of what can be walked on.
inline std::string fault_in(const Catalog& catalog, const levels::Blueprint& plan, int depth) {
    Grid<bool> harmless{plan.terrain.size()};
    std::optional<Cell> stairs;
    int locks = 0;
    for (const Cell cell : harmless.cells()) {
        const Terrain& terrain = catalog[plan.terrain[cell]];
        harmless[cell] = !terrain.solid && !terrain.hazard && !terrain.chasm;
        stairs = terrain.stairs ? cell : stairs;
        locks += terrain.key ? 1 : 0;
    }
    for (const auto& [kind, cell, asleep] : plan.placements) {
        const Prototype& thing = catalog[kind];
        // Marsh gas lets a shuttered lantern pass.
        const bool hurts = thing.hazard && !thing.is("marsh_gas") && !thing.find<Item>();
        harmless[cell] = harmless[cell] && (thing.find<Actor>() || !(thing.blocks_feet() || hurts));
    }
    const Distances ways{harmless.size(), plan.arrival,
                         [&](Cell cell) { return harmless[cell] ? 1 : Distances::barred; }};
    const auto is_at_hand = [&](Cell cell) {
        return std::ranges::any_of(compass, [&](Cell way) { return ways.reaches(cell + way); });
    };
    std::map<std::string, int> within_reach;
    for (const auto& [kind, cell, asleep] : plan.placements) {
        const Prototype& thing = catalog[kind];
        if (thing.mind && distance(cell, plan.arrival) <= 2) {
            return "a monster is by the arrival";
        }
        const bool reached = thing.blocks_feet() && !thing.find<Actor>() ? is_at_hand(cell) : ways.reaches(cell);
        within_reach[thing.is("boss") ? "boss" : thing.find<Goal>() ? "goal" : thing.key] += reached ? 1 : 0;
    }
    const bool is_last = !catalog.region_at(depth + 1);
    const auto keys_owed = std::ranges::count_if(
        plan.chambers, [&](const Chamber& chamber) { return static_cast<bool>(catalog[chamber.vault].key); });
    for (const auto& [fault, holds] : {
             std::pair{"the arrival is not safe", !harmless[plan.arrival]},
             {"there is no way down", is_last ? within_reach["goal"] == 0 : !stairs || !is_at_hand(*stairs)},
             {"there is no beacon in reach", !is_last && within_reach["beacon"] == 0},
             {"a key is not in reach",
              within_reach["iron_key"] < keys_owed || (locks > 0 && within_reach["iron_key"] == 0)},
             {"there is no oil in reach", within_reach["oil_flask"] + within_reach["oil_font"] == 0},
             {"there is no keeper in reach", depth % 3 == 0 && within_reach["boss"] != 1},
             {"there is no vault", !is_last && plan.chambers.empty()},
         }) {
        if (holds) {
            return fault;
        }
    }
    return {};
}

} // namespace game::test
