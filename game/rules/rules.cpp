#include "game/rules/rules.hpp"

#include "game/rules/awareness.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/conform.hpp"
#include "game/rules/console.hpp"
#include "game/rules/descent.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/orders.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/perceiving.hpp"
#include "game/rules/report.hpp"
#include "game/rules/things.hpp"
#include "game/rules/time.hpp"
#include "game/rules/triggers.hpp"

namespace game::rules {
namespace {

/// From one intent to all that follows from it. It runs again for as long as effects are done.
ecs::Dispatcher consequences() {
    return ecs::Dispatcher{}
        .add<think, hurl, strike, suffer, walk>()
        .flush()
        .add<tread, hear>()
        .add<match_triggers, perform, gather_underfoot>();
}

/// Each monster that is about to act changes its mood, or keeps it.
ecs::Dispatcher awareness() {
    return ecs::Dispatcher{}.add<stir_sleepers, follow_lures, lose_interest, notice_player, track_player, rally>();
}

/// Works out the light, and what the player makes of all that happened since the last survey.
ecs::Dispatcher survey() {
    return ecs::Dispatcher{}.add<cast_light, look, remember, witness, reap>();
}

/// Writes down all that the player then knows.
ecs::Dispatcher report() {
    return ecs::Dispatcher{}.add<report_progress, report_map, report_player, report_things, report_threats>();
}

/// Gives a world the resources that are not part of a game's state.
void prepare(ecs::World& world, const Catalog& catalog) {
    world.add_resource(catalog);
    world.add_resource(Unrest{});
    world.add_resource(Update{});
    Places::keep_in(world);
}

} // namespace

Rules::Rules()
    : consequences_{consequences()}, awareness_{awareness()}, world_turn_{world_turn()}, survey_{survey()},
      report_{report()} {}

void Rules::begin(const Catalog& catalog, const Start& start) {
    prepare(world_, catalog);
    begin_run(world_, start);
    settle();
    survey_.run(world_);
    report_.run(world_);
}

bool Rules::take_up(const Catalog& catalog, std::vector<Ref<Prototype>>& dropped) {
    if (!conform(world_, catalog, dropped)) {
        return false;
    }
    prepare(world_, catalog);
    fit_to_level(world_);
    survey_.run(world_);
    report_.run(world_);
    return true;
}

void Rules::play(const Command& command) {
    const Verdict verdict = obey(world_, command);
    world_.resource<Update>().events.clear();
    world_.resource<Update>().refusal = verdict.refusal;
    if (verdict.refusal) {
        return;
    }
    world_.add_resource(Unrest{});
    settle();
    survey_.run(world_);
    if (verdict.takes_turn) {
        const ecs::Entity hero = world_.resource<Progress>().hero;
        world_.get<Actor>(hero).energy -= Actor::action;
        for (let_player_fall(); playing() && !world_.get<Actor>(hero).ready(); let_player_fall()) {
            pass_turn();
        }
    } else {
        ecs::run(world_, give_away);
        settle();
        survey_.run(world_);
    }
    report_.run(world_);
    world_.end_frame();
}

const Update& Rules::update() const {
    return world_.resource<Update>();
}

void Rules::let_player_fall() {
    if (fall(world_)) {
        settle();
        survey_.run(world_);
    }
}

void Rules::pass_turn() {
    ecs::run(world_, gain_energy);
    let_monsters_act();
    if (playing()) {
        world_turn_.run(world_);
        settle();
    }
    survey_.run(world_);
}

/// One at a time, so that each sees what the last has done; a fast one goes again in a later round.
void Rules::let_monsters_act() {
    const auto ready = [&](ecs::Entity monster) {
        return playing() && world_.has<Position>(monster) && world_.get<Actor>(monster).ready();
    };
    for (bool acted = true; acted;) {
        acted = false;
        awareness_.run(world_);
        for (const auto [monster] : world_.view<ecs::With<Monster>>()) {
            if (ready(monster)) {
                world_.get<Actor>(monster).energy -= Actor::action;
                world_.send(TakeTurn{monster});
                settle();
                acted = acted || ready(monster);
            }
        }
    }
    settle();
}

void Rules::settle() {
    auto& unrest = world_.resource<Unrest>();
    do {
        unrest.stirred = false;
        consequences_.run(world_);
    } while (unrest.stirred);
}

int Rules::ask(const Formula& formula, const Tag& other, std::optional<Cell> at) {
    return ecs::run(world_, inspect, formula, other, at);
}

bool Rules::playing() const {
    return world_.resource<Progress>().fate == Fate::playing;
}

} // namespace game::rules
