#pragma once

// The rules: one ECS world of integers, with no clock and no I/O. Read rules.cpp first, where a
// command goes through five lists of systems:
//
//     obey ─▶ consequences ─▶ survey ─▶ turns, until the player can act again ─▶ report
//     a turn: awareness ─▶ consequences, for each monster ─▶ world_turn ─▶ consequences ─▶ survey
//
// `world_turn` is in time.cpp. The systems share:
//
//     state.hpp      the components and resources that only the rules have
//     messages.hpp   the events by which one system hands work to the next
//     ground.hpp     a parameter for what is where
//     bodies.hpp     a parameter for what a creature amounts to, with all that it carries
//     facts.hpp      a parameter that answers a mod's formulas
//
// Commands, effects and picking up take the world, since each step must see what the last has changed.
// Between two commands no event is pending, so the components and resources are the whole game.

#include "ecs/dispatcher.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// Raise it with any change, here or in the snapshot, after which the same commands give another hash. A replay
/// that was made with another can still be watched, but not verified.
inline constexpr int version = 1;

class RulesEngine {
public:
    /// Its world is empty until one of the next two.
    RulesEngine();
    void begin(const Catalog& catalog, const StartOptions& start);
    /// Goes on from the state that has been read into the world; see `conform`.
    bool resume(const Catalog& catalog, std::vector<Ref<Prototype>>& dropped);

    /// Carries out the command, and then all that happens before the player can act again.
    void play(const Command& command);
    /// What the last command, or the start, left the player knowing.
    [[nodiscard]] const Update& update() const;
    [[nodiscard]] ecs::World& world() { return world_; }
    /// See `inspect`.
    [[nodiscard]] int evaluate(const Formula& formula, const Tag& other, std::optional<Cell> at);

private:
    void drop_player_if_over_chasm();
    void pass_turn();
    void let_monsters_act();
    void resolve_events();
    [[nodiscard]] bool is_playing() const;

    ecs::World world_;
    ecs::Dispatcher resolution_;
    ecs::Dispatcher free_action_;
    ecs::Dispatcher turn_start_;
    ecs::Dispatcher awareness_;
    ecs::Dispatcher world_turn_;
    ecs::Dispatcher observation_;
    ecs::Dispatcher report_;
};

} // namespace game::rules
