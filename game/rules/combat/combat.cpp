#include "game/rules/combat/combat.hpp"

#include "game/rules/combat/blow.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/world/movement.hpp"

namespace game::rules {
namespace {

/// Rolls one attack on one victim. Returns the damage event for a hit, or nothing for a miss.
std::optional<DamageEvent> roll_attack(const CombatQuery& combat, const TriggerMatcher& triggers,
                                       const EventWriters& events, const Blow& blow) {
    Random& random = triggers.random;
    TriggerEvent hit = blow.scope();
    const ecs::Entity attacker = hit.self;
    const ecs::Entity victim = hit.other;
    const bool ambush = hit.damage.ambush;
    const bool lunging = hit.damage.lunge;
    // The trigger event of a wielded weapon goes to its wielder, and reaches the weapon from there.
    hit.source = hit.damage.thrown ? hit.source : attacker;
    if (!ambush) {
        events(NoiseEvent{hit.other_cell, combat.map.rules().fight_noise, attacker, true});
    }
    if (!lunging && !random.chance(blow.hit_chance(random))) {
        events(WorldEvent{EventType::missed, hit.source, hit.damage.thrown ? hit.other_cell : hit.cell, victim,
                          hit.other_cell});
        events(TriggerEvent{TriggerType::miss, victim, victim, hit.other_cell, attacker, hit.cell});
        return std::nullopt;
    }
    DamageEvent damage = blow.damage(blow.roll(random) * (lunging && !ambush ? 2 : 1), random);
    hit.amount = damage.amount = triggers.adjust(damage);
    if (damage.amount > 0 && !combat.is_protected_by_darkness(victim) &&
        !combat.creatures.is_immune(victim, damage.details.type)) {
        events(hit);
        if (ambush) {
            hit.when = TriggerType::ambush;
            hit.source = attacker;
            events(hit);
        }
    }
    return damage;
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
    return map.has<HurtOnlyInLight>(victim) &&
           !lighting.is_lit(creatures.cell_toward(victim, creatures.cell_of(run.player)));
}

void send_beam_events(const MapQuery& map, ecs::Entity maker, Cell from, std::span<const Cell> path,
                      const std::function<void(WorldEvent)>& send) {
    for (const Cell& cell : path) {
        if (map.terrain(cell).mirror || &cell == &path.back()) {
            send({EventType::beamed, std::exchange(maker, {}), std::exchange(from, cell), {}, cell});
        }
    }
}

void resolve_attacks(ecs::Reader<AttackIntent> attacks, CombatQuery combat, TriggerMatcher triggers,
                     ecs::Writer<DamageEvent> damages, ecs::Writer<MoveIntent> shoves, EventWriters events) {
    const MapQuery& map = combat.map;
    for (const auto& [attacker, target, lunging, by_effect] : attacks) {
        // An effect may have taken away the attacker, or its attack, since the intent was sent.
        const std::optional<Attack> attack = map.has<Position>(attacker) ? combat.attack(attacker) : std::nullopt;
        if (!attack) {
            continue;
        }
        const ecs::Entity weapon = combat.creatures.weapon(attacker, combat.has_flame(attacker));
        const Cell from = combat.creatures.cell_toward(attacker, target);
        const std::vector<Cell> cells = map.terrain_view().attacked_cells(*attack, from, target);
        if (attack->beam) {
            send_beam_events(map, attacker, from, cells, events);
        } else if (!map.victim_at(target)) {
            events(WorldEvent{EventType::whiffed, attacker, from, {}, target});
        }
        if (!by_effect) {
            events(TriggerEvent{TriggerType::attack, attacker, attacker, from, map.victim_at(target), target});
        }
        for (const Cell cell : cells) {
            const ecs::Entity victim = map.victim_at(cell);
            // An attack by the player that covers several cells does not hit allies, unless it is aimed at them. A
            // large creature is hit only in the first of its cells, and never by itself.
            const auto is_victims = [&](Cell each) { return map.victim_at(each) == victim; };
            if (!victim || (attacker == combat.run.player && cell != target && combat.moods.is_ally(victim)) ||
                (map.has<Large>(victim) &&
                 (victim == attacker || cell != *std::ranges::find_if(cells, is_victims)))) {
                continue;
            }
            const Blow blow{combat,
                            triggers.context,
                            attacker,
                            weapon,
                            *attack,
                            victim,
                            lunging ? BlowType::lunge : BlowType::plain};
            if (const std::optional<DamageEvent> damage = roll_attack(combat, triggers, events, blow)) {
                damages.send(*damage);
                if (attack->shove > 0 && map.has<Actor>(victim) && !map.has<Large>(victim) && cell != from) {
                    const Push push{victim, cell, direction_to(from, cell), attack->shove, map.kind(weapon)};
                    shoves.send({victim, push.destination(map), true});
                    if (const std::optional<TriggerEvent> collision = push.collision(map)) {
                        events(*collision);
                    }
                }
            }
        }
    }
}

void resolve_throws(ecs::Reader<ThrowIntent> throws, ecs::View<const Item, ecs::Maybe<const Attack>> missiles,
                    CombatQuery combat, const FieldOfView& fov, TriggerMatcher triggers,
                    ecs::Writer<DamageEvent> damages, EventWriters events, ecs::Commands commands) {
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
            const Blow blow{combat, triggers.context, thrower, missile, *attack, victim, BlowType::thrown};
            if (const std::optional<DamageEvent> damage = roll_attack(combat, triggers, events, blow)) {
                damages.send(*damage);
            }
        }
        events(NoiseEvent{landing, combat.map.rules().step_noise, missile, true});
        events(TriggerEvent{TriggerType::land, missile, missile, landing, victim});
        const auto is_set_off = [&](ecs::Entity entity) {
            const Prototype& kind = combat.map.prototype(entity);
            return kind.hazard && kind.has_trigger(TriggerType::enter);
        };
        if (const ecs::Entity trap = combat.map.find_if(landing, is_set_off)) {
            events(TriggerEvent{TriggerType::enter, trap, trap, landing, victim ? victim : missile});
        }
        commands.add(missile, Position{landing}, CausedByPlayer{});
        if (fragile) {
            discard(commands, combat.run, missile);
        }
    }
}

