#include "game/rules/facts.hpp"

#include "ecs/system.hpp"

namespace game::rules {
namespace {

bool is_a(const Facts& facts, ecs::Entity entity, std::string_view word) {
    return facts.ground.kinds.contains(entity) && facts.ground.prototype(entity).is(word);
}

int count_held(const Facts& facts, ecs::Entity holder, std::string_view word) {
    int count = 0;
    for (const ecs::Entity held : facts.bodies.tree.descendants(holder)) {
        const auto* item = facts.numbers.find<const Item>(held);
        count += !is_a(facts, held, word) ? 0 : item != nullptr ? item->count : 1;
    }
    return count;
}

int count_near(const Facts& facts, Target middle, std::string_view word, int radius) {
    int count = 0;
    for (const Cell cell : Area::around(middle.cell, radius)) {
        for (const ecs::Entity entity : facts.ground.places.at(cell)) {
            count += entity != middle.entity && is_a(facts, entity, word) ? 1 : 0;
        }
    }
    return count;
}

int count_on_map(const Facts& facts, auto counts) {
    int count = 0;
    for (const auto [entity, minion] : facts.positions) {
        count += counts(entity, minion) ? 1 : 0;
    }
    return count;
}

/// That it holds, or is.
const Lantern* lantern_of(const Facts& facts, ecs::Entity entity) {
    const ecs::Entity last_flame = facts.progress.lantern;
    return facts.numbers.find<const Lantern>(facts.bodies.bearer(last_flame) == entity ? last_flame : entity);
}

} // namespace

Facts Facts::of(ecs::World& world) {
    return ecs::run(world, gather);
}

Target Facts::target(Aim aim, const Cue& cue) const {
    const ecs::Entity entity = aim == Aim::self    ? cue.self
                               : aim == Aim::other ? cue.other
                               : aim == Aim::thing ? cue.thing
                                                   : progress.hero;
    return {entity, bodies.locate(entity).value_or(aim == Aim::other ? cue.other_cell : cue.cell)};
}

int Facts::value(const Formula& formula, const Cue& cue, Random& random) const {
    return formula.terms.empty()
               ? formula.constant
               : formula.value(random, [&](const Formula::Term& question) { return answer(question, cue); });
}

bool Facts::is_hazard(ecs::Entity thing, ecs::Entity walker) const {
    const Prototype& kind = ground.prototype(thing);
    if (!kind.hazard && kind.find<Flame>()) {
        return !bodies.is_warded(walker, Flame::type);
    }
    return kind.hazard && !(kind.is_trap() && bodies.flies(walker)) &&
           hold(kind.hazard->condition, {When::enter, thing, thing, bodies.where(thing), walker});
}

bool Facts::would_answer(const Cue& cue) const {
    return std::ranges::any_of(ground.prototype(cue.thing).on, [&](const Trigger& trigger) {
        return trigger.when == cue.when && (trigger.condition.is_chancy() || hold(trigger.condition, cue));
    });
}

int Facts::answer(const Formula::Term& question, const Cue& cue) const {
    const auto [entity, cell] = target(question.aim, cue);
    const auto* health = numbers.find<const Health>(entity);
    switch (question.fact) {
    case Fact::health: return health != nullptr ? health->left() : 0;
    case Fact::max_health: return health != nullptr ? health->whole() : 0;
    case Fact::oil: return lantern_of(*this, entity) != nullptr ? lantern_of(*this, entity)->oil : 0;
    case Fact::lit: return int{lighting.is_lit(cell)};
    case Fact::aware: return int{tempers.mood(entity) == Mood::hunting || tempers.mood(entity) == Mood::fleeing};
    case Fact::is_player: return int{entity == progress.hero};
    case Fact::present: return int{bodies.locate(entity).has_value()};
    case Fact::shining: return int{lighting.is_shining(entity)};
    case Fact::open:
    case Fact::flared: {
        const Lantern* lantern = lantern_of(*this, entity);
        return int{lantern != nullptr &&
                   lantern->shutter >= (question.fact == Fact::open ? Shutter::open : Shutter::flared)};
    }
    case Fact::rayed: return int{lighting.glow[cell].rayed};
    case Fact::asleep: return int{tempers.mood(entity) == Mood::asleep};
    case Fact::ally: return int{tempers.is_ally(entity)};
    case Fact::flying: return int{ground.kinds.contains(entity) && bodies.flies(entity)};
    case Fact::wet: return int{ground.terrain(cell).wet};
    case Fact::x: return cell.x;
    case Fact::y: return cell.y;
    case Fact::distance: return distance(target(Aim::self, cue).cell, cell);
    case Fact::minions:
        return count_on_map(*this, [master = entity](ecs::Entity, const Minion* minion) {
            return minion != nullptr && minion->master == master;
        });
    case Fact::counter: {
        const auto* counts = numbers.find<const Counts>(entity);
        return counts != nullptr ? counts->of({question.number}) : 0;
    }
    case Fact::is: return int{is_a(*this, entity, question.word)};
    case Fact::has: return count_held(*this, entity, question.word);
    case Fact::on: return int{ground.level.terrain[cell].index == question.number};
    case Fact::near: return count_near(*this, {entity, cell}, question.word, question.number);
    case Fact::count:
        return count_on_map(*this,
                            [&](ecs::Entity each, const Minion*) { return is_a(*this, each, question.word); });
    case Fact::depth: return progress.depth;
    case Fact::turn: return progress.turn;
    case Fact::kills: return progress.kills;
    case Fact::amount: return cue.amount;
    case Fact::blow: return int{cue.blow};
    }
    return 0;
}

} // namespace game::rules
