#include "game/rules/rules_engine.hpp"

#include "game/rules/ai/awareness.hpp"
#include "game/rules/ai/monster_turn.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/commands/command_handler.hpp"
#include "game/rules/commands/debug_commands.hpp"
#include "game/rules/effects/triggers.hpp"
#include "game/rules/entities/lifecycle.hpp"
#include "game/rules/entities/repair_after_load.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/perception/observation.hpp"
#include "game/rules/perception/report.hpp"
#include "game/rules/world/chasms.hpp"
#include "game/rules/world/level_change.hpp"
#include "game/rules/world/movement.hpp"
#include "game/rules/world/world_turn.hpp"

namespace game::rules {
namespace {

/// From one intent to all that follows from it. It runs again for as long as effects are done.
ecs::Dispatcher resolution() {
    return ecs::Dispatcher{}
        .add<decide_monster_actions, resolve_throws, resolve_attacks, apply_damage, resolve_moves>()
        .add<remove_dead>()
        .add<apply_steps, hear_noises, match_triggers>()
        .add<fall_after_moving, apply_pending_effects, auto_pick_up>();
}

/// Runs after a command that takes no time.
ecs::Dispatcher free_action() {
    return ecs::Dispatcher{}.add<notice_opened_lantern>();
}

ecs::Dispatcher turn_start() {
    return ecs::Dispatcher{}.add<gain_energy>();
}

/// Each monster that is about to act changes its mood, or keeps it.
ecs::Dispatcher awareness() {
    return ecs::Dispatcher{}
        .add<wake_sleepers, follow_lures, lose_interest, notice_player, track_player, stop_fleeing>();
}

/// Works out the light, and what the player makes of all that happened since the last survey.
ecs::Dispatcher observation() {
    return ecs::Dispatcher{}
        .add<cast_light, update_field_of_view, update_memory, collect_witnessed_events, destroy_discarded>();
}

/// Writes down all that the player then knows.
ecs::Dispatcher report() {
    return ecs::Dispatcher{}.add<report_run_state, report_map, report_player, report_entities, report_threats>();
}

/// Gives a world the resources that are not part of a game's state.
void add_unsaved_resources(ecs::World& world, const Catalog& catalog) {
    world.add_resource(catalog);
    world.add_resource(EffectBudget{});
    world.add_resource(Update{});
    SpatialIndex::install(world);
}

} // namespace

RulesEngine::RulesEngine()
    : resolution_{resolution()}, free_action_{free_action()}, turn_start_{turn_start()}, awareness_{awareness()},
      world_turn_{world_turn()}, observation_{observation()}, report_{report()} {}

void RulesEngine::begin(const Catalog& catalog, const StartOptions& start) {
    add_unsaved_resources(world_, catalog);
    begin_run(world_, start);
    resolve_events();
    observation_.run(world_);
    report_.run(world_);
}

bool RulesEngine::resume(const Catalog& catalog, std::vector<Ref<Prototype>>& dropped) {
    if (!repair_after_load(world_, catalog, dropped)) {
        return false;
    }
    add_unsaved_resources(world_, catalog);
    resize_level_caches(world_);
    observation_.run(world_);
    report_.run(world_);
    return true;
}

void RulesEngine::play(const Command& command) {
    const CommandResult result = execute(world_, command);
    world_.resource<Update>().events.clear();
    world_.resource<Update>().refusal = result.refusal;
    if (result.refusal) {
        return;
    }
    world_.add_resource(EffectBudget{});
    resolve_events();
    observation_.run(world_);
    if (result.takes_turn) {
        const ecs::Entity player = world_.resource<RunState>().player;
        world_.get<Actor>(player).energy -= Actor::action_cost;
        for (drop_player_if_over_chasm(); is_playing() && !world_.get<Actor>(player).ready();
             drop_player_if_over_chasm()) {
            pass_turn();
        }
    } else {
        free_action_.run(world_);
        resolve_events();
        observation_.run(world_);
    }
    report_.run(world_);
    world_.end_frame();
#ifndef NDEBUG
    check_constant_fields(world_);
#endif
}

const Update& RulesEngine::update() const {
    return world_.resource<Update>();
}

void RulesEngine::drop_player_if_over_chasm() {
    if (fall_to_next_depth(world_)) {
        resolve_events();
        observation_.run(world_);
    }
}

void RulesEngine::pass_turn() {
    turn_start_.run(world_);
    let_monsters_act();
    if (is_playing()) {
        world_turn_.run(world_);
        resolve_events();
    }
    observation_.run(world_);
}

/// One at a time, so that each sees what the last has done; a fast one goes again in a later round.
void RulesEngine::let_monsters_act() {
    const auto ready = [&](ecs::Entity monster) {
        return is_playing() && world_.has<Position>(monster) && world_.get<Actor>(monster).ready();
    };
    for (bool acted = true; acted;) {
        acted = false;
        awareness_.run(world_);
        for (const auto [monster] : world_.view<ecs::With<Monster>>()) {
            if (ready(monster)) {
                world_.get<Actor>(monster).energy -= Actor::action_cost;
                world_.send(MonsterTurn{monster});
                resolve_events();
                acted = acted || ready(monster);
            }
        }
    }
    resolve_events();
}

void RulesEngine::resolve_events() {
    auto& budget = world_.resource<EffectBudget>();
    do {
        budget.needs_another_pass = false;
        resolution_.run(world_);
    } while (budget.needs_another_pass);
}

int RulesEngine::evaluate(const Formula& formula, const Tag& other, std::optional<Cell> at) {
    return evaluate_for_test(world_, formula, other, at);
}

bool RulesEngine::is_playing() const {
    return world_.resource<RunState>().status == RunStatus::playing;
}

} // namespace game::rules
