#include "game/rules/movement.hpp"

namespace game::rules {

void walk(ecs::Reader<Walk> walks, Ground ground, Bodies bodies, const Progress& progress,
          ecs::Writer<Walked> walked, Tell tell, ecs::Commands commands) {
    for (const auto& [walker, to] : walks) {
        const std::optional<Cell> from = bodies.locate(walker);
        if (!from || !ground.is_free(to)) {
            continue;
        }
        // It may have been killed by the blow that shoved it, and then stays off the map.
        commands.defer([mover = walker, cell = to](ecs::World& world) {
            if (world.has<Position>(mover)) {
                world.add(mover, Position{cell});
            }
        });
        walked.send({walker, *from, to});
        tell(Happening{Deed::moved, walker, *from, walker, to});
        tell(Sound{to, ground.rules().step_noise + bodies.stats(walker).noise + ground.terrain(to).noise, walker,
                   walker == progress.hero});
        tell(Cue{When::step, walker, walker, to});
        tell(Cue{When::enter, {}, {}, to, walker, to, ground.level.terrain[to]});
        for (const ecs::Entity lying : ground.places.at(to)) {
            tell(Cue{When::enter, lying, lying, to, walker});
        }
    }
}

void tread(ecs::Reader<Walked> steps, Level& level, const Catalog& catalog, const Places& places) {
    for (const auto& [walker, from, to] : steps) {
        if (const Ref<Terrain> trodden = catalog[level.terrain[to]].trodden) {
            level.terrain[to] = trodden;
        }
        if (const Ref<Terrain> vacated = catalog[level.terrain[from]].vacated; vacated && places.at(from).empty()) {
            level.terrain[from] = vacated;
        }
    }
}

} // namespace game::rules
