#include "game/rules/perceiving.hpp"

#include "ecs/system.hpp"
#include "game/rules/guises.hpp"

namespace game::rules {
namespace {

/// Creatures, fire and drifting gas will not be where they were, so they are not remembered.
bool stays_put(const Prototype& kind) {
    return !kind.find<Actor>() && !kind.find<Flame>() &&
           !(kind.find<Cloud>() && (kind.find<Timer>() || kind.find<Cloud>().value_or(Cloud{}).drift > 0));
}

/// Smoke is seen as a wall is, and hides what is in it. A trap shows only in light, or underfoot.
bool is_perceived(const Prototype& kind, const Sight::Glimpse& glimpse, bool underfoot) {
    return kind.blocks_light() ? glimpse.seen
                               : glimpse.shown && (!kind.is_trap() || glimpse.light != Rgb{} || underfoot);
}

ThingId name(Known& known, Memory& memory) {
    if (known.id == ThingId::none) {
        known.id = ThingId{++memory.named};
    }
    return known.id;
}

} // namespace

void remember(Duel duel, Facts facts, const Sight& sight,
              ecs::View<Known, ecs::Maybe<const Item>, ecs::Maybe<const Abandoned>> things, Memory& memory,
              ecs::Writer<Happening> happenings) {
    const Ground& ground = duel.ground;
    const ecs::Entity hero = duel.progress.hero;
    const Cell here = duel.bodies.where(hero);
    name(things.get<Known>(hero), memory);
    for (const ecs::Entity carried : duel.bodies.tree.descendants(hero)) {
        name(things.get<Known>(carried), memory);
    }
    std::erase_if(memory.things, [&](const Thing& thing) {
        return is_perceived(ground.catalog[thing.kind], sight.cells[thing.cell], thing.cell == here);
    });
    const auto note = [&](ecs::Entity entity, Cell cell) {
        const Ref<Prototype> kind = seeming(duel, memory, entity);
        const Prototype& seems = ground.catalog[kind];
        if (things.get<Known>(entity).id == ThingId::none && (seems.find<Beacon>() || seems.find<Goal>())) {
            happenings.send({Deed::found, hero, here, entity, cell});
        }
        const ThingId id = name(things.get<Known>(entity), memory);
        auto place = std::ranges::lower_bound(memory.things, id, {}, &Thing::id);
        place = place != memory.things.end() && place->id == id ? memory.things.erase(place) : place;
        if (const auto* item = things.find<const Item>(entity); stays_put(seems)) {
            memory.things.insert(
                place, {id, kind, cell, item != nullptr ? item->count : 1, false, duel.lighting.is_shining(entity),
                        things.find<const Abandoned>(entity) != nullptr, facts.is_hazard(entity, hero)});
        }
    };
    for (const Cell cell : sight.seen) {
        if (!std::exchange(memory.terrain[cell], ground.level.terrain[cell]) && ground.terrain(cell).stairs) {
            happenings.send({Deed::found_stairs, hero, here, {}, cell});
        }
        for (const ecs::Entity entity : ground.places.at(cell)) {
            if (is_perceived(ground.prototype(entity), sight.cells[cell], cell == here)) {
                // What is only mapped leaves out the creatures, which are then still news when they are met.
                if (sight.cells[cell].in_line || !ground.catalog[seeming(duel, memory, entity)].find<Actor>()) {
                    note(entity, cell);
                }
            }
        }
    }
    // The run cannot go on without the lantern, so the player always knows where it fell.
    if (const ecs::Entity lantern = duel.progress.lantern; lantern && !duel.bodies.in_effect(lantern)) {
        note(lantern, duel.bodies.where(lantern));
    }
}

void chart_level(ecs::World& world) {
    auto& sight = world.resource<Sight>();
    const Sight own = sight;
    sight.seen.clear();
    for (const Cell cell : sight.cells.cells()) {
        sight.seen.push_back(cell);
        sight.cells[cell].in_line = sight.cells[cell].shown;
        sight.cells[cell].seen = sight.cells[cell].shown = true;
    }
    ecs::run(world, remember);
    sight = own;
}

void witness(ecs::Reader<Happening> happenings, Duel duel, ecs::View<Known> things, const Sight& sight,
             Memory& memory, Update& update) {
    const ecs::Entity hero = duel.progress.hero;
    const auto shown = [&](Cell cell) { return sight.cells.at(cell).shown || sight.cells.at(cell).was_shown; };
    const auto party = [&](ecs::Entity entity, bool made_out) {
        return made_out && things.contains(entity)
                   ? Party{name(things.get<Known>(entity), memory), seeming(duel, memory, entity), entity == hero}
                   : Party{};
    };
    for (const auto& [deed, who, from, whom, to, amount, text, sound, vault, ground] : happenings) {
        const bool yours = who == hero;
        const bool at_start = yours || shown(from);
        const bool at_end = whom == hero || shown(to);
        // A beam is light, and shows itself.
        const bool whole = deed == Deed::beamed && (sight.cells.at(from).in_line || sight.cells.at(to).in_line);
        if (at_start || at_end || whole) {
            update.events.push_back({deed, party(who, at_start || who == whom),
                                     party(whom, at_end || who == whom || deed == Deed::threw),
                                     at_start || whole ? from : to, at_end || yours || whole ? to : from, amount,
                                     text, sound, vault, ground});
        }
    }
}

Thing Appraisal::thing(ecs::Entity entity) const {
    Thing seen{things.get<const Known>(entity).id, seeming(duel, memory, entity), duel.bodies.where(entity)};
    seen.in_view = true;
    seen.shining = duel.lighting.is_shining(entity);
    return seen;
}

std::vector<Count> Appraisal::counts(ecs::Entity entity) const {
    std::vector<Count> shown;
    if (const auto* kept = things.find<const Counts>(entity)) {
        std::ranges::copy_if(kept->all, std::back_inserter(shown),
                             [&](const Count& count) { return !duel.ground.catalog[count.counter].name.empty(); });
    }
    return shown;
}

std::vector<Cell> Appraisal::threat_of(ecs::Entity creature) const {
    const auto* poised = things.find<const Poised>(creature);
    const auto& mind = duel.ground.prototype(creature).mind;
    if (poised == nullptr || !mind || poised->spent || poised->from != duel.bodies.where(creature)) {
        return {};
    }
    const Land land = duel.ground.land();
    if (poised->urge >= 0) {
        return land.area_of(mind->urge(poised->urge).effects, poised->from, poised->target);
    }
    const std::optional<Attack> attack = duel.bodies.attack(creature);
    return attack ? land.struck_by(*attack, poised->from, poised->target) : std::vector<Cell>{};
}

Vitals Appraisal::vitals(ecs::Entity creature) const {
    const Health& health = things.get<const Health>(creature);
    Vitals vitals{health.left(),
                  health.whole(),
                  duel.tempers.mood(creature),
                  false,
                  false,
                  {},
                  counts(creature),
                  threat_of(creature),
                  {},
                  {}};
    for (const ecs::Entity child : duel.bodies.tree.children(creature)) {
        if (const auto* timer = things.find<const Timer>(child); things.find<const Item>(child) == nullptr) {
            vitals.traits.push_back({duel.ground.kind(child), timer != nullptr ? timer->turns : 0});
        }
    }
    if (vitals.mood) {
        vitals.sees_you = vitals.mood != Mood::asleep && watch.senses_player(creature);
        vitals.yours = duel.odds(duel.progress.hero, creature);
        vitals.theirs = duel.odds(creature, duel.progress.hero);
    }
    return vitals;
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

void report_things(Appraisal appraisal, Facts facts, Update& update) {
    const Ground& ground = facts.ground;
    const Sight& sight = appraisal.watch.sight;
    const ecs::Entity hero = facts.progress.hero;
    std::vector<Thing>& things = update.perception.things;
    things = appraisal.memory.things;
    for (const Cell cell : sight.seen) {
        for (const ecs::Entity entity : ground.places.at(cell)) {
            if (entity == hero ||
                !is_perceived(ground.prototype(entity), sight.cells[cell], cell == update.perception.you.cell)) {
                continue;
            }
            const Thing seen = appraisal.thing(entity);
            const auto remembered = std::ranges::equal_range(
                std::span{things}.first(appraisal.memory.things.size()), seen.id, {}, &Thing::id);
            Thing& thing = !remembered.empty() ? remembered.front() : things.emplace_back(seen);
            thing.in_view = true;
            thing.dangerous = facts.is_hazard(entity, hero);
            if (const auto& health = ground.catalog[seen.kind].find<Health>();
                health && seen.kind != ground.kind(entity)) {
                thing.vitals = Vitals{health->max, health->max, {}, false, false, {}, {}, {}, {}, {}};
            } else if (health) {
                Random unused;
                const auto& mind = ground.prototype(entity).mind;
                thing.vitals.emplace(appraisal.vitals(entity)).harmless =
                    mind && facts.hold(mind->harmless, {When::turn, entity, entity, cell, hero}, unused);
            }
        }
    }
    update.perception.order_things();
}

void report_threats(ecs::View<ecs::With<Poised>, ecs::With<Position>> poised, Appraisal appraisal, Update& update) {
    std::vector<Cell>& cells = update.perception.threatened;
    cells.clear();
    for (const auto [monster] : poised) {
        const bool shown = appraisal.watch.sight.cells[appraisal.duel.bodies.where(monster)].shown;
        std::ranges::copy_if(appraisal.threat_of(monster), std::back_inserter(cells),
                             [&](Cell cell) { return shown || appraisal.watch.sight.cells.at(cell).shown; });
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
}

void report_player(Appraisal appraisal, Facts facts, ecs::View<const Lantern> lanterns, Update& update) {
    const Progress& progress = facts.progress;
    const Bodies& bodies = facts.bodies;
    const Constants& rules = facts.ground.rules();
    const Stats own = bodies.stats(progress.hero);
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
    perception.you = appraisal.thing(progress.hero);
    perception.vitals = appraisal.vitals(progress.hero);
    perception.attack = appraisal.duel.attack(progress.hero).value_or(Attack{.damage = {}, .reach = 0});
    perception.rayed = facts.lighting.glow[perception.you.cell].rayed;
    perception.flying = own.flight > 0;

    perception.pack.clear();
    perception.free_places = rules.pack_size + own.pack;
    for (const ecs::Entity carried : bodies.tree.descendants(progress.hero)) {
        if (const auto* item = appraisal.things.find<const Item>(carried)) {
            const Ref<Prototype> kind = seeming(appraisal.duel, appraisal.memory, carried);
            const auto* quick = appraisal.things.find<const Quick>(carried);
            const bool ready = !item->lasting || kind != facts.ground.kind(carried) ||
                               facts.would_answer({When::use, carried, progress.hero, perception.you.cell});
            perception.pack.push_back({appraisal.things.get<const Known>(carried).id, kind, item->count,
                                       bodies.in_effect(carried), appraisal.counts(carried),
                                       quick != nullptr ? quick->slot : 0, ready});
            perception.free_places -=
                carried != progress.lantern && bodies.tree.parent(carried) == progress.hero ? 1 : 0;
        }
    }
    if (const auto* lantern = lanterns.find<const Lantern>(progress.lantern)) {
        const Stats stats = bodies.in_effect(progress.lantern) ? own : bodies.stats(progress.lantern);
        const int rate = lantern->burn_rate(std::max(lantern->shutter, Shutter::open), stats.thrift);
        perception.lantern = {appraisal.things.get<const Known>(progress.lantern).id,
                              bodies.in_effect(progress.lantern),
                              lantern->shutter,
                              lantern->fuel,
                              lantern->capacity,
                              lantern->sockets + stats.sockets,
                              static_cast<int>(bodies.tree.child_count(progress.lantern)),
                              100 * lantern->fuel / rate};
    }
}

void report_score(Facts facts, Update& update) {
    const Progress& progress = facts.progress;
    const Constants& rules = facts.ground.rules();
    Random dice{progress.seed};
    update.perception.score =
        facts.value(rules.score, {When::turn, progress.hero, progress.hero, facts.bodies.where(progress.hero)},
                    dice) +
        (progress.fate == Fate::won ? rules.victory_score : 0);
}

} // namespace game::rules
