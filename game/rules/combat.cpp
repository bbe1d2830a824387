#include "game/rules/combat.hpp"

#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// One blow, by a creature or by what it threw. Returns the harm if it hits.
std::optional<Harm> swing(const Duel& duel, Random& random, const Tell& tell, ecs::Entity attacker,
                          ecs::Entity source, const Attack& attack, ecs::Entity victim) {
    const Cell from = duel.bodies.where(attacker);
    const Cell to = duel.bodies.where(victim);
    const bool ambush = duel.is_ambush(attacker, victim);
    if (!ambush) {
        tell(Sound{to, duel.ground.rules().fight_noise, attacker, true});
    }
    if (!random.chance(duel.chance(attacker, attack, victim))) {
        tell(Happening{Deed::missed, source, source == attacker ? from : to, victim, to});
        return std::nullopt;
    }
    const int amount = duel.damage(attacker, random.roll(attack.damage), victim);
    if (!duel.is_out_of_harm(victim)) {
        tell(Cue{When::hit, source, attacker, from, victim, to, {}, amount, true});
        if (ambush) {
            tell(Cue{When::ambush, attacker, attacker, from, victim, to, {}, amount, true});
        }
    }
    return Harm{victim,
                amount,
                ambush ? Deed::ambushed : Deed::struck,
                source,
                source == attacker ? from : to,
                attacker,
                {duel.ground.kind(attacker), {}}};
}

} // namespace

bool Duel::is_ambush(ecs::Entity attacker, ecs::Entity victim) const {
    return tempers.is_unaware(victim) && !lighting.is_lit_for(bodies.where(attacker), ground.prototype(victim));
}

bool Duel::is_out_of_harm(ecs::Entity victim) const {
    return ground.prototype(victim).find<Shadowy>() && !lighting.is_lit(bodies.where(victim));
}

int Duel::chance(ecs::Entity attacker, const Attack& attack, ecs::Entity victim) const {
    constexpr int slimmest = 5;
    const bool helpless = !ground.prototype(victim).find<Actor>() || tempers.mood(victim) == Mood::asleep;
    if (helpless || is_ambush(attacker, victim)) {
        return 100;
    }
    return std::clamp(attack.accuracy + bodies.stats(attacker).accuracy - bodies.stats(victim).evasion, slimmest,
                      100);
}

