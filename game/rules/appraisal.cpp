#include "game/rules/appraisal.hpp"

#include "game/rules/guises.hpp"

namespace game::rules {

Thing Appraisal::thing(ecs::Entity entity) const {
    return {.id = id(entity),
            .kind = seeming(facts, memory, entity),
            .cell = facts.bodies.where(entity),
            .in_view = true,
            .shining = facts.lighting.is_shining(entity)};
}

Belonging Appraisal::belonging(ecs::Entity carried) const {
    const Item& item = things.get<const Item>(carried);
    const Ref<Prototype> kind = seeming(facts, memory, carried);
    const auto* quick = things.find<const Quick>(carried);
    return {.id = id(carried),
            .kind = kind,
            .count = item.count,
            .equipped = facts.bodies.in_effect(carried),
            .counts = counts(carried),
            .quick = quick != nullptr ? quick->slot : 0,
            .ready = !item.lasting || kind != facts.ground.kind(carried) ||
                     facts.would_answer({When::use, carried, facts.progress.hero, watch.player()})};
}

Vitals Appraisal::vitals(ecs::Entity creature) const {
    const Health& health = things.get<const Health>(creature);
    Vitals vitals;
    vitals.health = health.left();
    vitals.max_health = health.whole();
    vitals.mood = facts.tempers.mood(creature);
    vitals.counts = counts(creature);
    vitals.threatens = threat_of(creature);
    for (const ecs::Entity child : facts.bodies.tree.children(creature)) {
        if (const auto* timer = things.find<const Timer>(child); things.find<const Item>(child) == nullptr) {
            vitals.traits.push_back({facts.ground.kind(child), timer != nullptr ? timer->turns : 0});
        }
    }
    if (vitals.mood) {
        vitals.sees_you = vitals.mood != Mood::asleep && watch.senses_player(creature);
        vitals.yours = duel.odds(facts.progress.hero, creature);
        vitals.theirs = duel.odds(creature, facts.progress.hero);
    }
    return vitals;
}

std::vector<Count> Appraisal::counts(ecs::Entity entity) const {
    std::vector<Count> shown;
    if (const auto* kept = things.find<const Counts>(entity)) {
        std::ranges::copy_if(kept->all, std::back_inserter(shown),
                             [&](const Count& count) { return !facts.ground.catalog[count.counter].name.empty(); });
    }
    return shown;
}

std::vector<Cell> Appraisal::threat_of(ecs::Entity creature) const {
    const auto* poised = things.find<const Poised>(creature);
    const auto& mind = facts.ground.prototype(creature).mind;
    if (poised == nullptr || !mind || poised->spent || poised->from != facts.bodies.where(creature)) {
        return {};
    }
    const Land land = facts.ground.land();
    if (poised->urge >= 0) {
        return land.area_of(mind->urge(poised->urge).effects, poised->from, poised->target);
    }
    const std::optional<Attack> attack = facts.bodies.attack(creature);
    return attack ? land.struck_by(*attack, poised->from, poised->target) : std::vector<Cell>{};
}

} // namespace game::rules
