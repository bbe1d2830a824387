#include "game/rules/world/movement.hpp"

namespace game::rules {

void resolve_moves(ecs::Reader<MoveIntent> moves, MapQuery map, CreatureQuery creatures, MonsterMoodQuery moods,
                   const RunState& run, Random& random, ecs::Writer<EntityMoved> moved, EventWriters events,
                   ecs::Commands commands) {
    const auto move = [&](ecs::Entity mover, Cell from, Cell to) {
        commands.add(mover, Position{to});
        moved.send({mover, from, to});
        events(WorldEvent{EventType::moved, mover, from, mover, to});
    };
    for (auto [mover, to, shoved] : moves) {
        const std::optional<Cell> from = creatures.find_cell(mover);
        if (!from) {
            continue;
        }
        const Stats stats = creatures.stats(mover);
        const int size = creatures.size_of(mover);
        if (stats.rooted > 0) {
            if (!shoved) {
                events(WorldEvent{EventType::struggled, mover, *from});
            }
            continue;
        }
        if (!shoved && random.chance(stats.stagger)) {
            const Cell random_cell = *from + random.pick(compass_directions);
            to = map.has_room(random_cell, size, mover) && !map.terrain(random_cell).chasm ? random_cell : to;
        }
        if (const ecs::Entity ally = mover == run.player ? map.blocker_at(to) : ecs::Entity{};
            moods.is_ally(ally) && !map.has<Large>(ally)) {
            move(ally, to, *from);
        } else if (to == *from || !map.has_room(to, size, mover)) {
            continue;
        }
        move(mover, *from, to);
        events(NoiseEvent{to, map.rules().step_noise + stats.noise + (stats.flight > 0 ? 0 : map.terrain(to).noise),
                          mover, mover == run.player});
        events(TriggerEvent{TriggerType::step, mover, mover, to, {}, *from});
    }
}

void force_move(ecs::World& world, ecs::Entity creature, Cell to, EventType event_type) {
    if (const Cell from = world.get<Position>(creature).cell; to != from) {
        world.add(creature, Position{to});
        world.send(WorldEvent{event_type, creature, from, creature, to});
        world.send(EntityMoved{creature, from, to, event_type == EventType::blinked});
    }
}

void apply_steps(ecs::Reader<EntityMoved> steps, LevelTerrain& level, const Catalog& catalog,
                 const SpatialIndex& spatial_index, CreatureQuery creatures, const RunState& run,
                 EventWriters events, ecs::Writer<MovedOverChasm> over_chasm) {
    const auto enter_cell = [&](ecs::Entity mover, Cell cell, bool on_foot, bool teleported) {
        const Terrain& terrain = catalog[level.terrain[cell]];
        if (on_foot && !teleported) {
            events(TriggerEvent{TriggerType::enter, {}, {}, cell, mover, cell, level.terrain[cell]});
        }
        for (const ecs::Entity occupant : teleported ? std::span<const ecs::Entity>{} : spatial_index.at(cell)) {
            if (occupant != mover) {
                events(TriggerEvent{TriggerType::enter, occupant, occupant, cell, mover});
            }
        }
        // A flying creature does not change the terrain below it, but it still opens doors.
        if (terrain.trodden_to && (on_foot || (terrain.opaque && !terrain.tall))) {
            level.set(cell, terrain.trodden_to, catalog.rules());
        }
    };
    for (const auto& [mover, from, to, teleported] : steps) {
        const bool on_foot = creatures.find_cell(mover) && !creatures.flies(mover);
        const CellRect old_area = CellRect::square(from, creatures.size_of(mover));
        const CellRect new_area = CellRect::square(to, creatures.size_of(mover));
        for (const Cell cell : new_area) {
            if (!old_area.contains(cell)) {
                enter_cell(mover, cell, on_foot, teleported);
            }
        }
        if (on_foot && catalog[level.terrain[to]].chasm) {
            over_chasm.send({mover});
        }
        for (const Cell cell : old_area) {
            if (const Ref<Terrain> vacated = catalog[level.terrain[cell]].vacated_to;
                vacated && spatial_index.at(cell).empty()) {
                level.set(cell, vacated, catalog.rules());
            }
        }
        std::erase_if(level.unvisited_vaults, [&, visitor = mover, cell = to](const PlacedVault& placed) {
            const bool entered = visitor == run.player && CellRect{placed.corner, placed.size}.contains(cell);
            if (entered) {
                events(WorldEvent{.type = EventType::entered, .who = visitor, .from = cell, .vault = placed.vault});
            }
            return entered;
        });
    }
}

std::optional<TriggerEvent> Push::collision(const MapQuery& map) const {
    const Cell end = destination(map);
    const Cell ahead = end + direction;
    const int cells_left = cells - distance(from, end);
    if (cells_left == 0 || map.is_free(ahead)) {
        return std::nullopt;
    }
    return TriggerEvent{.when = TriggerType::collide,
                        .source = pushed,
                        .self = pushed,
                        .cell = end,
                        .other = map.blocker_at(ahead),
                        .other_cell = map.level.terrain.contains(ahead) ? ahead : end,
                        .amount = cells_left,
                        .damage = {.weapon = cause}};
}

} // namespace game::rules
