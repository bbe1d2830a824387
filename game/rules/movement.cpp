#include "game/rules/movement.hpp"

#include "game/rules/hero.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

bool is_needed(const Prototype& thing) {
    const auto wins = [](const Effect& effect) { return std::holds_alternative<effect::Win>(effect.what); };
    return thing.find<Goal>() || std::ranges::any_of(thing.on, [&](const Trigger& trigger) {
               return std::ranges::any_of(trigger.effects, wins);
           });
}

void drop_into_chasm(const ecs::Commands& commands, ecs::Entity thing) {
    commands.defer([thing](ecs::World& world) {
        const Progress& progress = world.resource<Progress>();
        if (!world.has<Position>(thing) || thing == progress.hero || Bodies::of(world).flies(thing)) {
            return;
        }
        const Ground ground = Ground::of(world);
        const Cell cell = world.get<Position>(thing).cell;
        // What the run cannot go on without catches on the brink, or else at the player's feet.
        if (thing == progress.lantern || is_needed(ground.prototype(thing))) {
            world.add(thing, Position{ground.nearest_free(cell, false).value_or(hero_cell(world))});
            return;
        }
        world.send(Happening{Deed::fell, thing, cell});
        discard(world, thing);
    });
}

} // namespace

void walk(ecs::Reader<Walk> walks, Ground ground, Bodies bodies, Tempers tempers, const Progress& progress,
          Random& random, ecs::Writer<Walked> walked, Tell tell, ecs::Commands commands) {
    const auto move = [&](ecs::Entity walker, Cell from, Cell to) {
        // It may have been killed by the blow that shoved it, and then stays off the map.
        commands.defer([walker, to](ecs::World& world) {
            if (world.has<Position>(walker)) {
                world.add(walker, Position{to});
            }
        });
        walked.send({walker, from, to});
        tell(Happening{Deed::moved, walker, from, walker, to});
    };
    for (auto [walker, to, shoved] : walks) {
        const std::optional<Cell> from = bodies.locate(walker);
        if (!from) {
            continue;
        }
        const Stats stats = bodies.stats(walker);
        if (stats.rooted > 0) {
            if (!shoved) {
                tell(Happening{Deed::struggled, walker, *from});
            }
            continue;
        }
        if (!shoved && random.chance(stats.stagger)) {
            const Cell astray = *from + random.pick(compass);
            to = ground.is_free(astray) && !ground.terrain(astray).chasm ? astray : to;
        }
        if (const ecs::Entity ally = walker == progress.hero ? ground.blocker(to) : ecs::Entity{};
            tempers.is_ally(ally)) {
            move(ally, to, *from);
        } else if (!ground.is_free(to)) {
            continue;
        }
        move(walker, *from, to);
        tell(Sound{to, ground.rules().step_noise + stats.noise + (stats.flight > 0 ? 0 : ground.terrain(to).noise),
                   walker, walker == progress.hero});
        tell(Cue{When::step, walker, walker, to});
    }
}

void displace(ecs::World& world, ecs::Entity creature, Cell to, Deed how) {
    if (const Cell from = world.get<Position>(creature).cell; to != from) {
        world.add(creature, Position{to});
        world.send(Happening{how, creature, from, creature, to});
        world.send(Walked{creature, from, to, how == Deed::blinked});
    }
}

void tread(ecs::Reader<Walked> steps, Level& level, const Catalog& catalog, const Places& places, Bodies bodies,
           const Progress& progress, Tell tell, ecs::Commands commands) {
    for (const auto& [walker, from, to, gently] : steps) {
        const Terrain& terrain = catalog[level.terrain[to]];
        const bool on_foot = bodies.locate(walker) && !bodies.flies(walker);
        if (on_foot && !gently) {
            tell(Cue{When::enter, {}, {}, to, walker, to, level.terrain[to]});
        }
        for (const ecs::Entity lying : gently ? std::span<const ecs::Entity>{} : places.at(to)) {
            if (lying != walker) {
                tell(Cue{When::enter, lying, lying, to, walker});
            }
        }
        if (terrain.chasm && on_foot) {
            drop_into_chasm(commands, walker);
        }
        // What flies has to open doors too.
        if (terrain.trodden_to && (on_foot || (terrain.opaque && !terrain.tall))) {
            level.set(to, terrain.trodden_to, catalog.rules());
        }
        if (const Ref<Terrain> vacated = catalog[level.terrain[from]].vacated_to;
            vacated && places.at(from).empty()) {
            level.set(from, vacated, catalog.rules());
        }
        std::erase_if(level.unvisited, [&, visitor = walker, cell = to](const Chamber& chamber) {
            const bool entered = visitor == progress.hero && Area{chamber.corner, chamber.size}.contains(cell);
            if (entered) {
                tell(Happening{.deed = Deed::entered, .who = visitor, .from = cell, .vault = chamber.vault});
            }
            return entered;
        });
    }
}

void let_fall(ecs::View<const Position, ecs::Maybe<const Actor>, ecs::Maybe<const Item>> things, Ground ground,
              ecs::Commands commands) {
    for (const auto [thing, position, actor, item] : things) {
        if ((actor != nullptr || item != nullptr) && ground.terrain(position.cell).chasm) {
            drop_into_chasm(commands, thing);
        }
    }
}

} // namespace game::rules
