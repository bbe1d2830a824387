#include "game/assist/way_out.hpp"

namespace game::assist {

DistanceMap steps_to_safety(const Catalog& catalog, const Perception& perception,
                            const SafePathfinder& pathfinder) {
    Grid<bool> blocked{perception.map.size()};
    for (const KnownEntity& entity : perception.entities) {
        if (catalog[entity.kind].blocks_movement() && !entity.is(MonsterMood::following)) {
            for (const Cell cell : entity.area()) {
                if (blocked.contains(cell)) {
                    blocked[cell] = true;
                }
            }
        }
    }
    std::vector<Cell> safe_cells;
    for (const Cell cell : perception.map.cells()) {
        const Ref<Terrain> terrain = perception.map[cell].terrain;
        if (terrain && (catalog[terrain].solid || (catalog[terrain].chasm && !perception.flying))) {
            blocked[cell] = true;
        }
        if (pathfinder.is_passable(cell) && !blocked[cell]) {
            safe_cells.push_back(cell);
        }
    }
    return {blocked.size(), safe_cells, [&](Cell cell) { return blocked[cell] ? DistanceMap::impassable : 1; },
            [](Cell /*cell*/, int /*steps*/) { return false; }};
}

std::optional<HazardEscapeRoute> find_way_out(const Catalog& catalog, const Perception& perception,
                                              SafePathfinder::PathHazardPolicy hazard_policy) {
    const Cell here = perception.player.cell;
    const SafePathfinder pathfinder{catalog, perception, hazard_policy};
    const Ref<Terrain> terrain = perception.map[here].terrain;
    if (!pathfinder.is_deadly(here) && !(terrain && catalog[terrain].chasm)) {
        return std::nullopt;
    }
    const DistanceMap distances = steps_to_safety(catalog, perception, pathfinder);
    HazardEscapeRoute way_out{hazard_at(here, catalog, perception), {}, distances[here]};
    std::ranges::copy_if(compass_directions, std::back_inserter(way_out.directions),
                         [&](Cell direction) { return distances[here + direction] < distances[here]; });
    return way_out;
}

forecast::ForeseenDanger harm_of_escaping(const std::optional<Command>& first, const Catalog& catalog,
                                          const Perception& perception) {
    constexpr int max_steps = 20;
    const auto step_out = [&](const Perception& now) -> std::optional<Command> {
        // Flight and immunities may end, so the escape leads to a cell that is safe without them.
        const auto way_out = find_way_out(catalog, now, SafePathfinder::PathHazardPolicy::unprotected);
        if (!way_out) {
            return std::nullopt;
        }
        return way_out->directions.empty() ? Command{command::Wait{}} : command::Move{way_out->directions.front()};
    };
    const std::optional<Command> command = first ? first : step_out(perception);
    if (!command) {
        return {};
    }
    return forecast::forecast_command(*command, catalog, perception, {.waits = max_steps, .follow_up = step_out})
        .danger;
}

DamageCause hazard_at(Cell cell, const Catalog& catalog, const Perception& perception) {
    for (const KnownEntity& entity : perception.entities) {
        const Prototype& kind = catalog[entity.kind];
        if ((entity.dangerous || (!entity.in_view && kind.hazard)) &&
            distance(entity.cell, cell) <= kind.hazard.value_or(Hazard{}).radius) {
            return {entity.kind, {}};
        }
    }
    const Ref<Terrain> terrain = perception.map.at(cell).terrain;
    return {{}, terrain && (catalog[terrain].hazard || catalog[terrain].chasm) ? terrain : Ref<Terrain>{}};
}

} // namespace game::assist
