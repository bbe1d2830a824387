#include "game/rules/world/movement.hpp"

#include "game/rules/entities/lifecycle.hpp"
#include "game/rules/entities/player.hpp"

namespace game::rules {
namespace {

bool is_needed_to_win(const Prototype& thing) {
    const auto wins = [](const Effect& effect) { return std::holds_alternative<effect::WinRun>(effect.action); };
    return thing.find<LevelGoal>() || std::ranges::any_of(thing.on, [&](const Trigger& trigger) {
               return std::ranges::any_of(trigger.effects, wins);
           });
}

void drop_into_chasm(const ecs::Commands& commands, ecs::Entity thing) {
    commands.defer([thing](ecs::World& world) {
        const RunState& run = world.resource<RunState>();
        if (!world.has<Position>(thing) || thing == run.player || CreatureQuery::of(world).flies(thing)) {
            return;
        }
        const MapQuery map = MapQuery::of(world);
        const Cell cell = world.get<Position>(thing).cell;
        // What the run cannot go on without catches on the brink, or else at the player's feet.
        if (thing == run.lantern || is_needed_to_win(map.prototype(thing))) {
            world.add(thing, Position{map.nearest_free(cell, false).value_or(player_cell(world))});
            return;
        }
        world.send(WorldEvent{EventType::fell, thing, cell});
        discard(world, thing);
    });
}

} // namespace

void resolve_moves(ecs::Reader<MoveIntent> moves, MapQuery map, CreatureQuery creatures, MoodQuery moods,
                   const RunState& run, Random& random, ecs::Writer<EntityMoved> moved, EventWriters events,
                   ecs::Commands commands) {
    const auto move = [&](ecs::Entity mover, Cell from, Cell to) {
        // It may have been killed by the blow that shoved it, and then stays off the map.
        commands.defer([mover, to](ecs::World& world) {
            if (world.has<Position>(mover)) {
                world.add(mover, Position{to});
            }
        });
        moved.send({mover, from, to});
        events(WorldEvent{EventType::moved, mover, from, mover, to});
    };
    for (auto [mover, to, shoved] : moves) {
        const std::optional<Cell> from = creatures.find_cell(mover);
        if (!from) {
            continue;
        }
        const Stats stats = creatures.stats(mover);
        if (stats.rooted > 0) {
            if (!shoved) {
                events(WorldEvent{EventType::struggled, mover, *from});
            }
            continue;
        }
        if (!shoved && random.chance(stats.stagger)) {
            const Cell astray = *from + random.pick(compass_directions);
            to = map.is_free(astray) && !map.terrain(astray).chasm ? astray : to;
        }
        if (const ecs::Entity ally = mover == run.player ? map.blocker_at(to) : ecs::Entity{};
            moods.is_ally(ally)) {
            move(ally, to, *from);
        } else if (!map.is_free(to)) {
            continue;
        }
        move(mover, *from, to);
        events(NoiseEvent{to, map.rules().step_noise + stats.noise + (stats.flight > 0 ? 0 : map.terrain(to).noise),
                          mover, mover == run.player});
        events(TriggerEvent{TriggerType::step, mover, mover, to});
    }
}

void force_move(ecs::World& world, ecs::Entity creature, Cell to, EventType how) {
    if (const Cell from = world.get<Position>(creature).cell; to != from) {
        world.add(creature, Position{to});
        world.send(WorldEvent{how, creature, from, creature, to});
        world.send(EntityMoved{creature, from, to, how == EventType::blinked});
    }
}

void apply_steps(ecs::Reader<EntityMoved> steps, Level& level, const Catalog& catalog, const SpatialIndex& index,
                 CreatureQuery creatures, const RunState& run, EventWriters events, ecs::Commands commands) {
    for (const auto& [mover, from, to, teleported] : steps) {
        const Terrain& terrain = catalog[level.terrain[to]];
        const bool on_foot = creatures.find_cell(mover) && !creatures.flies(mover);
        if (on_foot && !teleported) {
            events(TriggerEvent{TriggerType::enter, {}, {}, to, mover, to, level.terrain[to]});
        }
        for (const ecs::Entity occupant : teleported ? std::span<const ecs::Entity>{} : index.at(to)) {
            if (occupant != mover) {
                events(TriggerEvent{TriggerType::enter, occupant, occupant, to, mover});
            }
        }
        if (terrain.chasm && on_foot) {
            drop_into_chasm(commands, mover);
        }
        // What flies has to open doors too.
        if (terrain.trodden_to && (on_foot || (terrain.opaque && !terrain.tall))) {
            level.set(to, terrain.trodden_to, catalog.rules());
        }
        if (const Ref<Terrain> vacated = catalog[level.terrain[from]].vacated_to;
            vacated && index.at(from).empty()) {
            level.set(from, vacated, catalog.rules());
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

void drop_into_chasms(ecs::View<const Position, ecs::Maybe<const Actor>, ecs::Maybe<const Item>> things,
                      MapQuery map, ecs::Commands commands) {
    for (const auto [thing, position, actor, item] : things) {
        if ((actor != nullptr || item != nullptr) && map.terrain(position.cell).chasm) {
            drop_into_chasm(commands, thing);
        }
    }
}

} // namespace game::rules
