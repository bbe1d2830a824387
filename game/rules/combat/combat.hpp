#pragma once

// Combat has two steps. `resolve_attacks` and `resolve_throws` roll to hit and send a `DamageEvent`, as effects
// also do. `apply_damage` then subtracts the health, and sends a `DeathEvent` if none is left.

#include "ecs/commands.hpp"
#include "ecs/parameters.hpp"
#include "game/rules/effects/triggers.hpp"

namespace game::rules {

/// System parameter that answers questions about a fight. blow.hpp computes hit chances and damage.
struct CombatQuery {
    MapQuery map;
    CreatureQuery creatures;
    MonsterMoodQuery moods;
    const LevelLighting& lighting;
    const RunState& run;

    static CombatQuery gather(MapQuery map, CreatureQuery creatures, MonsterMoodQuery moods,
                              const LevelLighting& lighting, const RunState& run) {
        return {map, creatures, moods, lighting, run};
    }

    /// Returns true if the creature can use a weapon that costs oil. The player must hold a lantern that gives
    /// light.
    [[nodiscard]] bool has_flame(ecs::Entity creature) const {
        return creature != run.player || (creatures.in_effect(run.lantern) && lighting.is_shining(run.lantern));
    }

    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature) const {
        return creatures.attack(creature, has_flame(creature));
    }

    /// Returns true if the attack is an ambush: the player attacks an unaware monster from a cell that is dark to
    /// that monster. An ambush always hits, and does extra damage.
    [[nodiscard]] bool is_ambush(ecs::Entity attacker, ecs::Entity victim) const;
    /// Returns true if the victim can be damaged only in light, and its cell is dark.
    [[nodiscard]] bool is_protected_by_darkness(ecs::Entity victim) const;
};

/// Sends one `beamed` event for each straight segment of a beam's path. A new segment starts at each mirror.
void send_beam_events(const MapQuery& map, ecs::Entity maker, Cell from, std::span<const Cell> path,
                      const std::function<void(WorldEvent)>& send);

/// Rolls each attack against every target in the cells that it covers. A hit sends damage, and may push the target
/// back.
void resolve_attacks(ecs::Reader<AttackIntent> attacks, CombatQuery combat, TriggerMatcher triggers,
                     ecs::Writer<DamageEvent> damages, ecs::Writer<MoveIntent> shoves, EventWriters events);

/// Moves each thrown item along its path and lands it. If the item has an `Attack` component, it attacks the entity
/// that stops it. A fragile item is destroyed when it lands.
void resolve_throws(ecs::Reader<ThrowIntent> throws, ecs::View<const Item, ecs::Maybe<const Attack>> missiles,
                    CombatQuery combat, const FieldOfView& fov, TriggerMatcher triggers,
                    ecs::Writer<DamageEvent> damages, EventWriters events, ecs::Commands commands);

/// Subtracts each `DamageEvent` from the victim's health, unless the victim is immune or protected by darkness. A
/// monster that survives is alerted. For a victim that dies, a `DeathEvent` is sent, unless a `dying` trigger saves
/// it.
void apply_damage(ecs::Reader<DamageEvent> damages, ecs::InTurn<ecs::View<Health>, TriggerMatcher> queries,
                  CombatQuery combat, ecs::Writer<DeathEvent> deaths, EventWriters events, ecs::Commands commands);

} // namespace game::rules
