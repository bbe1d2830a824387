#include "game/rules/combat/combat.hpp"

#include "game/rules/entities/entity_lifecycle.hpp"

namespace game::rules {
namespace {

/// Rolls one attack on one victim. `source` is the attacker, or the item that the attacker threw. Returns the
/// damage event for a hit, or nothing for a miss.
std::optional<DamageEvent> roll_attack(const CombatQuery& combat, Random& random, const EventWriters& events,
                                       ecs::Entity attacker, ecs::Entity source, const Attack& attack,
                                       ecs::Entity victim, bool lunging = false) {
    const Cell from = combat.creatures.cell_of(attacker);
    const Cell to = combat.creatures.cell_of(victim);
    const bool ambush = combat.is_ambush(attacker, victim);
    if (!ambush) {
        events(NoiseEvent{to, combat.map.rules().fight_noise, attacker, true});
    }
    if (!lunging && !random.chance(combat.hit_chance(attacker, attack, victim))) {
        events(WorldEvent{EventType::missed, source, source == attacker ? from : to, victim, to});
        events(TriggerEvent{TriggerType::miss, victim, victim, to, attacker, from});
        return std::nullopt;
    }
    const int rolled = random.roll(attack.damage) * (lunging && !ambush ? 2 : 1);
    const int amount = combat.damage_amount(attacker, rolled, victim, source != attacker);
    if (!combat.is_protected_by_darkness(victim) && !combat.creatures.is_immune(victim, attack.type)) {
        events(TriggerEvent{TriggerType::hit, source, attacker, from, victim, to, {}, amount, true});
        if (ambush) {
            events(TriggerEvent{TriggerType::ambush, attacker, attacker, from, victim, to, {}, amount, true});
        }
    }
    return DamageEvent{victim,
                       amount,
                       ambush ? EventType::ambushed : EventType::struck,
                       source,
                       source == attacker ? from : to,
                       attacker,
                       {combat.map.kind(attacker), {}},
                       attack.type};
}

/// Makes a monster hunt the player who damaged it, unless the monster is fleeing or an ally. Damage from any other
/// source only wakes a sleeping monster.
void alert_victim(const CombatQuery& combat, const DamageEvent& damage, Cell attacker_cell,
                  const ecs::Commands& commands) {
    const std::optional<MonsterMood> mood = combat.moods.mood(damage.victim);
    if (mood && mood != MonsterMood::fleeing && mood != MonsterMood::following &&
        damage.attacker == combat.run.player) {
        MoodStates::enter(commands, damage.victim, Hunting{attacker_cell});
    } else if (mood == MonsterMood::asleep) {
        MoodStates::enter(commands, damage.victim, Roaming{});
    }
}

} // namespace

bool CombatQuery::is_ambush(ecs::Entity attacker, ecs::Entity victim) const {
    return attacker == run.player && moods.is_unaware(victim) &&
           !lighting.is_lit_for(creatures.cell_of(attacker), map.prototype(victim), creatures.senses(victim));
}

bool CombatQuery::is_protected_by_darkness(ecs::Entity victim) const {
    return map.has<HurtOnlyInLight>(victim) && !lighting.is_lit(creatures.cell_of(victim));
}

int CombatQuery::hit_chance(ecs::Entity attacker, const Attack& attack, ecs::Entity victim) const {
    constexpr int min_chance = 5;
    const bool helpless = !map.has<Actor>(victim) || moods.mood(victim) == MonsterMood::asleep;
    if (helpless || is_ambush(attacker, victim)) {
        return 100;
    }
    return std::clamp(attack.accuracy + creatures.stats(attacker).accuracy - creatures.stats(victim).evasion,
                      min_chance, 100);
}

int CombatQuery::damage_amount(ecs::Entity attacker, int rolled, ecs::Entity victim, bool thrown) const {
    const Stats stats = creatures.stats(attacker);
    const int percent = is_ambush(attacker, victim) ? map.rules().ambush + (thrown ? 0 : stats.ambush) : 100;
    return std::clamp((rolled + stats.damage) * percent / 100 + (thrown ? stats.throwing : 0) -
                          creatures.stats(victim).armor,
                      1, 999'999);
}

AttackOdds CombatQuery::odds(ecs::Entity attacker, ecs::Entity victim) const {
    const std::optional<Attack> attack = this->attack(attacker);
    if (!attack || is_protected_by_darkness(victim) || creatures.is_immune(victim, attack->type)) {
        return {};
    }
    const IntRange rolls = attack->damage.range();
    return {hit_chance(attacker, *attack, victim), damage_amount(attacker, rolls.min, victim),
            damage_amount(attacker, rolls.max, victim), is_ambush(attacker, victim)};
}

void send_beam_events(const MapQuery& map, ecs::Entity maker, Cell from, std::span<const Cell> path,
                      const std::function<void(WorldEvent)>& send) {
    for (const Cell& cell : path) {
        if (map.terrain(cell).mirror || &cell == &path.back()) {
            send({EventType::beamed, std::exchange(maker, {}), std::exchange(from, cell), {}, cell});
        }
    }
}

void resolve_attacks(ecs::Reader<AttackIntent> attacks, CombatQuery combat, Random& random,
                     ecs::Writer<DamageEvent> damages, ecs::Writer<MoveIntent> shoves, EventWriters events) {
    const MapQuery& map = combat.map;
    for (const auto& [attacker, target, lunging] : attacks) {
        const Attack attack = combat.attack(attacker).value_or(Attack{});
        const Cell from = combat.creatures.cell_of(attacker);
        const std::vector<Cell> cells = map.terrain_view().attacked_cells(attack, from, target);
        if (attack.beam) {
            send_beam_events(map, attacker, from, cells, events);
        } else if (!map.victim_at(target)) {
            events(WorldEvent{EventType::whiffed, attacker, from, {}, target});
        }
        for (const Cell cell : cells) {
            const ecs::Entity victim = map.victim_at(cell);
            // An attack by the player that covers several cells does not hit allies, unless it is aimed at them.
            const bool skip_cell =
                !victim || (attacker == combat.run.player && cell != target && combat.moods.is_ally(victim));
            if (const std::optional<DamageEvent> damage =
                    skip_cell ? std::nullopt
                              : roll_attack(combat, random, events, attacker, attacker, attack, victim, lunging)) {
                damages.send(*damage);
                if (attack.shove > 0 && map.has<Actor>(victim) && cell != from) {
                    shoves.send({victim, map.push_destination(cell, direction_to(from, cell), attack.shove), true});
                }
            }
        }
    }
}

void resolve_throws(ecs::Reader<ThrowIntent> throws, ecs::View<const Item, ecs::Maybe<const Attack>> missiles,
                    CombatQuery combat, const FieldOfView& fov, Random& random, ecs::Writer<DamageEvent> damages,
                    EventWriters events, ecs::Commands commands) {
    for (const auto& [thrower, missile, target] : throws) {
        const Cell from = combat.creatures.cell_of(thrower);
        std::vector<Cell> path = combat.map.projectile_path(from, target, combat.map.rules().throw_range);
        path.insert(path.begin(), from);
        const ecs::Entity victim = path.size() > 1 ? combat.map.victim_at(path.back()) : ecs::Entity{};

        const bool fragile = missiles.get<const Item>(missile).fragile;
        // A thrown item lands in front of an obstacle such as a barrel, because the player could not reach it
        // inside the obstacle. The lantern also stops before a chasm.
        if (victim && !fragile && !combat.map.has<Actor>(victim)) {
            path.pop_back();
        }
        while (missile == combat.run.lantern && path.size() > 1 && combat.map.terrain(path.back()).chasm) {
            path.pop_back();
        }
        const Cell landing = path.back();

        events(WorldEvent{EventType::threw, thrower, from, missile,
                          fov.cells[landing].terrain_visible ? landing : target});
        if (const auto* attack = missiles.find<const Attack>(missile); victim && attack != nullptr) {
            if (const std::optional<DamageEvent> damage =
                    roll_attack(combat, random, events, thrower, missile, *attack, victim)) {
                damages.send(*damage);
            }
        }
        events(NoiseEvent{landing, combat.map.rules().step_noise, missile, true});
        events(TriggerEvent{TriggerType::land, missile, missile, landing, victim});
        if (const ecs::Entity trap = combat.map.trap_at(landing)) {
            events(TriggerEvent{TriggerType::enter, trap, trap, landing, victim ? victim : missile});
        }
        commands.add(missile, Position{landing}, CausedByPlayer{});
        if (fragile) {
            discard(commands, combat.run, missile);
        }
    }
}

void apply_damage(ecs::Reader<DamageEvent> damages, ecs::View<Health> healths, CombatQuery combat,
                  ecs::Writer<DeathEvent> deaths, EventWriters events, ecs::Commands commands) {
    for (const DamageEvent& damage : damages) {
        const ecs::Entity victim = damage.victim;
        auto* health = healths.find<Health>(victim);
        const std::optional<Cell> cell = combat.creatures.find_cell(victim);
        if (health == nullptr || health->current() == 0 || !cell) {
            continue;
        }
        const bool is_attack = damage.event_type != EventType::hurt;
        const bool immune = combat.creatures.is_immune(victim, damage.type);
        const Cell attacker_cell = combat.creatures.find_cell(damage.attacker).value_or(*cell);
        const auto trigger_for = [&](TriggerType when) {
            return TriggerEvent{when,          victim, victim,        *cell,    damage.attacker,
                                attacker_cell, {},     damage.amount, is_attack};
        };
        if (immune || combat.is_protected_by_darkness(victim)) {
            if (is_attack || !(immune || damage.quiet)) {
                events(WorldEvent{immune ? EventType::warded : EventType::shrugged, damage.source, damage.from,
                                  victim, *cell});
                alert_victim(combat, damage, attacker_cell, commands);
            }
            continue;
        }
        health->lost = std::min(health->lost + damage.amount, health->maximum());
        if (!damage.quiet || health->current() == 0) {
            events(WorldEvent{damage.event_type,
                              damage.source,
                              damage.from,
                              victim,
                              *cell,
                              damage.amount,
                              {},
                              {},
                              {},
                              damage.cause});
        }
        if (health->current() > 0) {
            events(trigger_for(TriggerType::hurt));
            alert_victim(combat, damage, attacker_cell, commands);
            continue;
        }
        events(WorldEvent{combat.map.has<Actor>(victim) ? EventType::died : EventType::broke, victim, *cell});
        events(trigger_for(TriggerType::death));
        events(TriggerEvent{TriggerType::kill,
                            damage.attacker,
                            damage.attacker,
                            attacker_cell,
                            victim,
                            *cell,
                            {},
                            damage.amount,
                            is_attack});
        deaths.send({victim, damage.cause, damage.attacker == combat.run.player || damage.caused_by_player});
    }
}

} // namespace game::rules
