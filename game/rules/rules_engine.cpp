#include "game/rules/rules_engine.hpp"

#include "ecs/system.hpp"
#include "game/rules/ai/awareness.hpp"
#include "game/rules/ai/monster_turn.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/commands/command_handler.hpp"
#include "game/rules/commands/debug_commands.hpp"
#include "game/rules/effects/formula_fields.hpp"
#include "game/rules/effects/pending_effects.hpp"
#include "game/rules/effects/triggers.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/health_from_stats.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/entities/repair_after_load.hpp"
#include "game/rules/items/holders.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/items/inventory_letters.hpp"
#include "game/rules/menus/menus.hpp"
#include "game/rules/perception/perception_report.hpp"
#include "game/rules/perception/player_observation.hpp"
#include "game/rules/world/chasms.hpp"
#include "game/rules/world/level_change.hpp"
#include "game/rules/world/movement.hpp"
#include "game/rules/world/run_start.hpp"
#include "game/rules/world/travel.hpp"
#include "game/rules/world/world_turn.hpp"

namespace game::rules {
namespace {

/// Returns the dispatcher that resolves intents, such as a move or an attack, and all their consequences. Effects
/// can send new events, so `resolve_events` repeats this dispatcher until no more effects are applied.
ecs::Dispatcher resolution() {
    return ecs::Dispatcher{}
        // Systems: the monster whose turn it is chooses an intent. Intents then become damage and movement.
        .add<decide_monster_actions, resolve_throws, resolve_attacks, apply_damage, resolve_moves>()
        // Handler: entities that have died leave the map, before any trigger runs.
        .add<remove_dead>()
        // Systems: the terrain reacts to steps, creatures hear noises, and trigger events select the effects to
        // apply.
        .add<apply_steps, hear_noises, match_triggers>()
        // Handlers: creatures fall into chasms, the selected effects are applied, and the player picks up items.
        .add<fall_after_moving, apply_pending_effects, auto_pick_up>();
}

/// Returns the dispatcher that runs after a command that takes no time, such as opening the shutter.
ecs::Dispatcher free_action() {
    return ecs::Dispatcher{}.add<notice_opened_lantern>();
}

/// Returns the dispatcher that runs at the start of each turn, before the monsters act.
ecs::Dispatcher turn_start() {
    return ecs::Dispatcher{}.add<gain_energy>();
}

/// Returns the dispatcher that updates the moods of monsters. It runs before each round of monster actions.
ecs::Dispatcher awareness() {
    return ecs::Dispatcher{}
        // Monsters that are unaware of the player start searching because of a light, or give up a search.
        .add<wake_sleepers, follow_lures, lose_interest>()
        // Monsters start or stop hunting the player.
        .add<notice_player, track_player, stop_fleeing>();
}

/// Returns the dispatcher that updates what the player perceives after the world has changed.
ecs::Dispatcher observation() {
    return ecs::Dispatcher{} // Handler: what the dead have carried falls to the floor.
        .add<drop_belongings>()
        // Compute the light before the field of view, because the light decides which cells the player sees.
        .add<cast_light, update_field_of_view>()
        // Record the entities and events that the player perceives.
        .add<update_memory, assign_inventory_letters, collect_witnessed_events>()
        // Destroy discarded entities last, because the witnessed events may refer to them.
        .add<destroy_discarded>();
}

/// Returns the dispatcher that writes everything the player knows to the `Update` resource.
ecs::Dispatcher report() {
    return ecs::Dispatcher{}
        .add<report_run_state, report_map, report_player, report_menu, report_entities, report_threats>();
}

/// Adds the resources that are not stored in a save.
void add_unsaved_resources(ecs::World& world, const Catalog& catalog) {
    world.add_resource(catalog);
    world.add_resource(EffectChainBudget{});
    world.add_resource(Update{});
    world.add_resource(PendingJourney{});
    world.add_resource(TraceSettings{});
    SpatialIndex::install(world);
}

} // namespace

RulesEngine::RulesEngine()
    : resolution_{resolution()}, free_action_{free_action()}, turn_start_{turn_start()}, awareness_{awareness()},
      world_turn_{world_turn()}, lighting_{ecs::Dispatcher{}.add<cast_light>()}, observation_{observation()},
      report_{report()} {}

void RulesEngine::begin(const Catalog& catalog, const RunStartOptions& start) {
    add_unsaved_resources(world_, catalog);

    begin_run(world_, start);
    update_derived_values();
    resolve_events();
    observe();
    change_level_and_show_menu();
    report_.run(world_);
}

bool RulesEngine::resume(const Catalog& catalog, std::vector<Ref<Prototype>>& dropped) {
    if (!repair_after_load(world_, catalog, dropped)) {
        return false;
    }
    add_unsaved_resources(world_, catalog);

    resize_level_caches(world_);
    migrate_boon_offer(world_);
    const bool got_abilities = grant_lantern_abilities(world_);
    observation_.run(world_);
    if (show_next_menu(world_) || got_abilities) {
        resolve_events();
        observe();
    }
    report_.run(world_);
    return true;
}

void RulesEngine::play(const Command& command) {
    const CommandResult result = execute(world_, command);
    world_.resource<Update>().events.clear();
    world_.resource<Update>().trace.clear();
    world_.resource<Update>().refusal = result.refusal;
    if (result.refusal) {
        return;
    }
    // Each command gets a new budget of effects.
    world_.add_resource(EffectChainBudget{});
    resolve_events();
    observe();
    if (result.takes_turn) {
        world_.get<Actor>(player_of(world_)).energy -= Actor::action_cost;
    } else if (world_.get<Actor>(player_of(world_)).ready()) {
        // After the answer to a menu, the player's turn may be over. The monsters then notice them in their own
        // turn.
        free_action_.run(world_);
        resolve_events();
        observe();
    }
    // Turns pass until the player has the energy to act again. Before or after any turn, the player can leave the
    // level, or be asked a question. The remaining turns then pass after the answer.
    change_level_and_show_menu();
    for (int turns = 0; !waits_for_player(); ++turns) {
        // The limit gives the game back to a player who is stunned for ever.
        if (constexpr int max_turns = 100; turns == max_turns) {
            world_.get<Actor>(player_of(world_)).energy = Actor::action_cost;
            break;
        }
        // A turn that the player loses counts as a move, so that announced attacks do not wait for them.
        world_.resource<RunState>().moves += is_stunned(player_of(world_)) ? 1 : 0;
        pass_turn();
        change_level_and_show_menu();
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

void RulesEngine::observe() {
    // Formulas may read the light, and may also set the radius of a light. So they are evaluated on both sides of
    // it.
    if (update_derived_values()) {
        lighting_.run(world_);
        update_derived_values();
    }
    observation_.run(world_);
}

/// Updates the numbers that follow from others. Returns true if one of them depends on the light.
bool RulesEngine::update_derived_values() {
    const bool reads_light = update_formula_fields(world_);
    if (world_.resource<Catalog>().rules().uses_health_stat) {
        update_health_from_stats(world_);
    }
    return reads_light;
}

/// Does the two things that have to wait until no event is pending.
void RulesEngine::change_level_and_show_menu() {
    // The limit stops levels whose `arrive` triggers send the player on for ever.
    constexpr int max_changes = 16;
    for (int changes = 0; changes < max_changes && (travel_or_fall(world_) || show_next_menu(world_)); ++changes) {
        resolve_events();
        observe();
    }
    world_.resource<PendingJourney>() = {};
}

void RulesEngine::pass_turn() {
    turn_start_.run(world_);
    let_monsters_act();
    if (is_playing()) {
        world_turn_.run(world_);
        resolve_events();
    }
    observe();
}

/// Lets each monster with enough energy act. Monsters act one at a time, so that each sees the result of the
/// previous action. A fast monster that still has enough energy acts again in a later round.
void RulesEngine::let_monsters_act() {
    const auto can_act = [&](ecs::Entity monster) {
        return is_playing() && world_.has<Position>(monster) && world_.get<Actor>(monster).ready() &&
               !is_stunned(monster);
    };
    for (bool needs_another_round = true; needs_another_round;) {
        needs_another_round = false;
        awareness_.run(world_);
        for (const auto [monster] : world_.view<ecs::With<Monster>>()) {
            if (can_act(monster)) {
                world_.get<Actor>(monster).energy -= Actor::action_cost;
                world_.send(MonsterActionRequest{monster});
                resolve_events();
                needs_another_round = needs_another_round || can_act(monster);
            }
        }
    }
    resolve_events();
}

/// Runs the `resolution` dispatcher repeatedly, until the pending events have no more consequences.
void RulesEngine::resolve_events() {
    auto& budget = world_.resource<EffectChainBudget>();
    do {
        budget.needs_another_pass = false;
        resolution_.run(world_);
        if (budget.needs_another_pass) {
            update_derived_values();
        }
    } while (budget.needs_another_pass);
}

int RulesEngine::evaluate(const Formula& formula, const EntityTagFilter& other, std::optional<Cell> at) {
    return evaluate_for_test(world_, formula, other, at);
}

bool RulesEngine::is_playing() const {
    return world_.resource<RunState>().status == RunStatus::playing;
}

bool RulesEngine::is_stunned(ecs::Entity creature) {
    return ecs::fetch<CreatureQuery>(world_).stat(creature, &Stats::stunned) > 0;
}

bool RulesEngine::waits_for_player() {
    return !is_playing() || world_.resource<OpenMenus>().is_showing() ||
           (world_.get<Actor>(player_of(world_)).ready() && !is_stunned(player_of(world_)));
}

} // namespace game::rules
