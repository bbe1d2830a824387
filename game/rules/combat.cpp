#include "game/rules/combat.hpp"

#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// One blow, by a creature or by what it threw. Returns the harm if it hits.
std::optional<Harm> swing(const Duel& duel, Random& random, const Tell& tell, ecs::Entity attacker,
                          ecs::Entity source, const Attack& attack, ecs::Entity victim, bool lunging = false) {
    const Cell from = duel.bodies.where(attacker);
    const Cell to = duel.bodies.where(victim);
    const bool ambush = duel.is_ambush(attacker, victim);
    if (!ambush) {
        tell(Sound{to, duel.ground.rules().fight_noise, attacker, true});
    }
    if (!lunging && !random.chance(duel.chance(attacker, attack, victim))) {
        tell(Happening{Deed::missed, source, source == attacker ? from : to, victim, to});
        tell(Cue{When::miss, victim, victim, to, attacker, from});
        return std::nullopt;
    }
    const int rolled = random.roll(attack.damage) * (lunging && !ambush ? 2 : 1);
    const int amount = duel.damage(attacker, rolled, victim, source != attacker);
    if (!duel.is_out_of_harm(victim) && !duel.bodies.is_warded(victim, attack.type)) {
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
                {duel.ground.kind(attacker), {}},
                attack.type};
}

/// Whoever is hurt by the player turns on them. Any other harm only wakes.
void rouse(const Duel& duel, const Harm& harm, Cell culprit_cell, const ecs::Commands& commands) {
    const std::optional<Mood> mood = duel.tempers.mood(harm.victim);
    if (mood && mood != Mood::fleeing && mood != Mood::following && harm.culprit == duel.progress.hero) {
        Moods::enter(commands, harm.victim, Hunting{culprit_cell});
    } else if (mood == Mood::asleep) {
        Moods::enter(commands, harm.victim, Roaming{});
    }
}

} // namespace

