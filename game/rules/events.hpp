#pragma once

// The events inside the rules. Each has the cells that it needs, since by the time that it is read
// an entity may have moved or left the map.

#include "ecs/events.hpp"
#include "game/rules/components.hpp"

#include <span>

namespace game::rules {

// Intents

struct MonsterTurn {
    ecs::Entity monster;
};

struct MoveIntent {
    ecs::Entity mover;
    Cell to;
    bool shoved = false;
};

struct AttackIntent {
    ecs::Entity attacker;
    Cell target;
    bool lunging = false;
};

/// The missile has left its thrower's pack, and is nowhere.
struct ThrowIntent {
    ecs::Entity thrower;
    ecs::Entity missile;
    Cell target;
};

// Consequences

struct EntityMoved {
    ecs::Entity mover;
    Cell from;
    Cell to;
    /// It sets off nothing that it comes to.
    bool teleported = false;
};

struct DamageEvent {
    ecs::Entity victim;
    int amount;
    /// `struck`, `ambushed`, or `hurt` for what is not a blow.
    EventType event_type;
    /// The creature, missile, fire or status that did it, and where it is.
    ecs::Entity source;
    Cell from;
    /// Who is to blame.
    ecs::Entity attacker;
    DamageCause cause;
    std::string type{};
    bool quiet = false;
};

/// The victim's health has reached zero. `remove_dead` then takes the victim off the map.
struct DeathEvent {
    ecs::Entity victim;
    ecs::Entity attacker;
    DamageCause cause;
};

struct NoiseEvent {
    Cell cell;
    int loudness;
    ecs::Entity maker;
    /// Monsters come to look. They are used to each other's steps.
    bool alarming;
};

/// Something that triggers may answer to: those of `terrain` or `region`, or else of `thing`.
struct TriggerEvent {
    TriggerType when;
    ecs::Entity thing;
    ecs::Entity self;
    Cell cell;
    ecs::Entity other{};
    Cell other_cell = cell;
    Ref<Terrain> terrain{};
    /// The harm done, and whether by a blow.
    int amount = 0;
    bool is_attack = false;
    Ref<Region> region{};
};

/// Effects that are due. They live in the catalog.
struct PendingEffects {
    std::span<const Effect> effects;
    TriggerEvent event;
};

/// The resource that keeps consequences going while there are any, and stops triggers that set
/// each other off for ever. It starts afresh with each command.
struct EffectBudget {
    bool needs_another_pass = false;
    int effects_left = 50'000;
};

/// What the player may witness: `who`, at `from`, did the deed to `whom`, at `to`.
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
    Ref<Terrain> terrain{};
};

/// A system parameter: the ways in which an action makes itself known.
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
