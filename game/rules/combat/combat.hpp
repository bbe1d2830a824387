#pragma once

// Combat has two steps. `resolve_attacks` and `resolve_throws` roll to hit and send a `DamageEvent`, as effects
// also do. `apply_damage` then subtracts the health, and sends a `DeathEvent` if none is left.

#include "ecs/commands.hpp"
#include "game/rules/light/lighting.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// System parameter that computes hit chances and damage. The odds shown to the player come from the same functions
/// as real attacks, so the two cannot disagree.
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

    /// Returns the creature's current attack. The player can use a weapon that costs oil only while holding a
    /// lantern that gives light.
    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature) const {
        return creatures.attack(creature, creature != run.player || (creatures.in_effect(run.lantern) &&
                                                                     lighting.is_shining(run.lantern)));
    }
    /// Returns true if the attack is an ambush: the player attacks an unaware monster from a cell that is dark to
    /// that monster. An ambush always hits, and does extra damage.
    [[nodiscard]] bool is_ambush(ecs::Entity attacker, ecs::Entity victim) const;
    /// Returns true if the victim can be damaged only in light, and its cell is dark.
    [[nodiscard]] bool is_protected_by_darkness(ecs::Entity victim) const;
    /// Returns the percent chance to hit. An ambush, or an attack on an object or a sleeping monster, always hits.
    [[nodiscard]] int hit_chance(ecs::Entity attacker, const Attack& attack, ecs::Entity victim) const;
    /// Returns the damage of a hit after stats and armor, which is at least 1. The `ambush` stat does not apply to
    /// thrown items. The `throwing` bonus is added after the ambush multiplier.
    [[nodiscard]] int damage_amount(ecs::Entity attacker, int rolled, ecs::Entity victim,
                                    bool thrown = false) const;
    /// Returns the hit chance and damage range of the attacker's current attack, for display to the player.
    [[nodiscard]] AttackOdds odds(ecs::Entity attacker, ecs::Entity victim) const;
};

/// Sends one `beamed` event for each straight segment of a beam's path. A new segment starts at each mirror.
void send_beam_events(const MapQuery& map, ecs::Entity maker, Cell from, std::span<const Cell> path,
                      const std::function<void(WorldEvent)>& send);

/// Rolls each attack against every target in the cells that it covers. A hit sends damage, and may push the target
/// back.
void resolve_attacks(ecs::Reader<AttackIntent> attacks, CombatQuery combat, Random& random,
                     ecs::Writer<DamageEvent> damages, ecs::Writer<MoveIntent> shoves, EventWriters events);

/// Moves each thrown item along its path and lands it. If the item has an `Attack` component, it attacks the entity
/// that stops it. A fragile item is destroyed when it lands.
void resolve_throws(ecs::Reader<ThrowIntent> throws, ecs::View<const Item, ecs::Maybe<const Attack>> missiles,
                    CombatQuery combat, const FieldOfView& fov, Random& random, ecs::Writer<DamageEvent> damages,
                    EventWriters events, ecs::Commands commands);

/// Subtracts each `DamageEvent` from the victim's health, unless the victim is immune or protected by darkness. A
/// monster that survives is alerted. For a victim that dies, a `DeathEvent` is sent.
void apply_damage(ecs::Reader<DamageEvent> damages, ecs::View<Health> healths, CombatQuery combat,
                  ecs::Writer<DeathEvent> deaths, EventWriters events, ecs::Commands commands);

} // namespace game::rules
