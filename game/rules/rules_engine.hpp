#pragma once

// The game rules are one ECS world and the functions that change it. The rules use only integers, and have no clock
// and no I/O, so the same commands always give the same game. Read rules_engine.cpp first.
//
// Three headers declare the shared data: runtime_components.hpp, rule_resources.hpp and rule_events.hpp. Each
// folder has one subject:
//
//     entities/     creates and removes entities; has the queries that most rules use (MapQuery, CreatureQuery)
//     commands/     validates a player's command, and carries it out or sends an intent (a request to act)
//     ai/           changes the moods of monsters, and chooses their actions, which are also sent as intents
//     combat/       turns attack and throw intents into damage and deaths
//     world/        movement, fire, gas, chasms, travel between levels, and the rules that run once a turn
//     effects/      runs the triggers, formulas and effects that mods define
//     menus/        asks the player to choose an option, and applies the answer
//     items/        what creatures hold, the player's inventory, and the identification of items
//     light/        lighting, the field of view, the lantern, healing and the gloom
//     perception/   decides what the player knows, and writes it to the `Update`, the output of the rules
//
// A dispatcher is an ordered list of rules. After `execute` accepts a command, the dispatchers run in this order:
//
//     resolution       resolves the command's intents, and all their consequences
//     observation      updates the light, the field of view and the player's memory
//     if the command takes time, turns pass until the player can act again, or must answer a menu. One turn is:
//         turn_start       gives energy to all creatures
//         awareness        changes the moods of monsters
//         resolution       runs for each monster that acts; fast monsters get more rounds, from `awareness` on
//         world_turn       fire, gas, oil, healing and timers (see world/world_turn.cpp)
//         resolution, observation
//     if the command takes no time:
//         free_action      lets monsters notice the player
//         resolution, observation
//     report           writes everything that the player knows to the `Update`
//
// Every rule is either a system or a handler:
//
// - A SYSTEM has typed parameters and no `ecs::World`. Its parameters are all that it can access. It makes
//   structural changes, such as adding a component, through `ecs::Commands`. For a bigger change, such as spawning
//   a monster, it sends an event to a handler.
// - A HANDLER takes `ecs::World&`, because each of its steps must see the change that the previous step made. There
//   are command handlers, effect handlers, and event handlers such as `remove_dead`.
//
// A handler gets a query with `ecs::fetch<Query>(world)`, which is the only bridge between the two styles. The
// rules do not use `Commands::defer` or `ecs::run`, and the lint (cmake/dependency_rule.cmake) rejects both.
//
// No event is pending between two commands, so the components and resources are the complete state of the game.

#include "ecs/dispatcher.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// The version of the rules. Increase it after any change to the rules or the snapshot format that makes the same
/// commands give a different state hash. A replay from another version can be watched, but not verified.
inline constexpr int version = 2;

/// Owns the ECS world of one run, and runs the dispatchers on that world for each player command.
class RulesEngine {
public:
    /// Creates an engine with an empty world. Call `begin` or `resume` before playing a command.
    RulesEngine();
    /// Starts a new run: creates the player and the first level.
    void begin(const Catalog& catalog, const RunStartOptions& start);
    /// Continues a saved run, after its snapshot has been loaded into `world()`. Returns false if the saved state
    /// is invalid. See `repair_after_load` for the meaning of `dropped`.
    bool resume(const Catalog& catalog, std::vector<Ref<Prototype>>& dropped);

    /// Executes the player's command, and then runs the game until the player can act again.
    void play(const Command& command);
    /// Returns what the player knows after the last command, or after `begin` or `resume`.
    [[nodiscard]] const Update& update() const;
    [[nodiscard]] ecs::World& world() { return world_; }
    /// Evaluates a formula for a test scenario. See `evaluate_for_test` for the parameters.
    [[nodiscard]] int evaluate(const Formula& formula, const EntityTagFilter& other, std::optional<Cell> at);

private:
    void observe();
    bool update_derived_values();
    void change_level_and_show_menu();
    void pass_turn();
    void let_monsters_act();
    void resolve_events();
    [[nodiscard]] bool is_playing() const;
    [[nodiscard]] bool is_stunned(ecs::Entity creature);
    [[nodiscard]] bool waits_for_player();

    ecs::World world_;
    ecs::Dispatcher resolution_;
    ecs::Dispatcher free_action_;
    ecs::Dispatcher turn_start_;
    ecs::Dispatcher awareness_;
    ecs::Dispatcher world_turn_;
    ecs::Dispatcher lighting_;
    ecs::Dispatcher observation_;
    ecs::Dispatcher report_;
};

} // namespace game::rules