int Duel::damage(ecs::Entity attacker, int rolled, ecs::Entity victim) const {
    const Stats stats = bodies.stats(attacker);
    const int percent = is_ambush(attacker, victim) ? ground.rules().ambush + stats.ambush : 100;
    return std::clamp((rolled + stats.damage) * percent / 100 - bodies.stats(victim).armor, 1, 999'999);
}

Odds Duel::odds(ecs::Entity attacker, ecs::Entity victim) const {
    const Attack* attack = bodies.attack(attacker);
    if (attack == nullptr || is_out_of_harm(victim)) {
        return {};
    }
    const Span rolls = attack->damage.span();
    return {chance(attacker, *attack, victim), damage(attacker, rolls.min, victim),
            damage(attacker, rolls.max, victim), is_ambush(attacker, victim)};
}

std::vector<Cell> struck_cells(const Attack& attack, Cell from, Cell target) {
    if (!attack.sweep) {
        return {target};
    }
    const Cell ahead = heading(from, target);
    return {target, target - ahead + turned(ahead, -1), target - ahead + turned(ahead, 1)};
}

void strike(ecs::Reader<Strike> strikes, Duel duel, Random& random, ecs::Writer<Harm> harms,
            ecs::Writer<Walk> shoves, Tell tell) {
    for (const auto& [attacker, target] : strikes) {
        const Attack& attack = *duel.bodies.attack(attacker);
        const Cell from = duel.bodies.where(attacker);
        if (!duel.ground.victim(target)) {
            tell(Happening{Deed::whiffed, attacker, from, {}, target});
        }
        for (const Cell cell : struck_cells(attack, from, target)) {
            const ecs::Entity victim = duel.ground.victim(cell);
            if (const std::optional<Harm> harm =
                    victim ? swing(duel, random, tell, attacker, attacker, attack, victim) : std::nullopt) {
                harms.send(*harm);
                if (attack.shove > 0) {
                    shoves.send({victim, duel.ground.furthest_free(cell, heading(from, cell), attack.shove)});
                }
            }
        }
    }
}

void hurl(ecs::Reader<Hurl> hurls, Duel duel, const Sight& sight, Random& random, ecs::Writer<Harm> harms,
          Tell tell, ecs::Commands commands) {
    for (const auto& [thrower, missile, target] : hurls) {
        const Cell from = duel.bodies.where(thrower);
        std::vector<Cell> path = duel.ground.flight(from, target, duel.ground.rules().throw_range);
        path.insert(path.begin(), from);
        const ecs::Entity victim = path.size() > 1 ? duel.ground.victim(path.back()) : ecs::Entity{};
        const Prototype& thrown = duel.ground.prototype(missile);
        const bool fragile = thrown.find<Item>().value_or(Item{}).fragile;
        // Nothing comes to rest inside a barrel, where it could not be reached.
        const bool falls_short = victim && !fragile && !duel.ground.prototype(victim).find<Actor>();
        const Cell landing = path[path.size() - (falls_short ? 2 : 1)];

        tell(Happening{Deed::threw, thrower, from, missile, sight.cells[landing].seen ? landing : target});
        if (const auto& attack = thrown.find<Attack>(); victim && attack) {
            if (const std::optional<Harm> harm = swing(duel, random, tell, thrower, missile, *attack, victim)) {
                harms.send(*harm);
            }
        }
        tell(Sound{landing, duel.ground.rules().step_noise, missile, true});
        tell(Cue{When::land, missile, missile, landing, victim});
        commands.add(missile, Position{landing});
        if (fragile) {
            discard(commands, missile);
        }
    }
}

void suffer(ecs::Reader<Harm> harms, ecs::View<Health> healths, Duel duel, Progress& progress, Tell tell,
            ecs::Commands commands) {
    for (const Harm& harm : harms) {
        const ecs::Entity victim = harm.victim;
        auto* health = healths.find<Health>(victim);
        const std::optional<Cell> cell = duel.bodies.locate(victim);
        if (health == nullptr || health->left() == 0 || !cell || duel.bodies.is_warded(victim, harm.type)) {
            continue;
        }
        const Cell culprit_cell = duel.bodies.locate(harm.culprit).value_or(*cell);
        const std::optional<Mood> mood = duel.tempers.mood(victim);
        const auto rouse = [&] {
            if (mood && mood != Mood::fleeing && harm.culprit == progress.hero) {
                Moods::enter(commands, victim, Hunting{culprit_cell});
            } else if (mood == Mood::asleep) {
                Moods::enter(commands, victim, Roaming{});
            }
        };
        if (duel.is_out_of_harm(victim)) {
            tell(Happening{Deed::shrugged, harm.source, harm.from, victim, *cell});
            rouse();
            continue;
        }
        health->lost = std::min(health->lost + harm.amount, health->whole());
        tell(Happening{harm.deed, harm.source, harm.from, victim, *cell, harm.amount});

        if (health->left() > 0) {
            tell(Cue{When::hurt,
                     victim,
                     victim,
                     *cell,
                     harm.culprit,
                     culprit_cell,
                     {},
                     harm.amount,
                     harm.deed != Deed::hurt});
            rouse();
            continue;
        }

        tell(Happening{duel.ground.prototype(victim).find<Actor>() ? Deed::died : Deed::broke, victim, *cell});
        tell(Cue{When::death,
                 victim,
                 victim,
                 *cell,
                 harm.culprit,
                 culprit_cell,
                 {},
                 harm.amount,
                 harm.deed != Deed::hurt});
        tell(Cue{When::kill,
                 harm.culprit,
                 harm.culprit,
                 culprit_cell,
                 victim,
                 *cell,
                 {},
                 harm.amount,
                 harm.deed != Deed::hurt});
        progress.kills += mood && harm.culprit == progress.hero ? 1 : 0;
        if (victim == progress.hero && progress.fate == Fate::playing) {
            progress.fate = Fate::died;
            progress.cause = harm.cause;
        }
        discard(commands, victim);
    }
}

} // namespace game::rules
