#include "game/rules/perceiving.hpp"

namespace game::rules {
namespace {

/// Creatures, fire and smoke will not be where they were, so they are not remembered.
bool stays_put(const Prototype& kind) {
    return !kind.find<Actor>() && !kind.find<Flame>() && !kind.find<Cloud>();
}

/// Smoke is seen as a wall is, and hides what is in it.
bool is_perceived(const Prototype& kind, const Sight::Glimpse& glimpse) {
    const auto& obstacle = kind.find<Obstacle>();
    return obstacle && obstacle->light ? glimpse.seen : glimpse.shown;
}

ThingId name(Known& known, Memory& memory) {
    if (known.id == ThingId::none) {
        known.id = ThingId{++memory.named};
    }
    return known.id;
}

} // namespace

void remember(Ground ground, Bodies bodies, const Sight& sight, const Lighting& lighting, const Progress& progress,
              ecs::View<Known, ecs::Maybe<const Item>, ecs::Maybe<const Abandoned>> things, Memory& memory,
              ecs::Writer<Happening> happenings) {
    name(things.get<Known>(progress.hero), memory);
    for (const ecs::Entity carried : bodies.tree.descendants(progress.hero)) {
        name(things.get<Known>(carried), memory);
    }
    std::map<ThingId, Thing> noted;
    const auto note = [&](ecs::Entity entity, Cell cell) {
        const Prototype& kind = ground.prototype(entity);
        if (things.get<Known>(entity).id == ThingId::none && (kind.find<Beacon>() || kind.find<Goal>())) {
            happenings.send({Deed::found, progress.hero, bodies.where(progress.hero), entity, cell});
        }
        const ThingId id = name(things.get<Known>(entity), memory);
        if (const auto* item = things.find<const Item>(entity); stays_put(kind)) {
            noted[id] = {id,
                         ground.kind(entity),
                         cell,
                         item != nullptr ? item->count : 1,
                         false,
                         lighting.is_shining(entity),
                         things.find<const Abandoned>(entity) != nullptr};
        }
    };
    for (const Cell cell : sight.cells.cells()) {
        if (sight.cells[cell].seen) {
            if (!std::exchange(memory.terrain[cell], ground.level.terrain[cell]) && ground.terrain(cell).stairs) {
                happenings.send({Deed::found_stairs, progress.hero, bodies.where(progress.hero), {}, cell});
            }
            for (const ecs::Entity entity : ground.places.at(cell)) {
                if (is_perceived(ground.prototype(entity), sight.cells[cell])) {
                    note(entity, cell);
                }
            }
        }
    }
    // The run cannot go on without the lantern, so the player always knows where it fell.
    if (progress.lantern && !bodies.in_effect(progress.lantern)) {
        note(progress.lantern, bodies.where(progress.lantern));
    }
    std::erase_if(memory.things, [&](const Thing& thing) {
        return noted.contains(thing.id) || is_perceived(ground.catalog[thing.kind], sight.cells[thing.cell]);
    });
    for (const auto& [id, thing] : noted) {
        memory.things.push_back(thing);
    }
}

void witness(ecs::Reader<Happening> happenings, ecs::View<const Kind, Known> things, const Sight& sight,
             const Progress& progress, Memory& memory, Update& update) {
    const auto shown = [&](Cell cell) { return sight.cells.at(cell).shown || sight.cells.at(cell).was_shown; };
    const auto party = [&](ecs::Entity entity, bool made_out) {
        return made_out && things.contains(entity)
                   ? Party{name(things.get<Known>(entity), memory), things.get<const Kind>(entity).prototype,
                           entity == progress.hero}
                   : Party{};
    };
    for (const auto& [deed, who, from, whom, to, amount, text, sound] : happenings) {
        const bool yours = who == progress.hero;
        const bool at_start = yours || shown(from);
        const bool at_end = whom == progress.hero || shown(to);
        if (at_start || at_end) {
            update.events.push_back({deed, party(who, at_start || who == whom),
                                     party(whom, at_end || who == whom || deed == Deed::threw),
                                     at_start ? from : to, at_end || yours ? to : from, amount, text, sound});
        }
    }
}

Thing Appraisal::thing(ecs::Entity entity) const {
    Thing seen{things.get<const Known>(entity).id, duel.ground.kind(entity), duel.bodies.where(entity)};
    seen.in_view = true;
    seen.shining = std::ranges::count(duel.lighting.lamps, entity, &Lighting::Lamp::bearer) > 0;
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

Vitals Appraisal::vitals(ecs::Entity creature) const {
    const Health& health = things.get<const Health>(creature);
    Vitals vitals{health.left(), health.whole(), duel.tempers.mood(creature), {}, counts(creature), {}, {}, {}};
    for (const ecs::Entity child : duel.bodies.tree.children(creature)) {
        if (const auto* timer = things.find<const Timer>(child); things.find<const Item>(child) == nullptr) {
            vitals.traits.push_back({duel.ground.kind(child), timer != nullptr ? timer->turns : 0});
        }
    }
    const Attack* attack = duel.bodies.attack(creature);
    if (const auto* poised = things.find<const Poised>(creature);
        poised != nullptr && !poised->spent && attack != nullptr && poised->from == duel.bodies.where(creature)) {
        vitals.threatens = struck_cells(*attack, poised->from, poised->target);
    }
    if (creature != progress.hero) {
        vitals.yours = duel.odds(progress.hero, creature);
        vitals.theirs = duel.odds(creature, progress.hero);
    }
    return vitals;
}

void report_map(const Sight& sight, const Memory& memory, Update& update) {
    Perception& perception = update.perception;
    perception.map = Grid<Spot>{sight.cells.size()};
    for (const Cell cell : sight.cells.cells()) {
        perception.map[cell] = {memory.terrain[cell], sight.cells[cell].seen, sight.cells[cell].light};
    }
    perception.newest = ThingId{memory.named};
    perception.heard = memory.heard;
    std::erase_if(perception.heard, [&](Cell cell) { return sight.cells[cell].shown; });
}

void report_things(Appraisal appraisal, const Sight& sight, const Memory& memory, Update& update) {
    const Ground& ground = appraisal.duel.ground;
    std::vector<Thing>& things = update.perception.things;
    things = memory.things;
    std::ranges::sort(things, {}, &Thing::id);
    for (const Cell cell : sight.cells.cells()) {
        for (const ecs::Entity entity :
             sight.cells[cell].seen ? ground.places.at(cell) : std::span<const ecs::Entity>{}) {
            if (entity == appraisal.progress.hero || !is_perceived(ground.prototype(entity), sight.cells[cell])) {
                continue;
            }
            const Thing seen = appraisal.thing(entity);
            const auto remembered =
                std::ranges::equal_range(std::span{things}.first(memory.things.size()), seen.id, {}, &Thing::id);
            Thing& thing = !remembered.empty() ? remembered.front() : things.emplace_back(seen);
            thing.in_view = true;
            if (ground.prototype(entity).find<Health>()) {
                thing.vitals = appraisal.vitals(entity);
            }
        }
    }
    update.perception.order_things();
}

void report_player(Appraisal appraisal, ecs::View<const Lantern> lanterns, Update& update) {
    const Progress& progress = appraisal.progress;
    const Bodies& bodies = appraisal.duel.bodies;
    const Constants& rules = appraisal.duel.ground.rules();
    const Attack* attack = bodies.attack(progress.hero);

    Perception& perception = update.perception;
    perception.fate = progress.fate;
    perception.cause = progress.cause;
    perception.turn = progress.turn;
    perception.depth = progress.depth;
    perception.kills = progress.kills;
    perception.rehearsal = progress.rehearsal;
    perception.offer = progress.offer;
    perception.gloom = 100 * progress.gloom / rules.gloom_turns;
    perception.you = appraisal.thing(progress.hero);
    perception.vitals = appraisal.vitals(progress.hero);
    perception.reach = attack != nullptr ? attack->reach : 0;

    perception.pack.clear();
    perception.free_places = rules.pack_size;
    for (const ecs::Entity carried : bodies.tree.descendants(progress.hero)) {
        if (const auto* item = appraisal.things.find<const Item>(carried)) {
            const Thing thing = appraisal.thing(carried);
            perception.pack.push_back(
                {thing.id, thing.kind, item->count, bodies.in_effect(carried), appraisal.counts(carried)});
            perception.free_places -=
                carried != progress.lantern && bodies.tree.parent(carried) == progress.hero ? 1 : 0;
        }
    }

    if (const auto* lantern = lanterns.find<const Lantern>(progress.lantern)) {
        const Stats stats = bodies.stats(bodies.bearer(progress.lantern));
        const int rate = lantern->burn_rate(std::max(lantern->shutter, Shutter::open), stats.thrift);
        perception.lantern = {appraisal.thing(progress.lantern).id,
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
