#pragma once

#include "ecs/commands.hpp"
#include "game/rules/events.hpp"
#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// A system parameter: the arithmetic of a blow. What the player is shown comes from here too.
struct CombatQuery {
    MapQuery map;
    CreatureQuery creatures;
    MoodQuery moods;
    const Lighting& lighting;
    const RunState& run;

    static CombatQuery gather(MapQuery map, CreatureQuery creatures, MoodQuery moods, const Lighting& lighting,
                              const RunState& run) {
        return {map, creatures, moods, lighting, run};
    }

    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature) const {
        return creatures.attack(creature, creature != run.player || (creatures.in_effect(run.lantern) &&
                                                                     lighting.is_shining(run.lantern)));
    }
    /// The player's blow from darkness on the unaware is sure, and heavy.
    [[nodiscard]] bool is_ambush(ecs::Entity attacker, ecs::Entity victim) const;
    [[nodiscard]] bool is_protected_by_darkness(ecs::Entity victim) const;
    [[nodiscard]] int hit_chance(ecs::Entity attacker, const Attack& attack, ecs::Entity victim) const;
    /// A knack for ambush is in the hand that strikes, and one for throwing is not multiplied.
    [[nodiscard]] int damage_amount(ecs::Entity attacker, int rolled, ecs::Entity victim,
                                    bool thrown = false) const;
    /// With the attacker's own weapon.
    [[nodiscard]] AttackOdds odds(ecs::Entity attacker, ecs::Entity victim) const;
};

/// Makes known each straight stretch of a beam.
void send_beam_events(const MapQuery& map, ecs::Entity maker, Cell from, std::span<const Cell> path,
                      const std::function<void(WorldEvent)>& send);

void resolve_attacks(ecs::Reader<AttackIntent> attacks, CombatQuery combat, Random& random,
                     ecs::Writer<DamageEvent> damages, ecs::Writer<MoveIntent> shoves, EventWriters events);

/// A missile strikes what catches it, if it has an `attack`, and lands.
void resolve_throws(ecs::Reader<ThrowIntent> throws, ecs::View<const Item, ecs::Maybe<const Attack>> missiles,
                    CombatQuery combat, const FieldOfView& sight, Random& random, ecs::Writer<DamageEvent> damages,
                    EventWriters events, ecs::Commands commands);

/// Harm is taken, and rouses or kills.
void apply_damage(ecs::Reader<DamageEvent> damages, ecs::View<Health> healths, CombatQuery combat,
                  ecs::Writer<DeathEvent> deaths, EventWriters events, ecs::Commands commands);

} // namespace game::rules