void apply_damage(ecs::Reader<DamageEvent> damages, ecs::InTurn<ecs::View<Health>, TriggerMatcher> queries,
                  CombatQuery combat, ecs::Writer<DeathEvent> deaths, EventWriters events, ecs::Commands commands) {
    const ecs::View<Health>& healths = queries.get<0>();
    const TriggerMatcher& triggers = queries.get<1>();
    for (const DamageEvent& damage : damages) {
        const ecs::Entity victim = damage.victim;
        auto* health = healths.find<Health>(victim);
        if (health == nullptr || health->current() == 0 || !combat.creatures.find_cell(victim)) {
            continue;
        }
        const Cell cell = combat.creatures.cell_toward(victim, damage.from);
        const bool is_attack = damage.event_type != EventType::hurt;
        const bool immune = combat.creatures.is_immune(victim, damage.details.type);
        const Cell attacker_cell = combat.creatures.find_cell(damage.attacker).value_or(cell);
        const auto trigger_for = [&](TriggerType when) {
            return TriggerEvent{when,          victim, victim,        cell,      damage.attacker,
                                attacker_cell, {},     damage.amount, is_attack, damage.details};
        };
        if (immune || damage.amount == 0 || combat.is_protected_by_darkness(victim)) {
            if (is_attack || !(immune || damage.quiet)) {
                events(WorldEvent{immune               ? EventType::warded
                                  : damage.amount == 0 ? EventType::blocked
                                                       : EventType::shrugged,
                                  damage.source, damage.from, victim, cell});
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
                              cell,
                              damage.amount,
                              {},
                              {},
                              {},
                              damage.cause});
        }
        if (health->current() == 0 && triggers.intercept(trigger_for(TriggerType::dying)).cancel != nullptr) {
            --health->lost;
        }
        if (health->current() > 0) {
            events(trigger_for(TriggerType::hurt));
            alert_victim(combat, damage, attacker_cell, commands);
            continue;
        }
        events(WorldEvent{combat.map.has<Actor>(victim) ? EventType::died : EventType::broke, victim, cell});
        events(trigger_for(TriggerType::death));
        events(TriggerEvent{TriggerType::kill,
                            damage.attacker,
                            damage.attacker,
                            attacker_cell,
                            victim,
                            cell,
                            {},
                            damage.amount,
                            is_attack,
                            damage.details});
        deaths.send({victim, damage.cause, damage.attacker == combat.run.player || damage.caused_by_player});
    }
}

} // namespace game::rules
