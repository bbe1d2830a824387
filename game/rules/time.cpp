// A system that runs once a turn, and belongs with no other rule, is written here and listed in `world_turn`.

#include "game/rules/time.hpp"

#include "game/rules/facts.hpp"
#include "game/rules/fire.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// Everything on the map is cued that a turn has passed, and what lies under a creature that it is touched.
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

/// The run is won when the rules' own condition holds.
void judge(Facts facts, Random& random, ecs::Writer<Performance> performances) {
    static const Effect victory{effect::Win{}};
    if (const Cue cue = facts.about_player(); facts.hold(facts.ground.rules().win, cue, random)) {
        performances.send({{&victory, 1}, cue});
    }
}

} // namespace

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

ecs::Dispatcher world_turn() {
    return ecs::Dispatcher{}
        .add<cue_turn, shine_on, spread_fire, drift_clouds, let_fall, burn_oil, mend, gather_gloom, run_timers,
             judge>();
}

} // namespace game::rules
