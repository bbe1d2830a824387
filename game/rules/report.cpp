#include "game/rules/report.hpp"

#include "game/rules/pack.hpp"
#include "game/rules/perceiving.hpp"

namespace game::rules {
namespace {

LanternState state_of(const Appraisal& appraisal, ecs::Entity entity, const Lantern& lantern) {
    const Bodies& bodies = appraisal.facts.bodies;
    const Stats stats = bodies.stats(bodies.bearer(entity));
    return {.id = appraisal.id(entity),
            .held = bodies.in_effect(entity),
            .shutter = lantern.shutter,
            .oil = lantern.oil,
            .capacity = lantern.capacity,
            .sockets = lantern.sockets + stats.sockets,
            .lenses = static_cast<int>(bodies.tree.child_count(entity)),
            .turns_left =
                100 * lantern.oil / lantern.burn_rate(std::max(lantern.shutter, Shutter::open), stats.thrift)};
}

Vitals true_vitals(const Appraisal& appraisal, ecs::Entity entity, Cell cell) {
    const Facts& facts = appraisal.facts;
    const auto& mind = facts.ground.prototype(entity).mind;
    Vitals vitals = appraisal.vitals(entity);
    vitals.harmless = mind && facts.hold(mind->harmless, {When::turn, entity, entity, cell, facts.progress.hero});
    return vitals;
}

/// A poser seems as whole as a new one of what it poses as.
Vitals feigned_vitals(const Health& health) {
    Vitals vitals;
    vitals.health = vitals.max_health = health.max;
    return vitals;
}

} // namespace

void report_progress(Facts facts, Update& update) {
    const Progress& progress = facts.progress;
    const Constants& rules = facts.ground.rules();
    Perception& perception = update.perception;
    perception.fate = progress.fate;
    perception.cause = progress.cause;
    perception.ending = progress.ending;
    perception.turn = progress.turn;
    perception.depth = progress.depth;
    perception.floor = facts.ground.level.floor;
    perception.kills = progress.kills;
    perception.rehearsal = progress.rehearsal;
    perception.offer = progress.offer;
    perception.gloom = progress.gloom / rules.gloom_turns;
    Random dice{progress.seed};
    perception.score = facts.value(rules.score, facts.about_player(), dice) +
                       (progress.fate == Fate::won ? rules.victory_score : 0);
}

void report_map(const Sight& sight, const Memory& memory, Update& update) {
    Perception& perception = update.perception;
    if (perception.map.size() != sight.cells.size()) {
        perception.map = Grid<Spot>{sight.cells.size()};
    }
    std::ranges::transform(memory.terrain, perception.map.begin(), [](Ref<Terrain> known) {
        return Spot{known, false, {}};
    });
    for (const Cell cell : sight.seen) {
        perception.map[cell] = {memory.terrain[cell], true, sight.cells[cell].light};
    }
    perception.newest = ThingId{memory.named};
    perception.heard = memory.heard;
    std::erase_if(perception.heard, [&](Cell cell) { return sight.cells[cell].shown; });
}

void report_player(Appraisal appraisal, ecs::View<const Lantern> lanterns, Update& update) {
    const Facts& facts = appraisal.facts;
    const ecs::Entity hero = facts.progress.hero;
    Perception& perception = update.perception;
    perception.you = appraisal.thing(hero);
    perception.vitals = appraisal.vitals(hero);
    perception.attack = appraisal.duel.attack(hero).value_or(Attack{.damage = {}, .reach = 0});
    perception.rayed = facts.lighting.glow[perception.you.cell].rayed;
    perception.flying = facts.bodies.flies(hero);
    perception.free_places = free_places(facts.ground, facts.bodies, facts.progress);
    perception.pack.clear();
    for (const ecs::Entity carried : facts.bodies.tree.descendants(hero)) {
        if (appraisal.things.find<const Item>(carried) != nullptr) {
            perception.pack.push_back(appraisal.belonging(carried));
        }
    }
    if (const auto* lantern = lanterns.find<const Lantern>(facts.progress.lantern)) {
        perception.lantern = state_of(appraisal, facts.progress.lantern, *lantern);
    }
}

void report_things(Appraisal appraisal, Update& update) {
    const Facts& facts = appraisal.facts;
    const Sight& sight = appraisal.watch.sight;
    const ecs::Entity hero = facts.progress.hero;
    const Cell here = facts.bodies.where(hero);
    std::vector<Thing>& things = update.perception.things;
    things = appraisal.memory.things;
    for (const Cell cell : sight.seen) {
        for (const ecs::Entity entity : facts.ground.places.at(cell)) {
            if (entity == hero || !is_perceived(facts.ground.prototype(entity), sight.cells[cell], cell == here)) {
                continue;
            }
            const Thing seen = appraisal.thing(entity);
            const auto remembered = std::ranges::equal_range(
                std::span{things}.first(appraisal.memory.things.size()), seen.id, {}, &Thing::id);
            Thing& thing = !remembered.empty() ? remembered.front() : things.emplace_back(seen);
            thing.in_view = true;
            thing.dangerous = facts.is_hazard(entity, hero);
            if (const auto& health = facts.ground.catalog[seen.kind].find<Health>()) {
                thing.vitals = seen.kind == facts.ground.kind(entity) ? true_vitals(appraisal, entity, cell)
                                                                      : feigned_vitals(*health);
            }
        }
    }
    update.perception.order_things();
}

void report_threats(ecs::View<ecs::With<Poised>, ecs::With<Position>> poised, Appraisal appraisal, Update& update) {
    std::vector<Cell>& cells = update.perception.threatened;
    cells.clear();
    for (const auto [monster] : poised) {
        const bool shown = appraisal.watch.sight.cells[appraisal.facts.bodies.where(monster)].shown;
        std::ranges::copy_if(appraisal.threat_of(monster), std::back_inserter(cells),
                             [&](Cell cell) { return shown || appraisal.watch.sight.cells.at(cell).shown; });
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
}

} // namespace game::rules
