#include "game/assist/landmarks.hpp"

#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {
namespace {

bool is_door(const Terrain& ground) {
    return ground.face && (!ground.solid || ground.key);
}

/// True if the terrain is interesting enough to list as a landmark. Ordinary floors and walls are not.
bool is_notable(const Terrain& ground) {
    return ground.stairs || ground.hazard || ground.chasm || ground.wet || ground.glow || ground.worked_to ||
           ground.flammable == 100 || is_door(ground);
}

/// True if the cell is a gap between two walls, where a passage leads into a wider area.
bool is_opening(const Catalog& catalog, const Perception& now, Cell cell) {
    const auto is_wall_or_floor = [&](Cell at, bool wall) {
        const Ref<Terrain> ground = now.map.at(at).terrain;
        return ground && (wall ? catalog[ground].solid && catalog[ground].face : !catalog[ground].solid);
    };
    return is_wall_or_floor(cell, false) && std::ranges::any_of(cardinal_directions, [&](Cell direction) {
               const Cell across = rotated(direction, 2);
               return is_wall_or_floor(cell + across, true) && is_wall_or_floor(cell - across, true) &&
                      !is_wall_or_floor(cell - direction, true) && is_wall_or_floor(cell + direction, false) &&
                      (is_wall_or_floor(cell + direction + across, false) ||
                       is_wall_or_floor(cell + direction - across, false));
           });
}

} // namespace

std::vector<Landmark> find_landmarks(const Catalog& catalog, const Perception& now) {
    std::vector<Landmark> all;
    all.reserve(now.entities.size());
    for (const KnownEntity& entity : now.entities) {
        all.push_back({entity.cell, &entity});
    }
    for (const Cell cell : now.map.cells()) {
        if (const auto& [ground, in_view, light] = now.map[cell];
            ground && is_notable(catalog[ground]) && (in_view || catalog[ground].stairs || catalog[ground].key)) {
            all.push_back({cell, nullptr, ground});
        } else if (in_view && is_opening(catalog, now, cell)) {
            all.push_back({cell, nullptr, ground, true});
        }
    }
    const auto frontier =
        SafePathfinder{catalog, now}.path_to_nearest([&](Cell cell) { return now.borders_unknown(cell); });
    if (frontier && !frontier->empty()) {
        all.push_back({frontier->back()});
    }
    const auto first_non_monster = all.begin() + std::ranges::count_if(now.entities, &KnownEntity::is_monster);
    std::ranges::stable_sort(first_non_monster, all.end(), {},
                             [&](const Landmark& each) { return distance_squared(each.cell, now.player.cell); });

    std::vector<Landmark> selected{all.begin(), first_non_monster};
    for (const Landmark& next : std::span{first_non_monster, all.end()}) {
        const auto is_same_kind = [&](const Landmark& other) {
            return next.entity != nullptr ? other.entity != nullptr && other.entity->kind == next.entity->kind
                                          : other.entity == nullptr && other.terrain == next.terrain;
        };
        const Prototype* kind = next.entity != nullptr ? &catalog[next.entity->kind] : nullptr;
        const bool is_important =
            kind != nullptr && (kind->find<Item>() || kind->find<Beacon>() || kind->find<LevelGoal>());
        const bool is_exit = next.opening || (next.terrain && is_door(catalog[next.terrain]));
        // Hazards are listed even when they are out of view, because they are still dangerous.
        constexpr int near_trap_distance = 8;
        const bool is_hazard = kind != nullptr && (kind->hazard || kind->is_rooted_creature());
        const bool is_near_trap =
            is_hazard && kind->is_trap() && distance(next.cell, now.player.cell) <= near_trap_distance;
        if (is_exit || is_near_trap ||
            ((is_important || is_hazard || kind == nullptr || next.entity->in_view) &&
             std::ranges::none_of(selected, is_same_kind))) {
            selected.push_back(next);
        }
    }
    return selected;
}

Cell next_landmark_cell(const std::vector<Landmark>& list, Cell from) {
    std::vector<Cell> cells;
    for (const Landmark& landmark : list) {
        if (std::ranges::count(cells, landmark.cell) == 0) {
            cells.push_back(landmark.cell);
        }
    }
    const auto current = std::ranges::find(cells, from);
    return cells.empty() ? from : current == cells.end() || current + 1 == cells.end() ? cells.front() : current[1];
}

} // namespace game::assist
