#include "game/assist/landmarks.hpp"

#include "game/assist/routes.hpp"

namespace game::assist {
namespace {

bool is_door(const Terrain& ground) {
    return ground.face && (!ground.solid || ground.key);
}

/// Floor, walls and their like are not places.
bool is_notable(const Terrain& ground) {
    return ground.stairs || ground.hazard || ground.chasm || ground.wet || ground.glow || ground.worked_to ||
           ground.flammable == 100 || is_door(ground);
}

/// Between two walls, where a passage meets wider ground.
bool is_opening(const Catalog& catalog, const Perception& now, Cell cell) {
    const auto is = [&](Cell at, bool wall) {
        const Ref<Terrain> ground = now.map.at(at).terrain;
        return ground && (wall ? catalog[ground].solid && catalog[ground].face : !catalog[ground].solid);
    };
    return is(cell, false) && std::ranges::any_of(sides, [&](Cell way) {
               const Cell across = turned(way, 2);
               return is(cell + across, true) && is(cell - across, true) && !is(cell - way, true) &&
                      is(cell + way, false) && (is(cell + way + across, false) || is(cell + way - across, false));
           });
}

} // namespace

std::vector<Landmark> landmarks(const Catalog& catalog, const Perception& now) {
    std::vector<Landmark> all;
    all.reserve(now.things.size());
    for (const Thing& thing : now.things) {
        all.push_back({thing.cell, &thing});
    }
    for (const Cell cell : now.map.cells()) {
        if (const auto& [ground, in_view, light] = now.map[cell];
            ground && is_notable(catalog[ground]) && (in_view || catalog[ground].stairs || catalog[ground].key)) {
            all.push_back({cell, nullptr, ground});
        } else if (in_view && is_opening(catalog, now, cell)) {
            all.push_back({cell, nullptr, ground, true});
        }
    }
    const auto frontier = Routes{catalog, now}.to_nearest([&](Cell cell) { return now.borders_unknown(cell); });
    if (frontier && !frontier->empty()) {
        all.push_back({frontier->back()});
    }
    const auto rest = all.begin() + std::ranges::count_if(now.things, &Thing::is_monster);
    std::ranges::stable_sort(rest, all.end(), {},
                             [&](const Landmark& each) { return distance_squared(each.cell, now.you.cell); });

    std::vector<Landmark> kept{all.begin(), rest};
    for (const Landmark& next : std::span{rest, all.end()}) {
        const auto is_alike = [&](const Landmark& other) {
            return next.thing != nullptr ? other.thing != nullptr && other.thing->kind == next.thing->kind
                                         : other.thing == nullptr && other.ground == next.ground;
        };
        const Prototype* kind = next.thing != nullptr ? &catalog[next.thing->kind] : nullptr;
        const bool matters = kind != nullptr && (kind->find<Item>() || kind->find<Beacon>() || kind->find<Goal>());
        const bool is_exit = next.opening || (next.ground && is_door(catalog[next.ground]));
        if (is_exit ||
            ((matters || kind == nullptr || next.thing->in_view) && std::ranges::none_of(kept, is_alike))) {
            kept.push_back(next);
        }
    }
    return kept;
}

Cell after(const std::vector<Landmark>& list, Cell from) {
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