bool Duel::is_ambush(ecs::Entity attacker, ecs::Entity victim) const {
    return attacker == progress.hero && tempers.is_unaware(victim) &&
           !lighting.is_lit_for(bodies.where(attacker), ground.prototype(victim));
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

int Duel::damage(ecs::Entity attacker, int rolled, ecs::Entity victim, bool thrown) const {
    const Stats stats = bodies.stats(attacker);
    const int percent = is_ambush(attacker, victim) ? ground.rules().ambush + (thrown ? 0 : stats.ambush) : 100;
    return std::clamp((rolled + stats.damage) * percent / 100 + (thrown ? stats.throwing : 0) -
                          bodies.stats(victim).armor,
                      1, 999'999);
}

Odds Duel::odds(ecs::Entity attacker, ecs::Entity victim) const {
    const std::optional<Attack> attack = this->attack(attacker);
    if (!attack || is_out_of_harm(victim) || bodies.is_warded(victim, attack->type)) {
        return {};
    }
    const Span rolls = attack->damage.span();
    return {chance(attacker, *attack, victim), damage(attacker, rolls.min, victim),
            damage(attacker, rolls.max, victim), is_ambush(attacker, victim)};
}

void show_beam(const Ground& ground, ecs::Entity maker, Cell from, std::span<const Cell> path,
               const std::function<void(Happening)>& tell) {
    for (const Cell& cell : path) {
        if (ground.terrain(cell).mirror || &cell == &path.back()) {
            tell({Deed::beamed, std::exchange(maker, {}), std::exchange(from, cell), {}, cell});
        }
    }
}

void strike(ecs::Reader<Strike> strikes, Duel duel, Random& random, ecs::Writer<Harm> harms,
            ecs::Writer<Walk> shoves, Tell tell) {
    const Ground& ground = duel.ground;
    for (const auto& [attacker, target, lunging] : strikes) {
        const Attack attack = duel.attack(attacker).value_or(Attack{});
        const Cell from = duel.bodies.where(attacker);
        const std::vector<Cell> cells = ground.land().struck_by(attack, from, target);
        if (attack.beam) {
            show_beam(ground, attacker, from, cells, tell);
        } else if (!ground.victim(target)) {
            tell(Happening{Deed::whiffed, attacker, from, {}, target});
        }
        for (const Cell cell : cells) {
            const ecs::Entity victim = ground.victim(cell);
            const bool spared =
                !victim || (attacker == duel.progress.hero && cell != target && duel.tempers.is_ally(victim));
            if (const std::optional<Harm> harm =
                    spared ? std::nullopt
                           : swing(duel, random, tell, attacker, attacker, attack, victim, lunging)) {
                harms.send(*harm);
                if (attack.shove > 0 && ground.prototype(victim).find<Actor>() && cell != from) {
                    shoves.send({victim, ground.furthest_free(cell, heading(from, cell), attack.shove), true});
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
        // Nothing comes to rest inside a barrel, where it could not be reached, nor the lantern over a chasm.
        if (victim && !fragile && !duel.ground.prototype(victim).find<Actor>()) {
            path.pop_back();
        }
        while (missile == duel.progress.lantern && path.size() > 1 && duel.ground.terrain(path.back()).chasm) {
            path.pop_back();
        }
        const Cell landing = path.back();

        tell(Happening{Deed::threw, thrower, from, missile, sight.cells[landing].seen ? landing : target});
        if (const auto& attack = thrown.find<Attack>(); victim && attack) {
            if (const std::optional<Harm> harm = swing(duel, random, tell, thrower, missile, *attack, victim)) {
                harms.send(*harm);
            }
        }
        tell(Sound{landing, duel.ground.rules().step_noise, missile, true});
        tell(Cue{When::land, missile, missile, landing, victim});
        if (const ecs::Entity trap = duel.ground.find_if(landing, std::mem_fn(&Prototype::is_trap))) {
            tell(Cue{When::enter, trap, trap, landing, victim ? victim : missile});
        }
        commands.add(missile, Position{landing});
        if (fragile) {
            discard(commands, missile);
        }
    }
}

void suffer(ecs::Reader<Harm> harms, ecs::View<Health> healths, Duel duel, Tell tell, ecs::Commands commands) {
    for (const Harm& harm : harms) {
        const ecs::Entity victim = harm.victim;
        auto* health = healths.find<Health>(victim);
        const std::optional<Cell> cell = duel.bodies.locate(victim);
        if (health == nullptr || health->left() == 0 || !cell) {
            continue;
        }
        const bool blow = harm.deed != Deed::hurt;
        const bool warded = duel.bodies.is_warded(victim, harm.type);
        const Cell culprit_cell = duel.bodies.locate(harm.culprit).value_or(*cell);
        const auto cue = [&](When when) {
            return Cue{when, victim, victim, *cell, harm.culprit, culprit_cell, {}, harm.amount, blow};
        };
        if (warded || duel.is_out_of_harm(victim)) {
            if (blow || !(warded || harm.quiet)) {
                tell(Happening{warded ? Deed::warded : Deed::shrugged, harm.source, harm.from, victim, *cell});
                rouse(duel, harm, culprit_cell, commands);
            }
            continue;
        }
        health->lost = std::min(health->lost + harm.amount, health->whole());
        if (!harm.quiet || health->left() == 0) {
            tell(Happening{
                harm.deed, harm.source, harm.from, victim, *cell, harm.amount, {}, {}, {}, harm.cause.terrain});
        }
        if (health->left() > 0) {
            tell(cue(When::hurt));
            rouse(duel, harm, culprit_cell, commands);
            continue;
        }
        tell(Happening{duel.ground.prototype(victim).find<Actor>() ? Deed::died : Deed::broke, victim, *cell});
        tell(cue(When::death));
        tell(Cue{When::kill, harm.culprit, harm.culprit, culprit_cell, victim, *cell, {}, harm.amount, blow});
        commands.defer([harm](ecs::World& world) { bury(world, harm.victim, harm.culprit, harm.cause); });
    }
}

} // namespace game::rules
