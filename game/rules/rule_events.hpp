#pragma once

// The events by which one rule passes work to the next. Each event stores the cells that it needs, because an
// entity may have moved or left the map before the event is read.

#include "ecs/events.hpp"
#include "game/model/action_type.hpp"
#include "game/rules/runtime_components.hpp"

#include <span>

namespace game::rules {

// Intents: events that request an action. A later system decides the result.

/// Event that tells one monster to choose its next action.
struct MonsterActionRequest {
    ecs::Entity monster;
};

/// A request to move a creature to a cell.
struct MoveIntent {
    ecs::Entity mover;
    Cell to;
    /// True if an attack pushes the creature, and false if the creature walks.
    bool shoved = false;
};

/// A request for a creature to attack a cell.
struct AttackIntent {
    ecs::Entity attacker;
    Cell target;
    /// True if the attack is a lunge, which is made while stepping toward the target and cannot miss.
    bool lunging = false;
    /// An attack that an effect makes runs no `attack` trigger, so that such a trigger cannot repeat itself.
    bool by_effect = false;
};

/// A request to throw an item. The item has already left the thrower's inventory, and is not on the map yet.
struct ThrowIntent {
    ecs::Entity thrower;
    ecs::Entity missile;
    Cell target;
};

// Consequences: events that result from an action.

/// Event that is sent after a creature has walked, been pushed or teleported to another cell.
struct EntityMoved {
    ecs::Entity mover;
    Cell from;
    Cell to;
    /// True if the creature teleported. A teleport does not run the `enter` triggers of the destination cell.
    bool teleported = false;
};

/// How some damage is dealt. Formulas read these values through facts such as `by` and `thrown`.
struct DamageDetails {
    /// The damage type, such as `fire`, which is compared with the victim's immunities.
    std::string type{};
    /// The weapon, thrown item or other entity that deals the damage.
    Ref<Prototype> weapon{};
    bool thrown = false;
    bool ambush = false;
    /// The damage percentage of an ambush.
    int multiplier = 100;
    bool lunge = false;
};

/// Damage that is about to be dealt. `apply_damage` checks the victim's immunities and subtracts the health.
struct DamageEvent {
    ecs::Entity victim;
    int amount;
    /// The event type to report to the player: `struck` or `ambushed` for an attack, and `hurt` for other damage.
    EventType event_type;
    /// The creature, thrown item, fire or status that dealt the damage. `from` is the cell of that entity.
    ecs::Entity source;
    Cell from;
    /// The entity that is responsible for the damage, such as the thrower of an item. A kill is credited to it.
    ecs::Entity attacker;
    DamageCause cause;
    DamageDetails details{};
    /// If true, the damage is not reported to the player unless it kills the victim.
    bool quiet = false;
    /// True if the player's action caused the damage indirectly, for example through a fire.
    bool caused_by_player = false;
};

/// Event that is sent when an entity's health reaches zero. `remove_dead` then takes the entity off the map.
struct DeathEvent {
    ecs::Entity victim;
    DamageCause cause;
    /// True if the death counts as one of the player's kills.
    bool by_player;
};

/// Event that is sent when an entity that holds items has left the map. `drop_belongings` then puts the items on
/// the floor.
struct HolderRemoved {
    ecs::Entity holder;
    Cell cell;
};

/// A noise that monsters and the player may hear. `loudness` is the range of the noise, in cells.
struct NoiseEvent {
    Cell cell;
    int loudness;
    ecs::Entity maker;
    /// True if monsters that hear the noise come to investigate. The footsteps of monsters are not alarming.
    bool alarming;
};

/// An event that can run the triggers that mods define. `match_triggers` checks the triggers of `terrain` if it is
/// set, and otherwise those of `source` and of the whole game. The event is also the scope in which a formula is
/// evaluated.
struct TriggerEvent {
    TriggerType when;
    /// The entity that has the triggers. Mods call this entity `this`.
    ecs::Entity source;
    /// The entity that mods call `self`: the creature that carries `source`, or else `source` itself.
    ecs::Entity self;
    Cell cell;
    /// The second entity in the event, if there is one, such as the target of a hit.
    ecs::Entity other{};
    Cell other_cell = cell;
    Ref<Terrain> terrain{};
    /// The amount of damage, for a trigger event about damage.
    int amount = 0;
    /// True if the damage came from an attack or a thrown item, and false if it came from an effect.
    bool is_attack = false;
    DamageDetails damage{};
    /// True for the `turn` or `arrive` event that runs only the triggers of the whole game and of `region`.
    bool whole_game = false;
    Ref<Region> region{};
    // The entities at which the selectors `it`, `chosen` and `new` start.
    ecs::Entity it{};
    ecs::Entity chosen{};
    std::vector<ecs::Entity> created{};
    /// The action, for the triggers `try` and `targeted`.
    std::optional<ActionType> action{};
    /// If the effects were redirected by their target, the cell from which a line, cone or beam goes on.
    std::optional<Cell> reflected_at{};
};

/// Returns a copy of a `turn` or `arrive` event that runs the triggers of the rules, of the options and of the
/// region.
inline TriggerEvent for_whole_game(TriggerEvent event, Ref<Region> region) {
    event.whole_game = true;
    event.region = region;
    return event;
}

/// A list of effects that are waiting to be applied, and the event that caused them. The span does not own the
/// effects, which are normally stored in the catalog.
struct PendingEffects {
    std::span<const Effect> effects;
    TriggerEvent event;
    /// The trigger that has the effects, for its price and for the trace. Null for the effects of an urge or a
    /// menu.
    const Trigger* trigger = nullptr;
};

/// Resource that controls the loop in `RulesEngine::resolve_events`. It is reset for each player command.
struct EffectChainBudget {
    /// Set by a handler that may have sent new events, so that the `resolution` dispatcher runs again.
    bool needs_another_pass = false;
    /// The work that effects may still do during this command. The limit stops triggers that run each other
    /// forever.
    int effects_left = 50'000;
};

/// An event that the player may witness: the entity `who`, in the cell `from`, did something to the entity `whom`,
/// in the cell `to`. `collect_witnessed_events` decides how much of the event the player learns.
struct WorldEvent {
    EventType type;
    ecs::Entity who;
    Cell from;
    ecs::Entity whom{};
    Cell to = from;
    int amount = 0;
    Ref<TextTemplate> text{};
    Ref<SoundClip> sound{};
    Ref<Vault> vault{};
    /// The entity or terrain that dealt the damage, or that gave or cured the status. Only the terrain part of this
    /// value is reported to the player.
    DamageCause cause{};
    /// The prototype of the status that was given. It is stored here because the status entity, `whom`, may be
    /// destroyed before a forecast reads the event.
    Ref<Prototype> status{};
};

/// System parameter that sends the three events that most actions produce: world events for the player, trigger
/// events for mods, and noises.
struct EventWriters {
    ecs::Writer<WorldEvent> world_events;
    ecs::Writer<TriggerEvent> triggers;
    ecs::Writer<NoiseEvent> noises;

    static EventWriters gather(ecs::Writer<WorldEvent> world_events, ecs::Writer<TriggerEvent> triggers,
                               ecs::Writer<NoiseEvent> noises) {
        return {world_events, triggers, noises};
    }
    void operator()(const WorldEvent& event) const { world_events.send(event); }
    void operator()(const TriggerEvent& event) const { triggers.send(event); }
    void operator()(const NoiseEvent& noise) const { noises.send(noise); }
};

} // namespace game::rules
