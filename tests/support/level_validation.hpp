#pragma once

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"

namespace game::test {

/// Returns every depth of every region that a run of the base game can pass on its way down. The short side places,
/// which are entered and left by one door, are not included.
inline std::vector<Place> places_of_descent(const Catalog& catalog) {
    std::vector<Place> places;
    for (const char* name : {"cellars", "garden", "ossuary", "glassworks", "orrery", "hollow", "salt", "lamp"}) {
        const Ref<Region> region = catalog.all<Region>().find(name);
        for (int depth = catalog[region].depths.min; depth <= catalog[region].depths.max; ++depth) {
            places.push_back({region, depth});
        }
    }
    return places;
}

inline levels::LevelBlueprint generate_level_at(const Catalog& catalog, std::uint64_t seed, Place place) {
    return levels::generate_level(catalog, seed, place, evaluator_without_run(seed, place));
}

/// Returns the first problem in a generated level of the base game, or an empty string if the level is valid. This
/// check decides for itself which cells are walkable, so that it cannot repeat a bug in the level generator.
inline std::string find_level_problem(const Catalog& catalog, const levels::LevelBlueprint& blueprint, int depth) {
    Grid<bool> is_safe{blueprint.terrain.size()};
    std::vector<Cell> stairs;
    int locks = 0;
    for (const Cell cell : is_safe.cells()) {
        const Terrain& terrain = catalog[blueprint.terrain[cell]];
        is_safe[cell] = !terrain.solid && !terrain.hazard && !terrain.chasm;
        if (terrain.stairs) {
            stairs.push_back(cell);
        }
        locks += terrain.key ? 1 : 0;
    }
    for (const auto& [kind, cell, asleep] : blueprint.placements) {
        const Prototype& prototype = catalog[kind];
        // Marsh gas counts as safe, because the player can cross it unhurt with the lantern's shutter closed.
        const bool hurts = prototype.hazard && !prototype.is("marsh_gas") && !prototype.find<Item>();
        is_safe[cell] = is_safe[cell] && (prototype.find<Actor>() || !(prototype.blocks_movement() || hurts));
    }
    const DistanceMap distances{is_safe.size(), blueprint.arrival,
                                [&](Cell cell) { return is_safe[cell] ? 1 : DistanceMap::impassable; }};
    const auto is_next_to_reachable = [&](Cell cell) {
        return std::ranges::any_of(compass_directions,
                                   [&](Cell direction) { return distances.reaches(cell + direction); });
    };
    std::map<std::string, int> reachable_counts;
    for (const auto& [kind, cell, asleep] : blueprint.placements) {
        const Prototype& prototype = catalog[kind];
        if (prototype.mind && distance(cell, blueprint.arrival) <= 2) {
            return "a monster is by the arrival";
        }
        const bool reached = prototype.blocks_movement() && !prototype.find<Actor>() ? is_next_to_reachable(cell)
                                                                                     : distances.reaches(cell);
        reachable_counts[prototype.is("boss")          ? "boss"
                         : prototype.find<LevelGoal>() ? "goal"
                                                       : prototype.key] += reached ? 1 : 0;
    }
    const bool is_last_depth = !catalog.region_at(depth + 1);
    const auto keys_needed = std::ranges::count_if(blueprint.vaults, [&](const PlacedVault& chamber) {
        return static_cast<bool>(catalog[chamber.vault].key);
    });
    for (const auto& [problem, is_present] : {
             std::pair{"the arrival is not safe", !is_safe[blueprint.arrival]},
             {"there is no way down", is_last_depth
                                          ? reachable_counts["goal"] == 0
                                          : stairs.empty() || !std::ranges::all_of(stairs, is_next_to_reachable)},
             {"the way does not fork", depth % 3 == 0 && depth < 12 && stairs.size() != 2},
             {"there is no beacon in reach", !is_last_depth && reachable_counts["beacon"] == 0},
             {"a key is not in reach",
              reachable_counts["iron_key"] < keys_needed || (locks > 0 && reachable_counts["iron_key"] == 0)},
             {"there is no oil in reach", reachable_counts["oil_flask"] + reachable_counts["oil_font"] == 0},
             {"there is no keeper in reach", depth % 3 == 0 && reachable_counts["boss"] != 1},
             {"there is no vault", !is_last_depth && blueprint.vaults.empty()},
         }) {
        if (is_present) {
            return problem;
        }
    }
    return {};
}

} // namespace game::test
