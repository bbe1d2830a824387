#include "game/rules/time.hpp"

#include "game/rules/things.hpp"

namespace game::rules {

void gain_energy(ecs::View<Actor> actors, Bodies bodies, Progress& progress) {
    constexpr Span speeds{10, 400};
    // However much slows the player, no monster of ordinary speed gets more than two blows to their one.
    constexpr int slowest_player = 50;
    ++progress.turn;
    for (auto [creature, actor] : actors) {
        // One that has no mind never spends any.
        actor.energy = actor.energy % Actor::action +
                       std::clamp(actor.speed + bodies.stats(creature).speed,
                                  creature == progress.hero ? slowest_player : speeds.min, speeds.max);
    }
}

void cue_turn(ecs::View<const Position, ecs::Maybe<const Actor>> things, Ground ground, Bodies bodies,
              const Progress& progress, Tell tell) {
    if (const Ref<Region> region = ground.catalog.region_at(progress.depth)) {
        tell(Cue{.when = When::turn,
                 .thing = progress.hero,
                 .self = progress.hero,
                 .cell = bodies.where(progress.hero),
                 .region = region});
    }
    for (const auto [thing, position, actor] : things) {
        const Cell cell = position.cell;
        if (bodies.tree.child_count(thing) > 0 || ground.prototype(thing).answers(When::turn)) {
            tell(Cue{When::turn, thing, thing, cell});
        }
        if (actor == nullptr) {
            continue;
        }
        if (!ground.terrain(cell).on.empty() && !bodies.flies(thing)) {
            tell(Cue{When::touch, {}, {}, cell, thing, cell, ground.level.terrain[cell]});
        }
        for (const ecs::Entity beneath : ground.places.at(cell)) {
            if (beneath != thing) {
                tell(Cue{When::touch, beneath, beneath, cell, thing});
            }
        }
    }
}

void run_timers(ecs::View<Timer, ecs::Maybe<const Status>> timers, Bodies bodies, Tell tell,
                ecs::Commands commands) {
    for (auto [thing, timer, status] : timers) {
        if (bodies.is_active(thing) && --timer.turns == 0) {
            tell(Cue{When::expire, thing, bodies.bearer(thing), bodies.where(thing)});
            if (status != nullptr) {
                tell(Happening{Deed::recovered, bodies.bearer(thing), bodies.where(thing), thing});
            }
            commands.remove<Timer>(thing);
            discard(commands, thing);
        }
    }
}

} // namespace game::rules
