#include "game/rules/perceiving.hpp"

#include "game/rules/guises.hpp"

namespace game::rules {
namespace {

/// Creatures, fire and drifting gas will not be where they were, so they are not remembered.
bool stays_put(const Prototype& kind) {
    return !kind.find<Actor>() && !kind.find<Flame>() &&
           !(kind.find<Cloud>() && (kind.find<Timer>() || kind.find<Cloud>().value_or(Cloud{}).drift > 0));
}

ThingId name(Known& known, Memory& memory) {
    if (known.id == ThingId::none) {
        known.id = ThingId{++memory.named};
    }
    return known.id;
}

} // namespace

void remember(Facts facts, const Sight& sight, Nameable things, Memory& memory, ecs::Writer<Happening> happenings) {
    const Ground& ground = facts.ground;
    const ecs::Entity hero = facts.progress.hero;
    const Cell here = facts.bodies.where(hero);
    name(things.get<Known>(hero), memory);
    for (const ecs::Entity carried : facts.bodies.tree.descendants(hero)) {
        name(things.get<Known>(carried), memory);
    }
    std::erase_if(memory.things, [&](const Thing& thing) {
        return is_perceived(ground.catalog[thing.kind], sight.cells[thing.cell], thing.cell == here);
    });
    const auto note = [&](ecs::Entity entity, Cell cell) {
        const Ref<Prototype> kind = seeming(facts, memory, entity);
        const Prototype& seems = ground.catalog[kind];
        if (things.get<Known>(entity).id == ThingId::none && (seems.find<Beacon>() || seems.find<Goal>())) {
            happenings.send({Deed::found, hero, here, entity, cell});
        }
        const ThingId id = name(things.get<Known>(entity), memory);
        auto place = std::ranges::lower_bound(memory.things, id, {}, &Thing::id);
        place = place != memory.things.end() && place->id == id ? memory.things.erase(place) : place;
        if (const auto* item = things.find<const Item>(entity); stays_put(seems)) {
            memory.things.insert(
                place, {id, kind, cell, item != nullptr ? item->count : 1, false, facts.lighting.is_shining(entity),
                        things.find<const Abandoned>(entity) != nullptr, facts.is_hazard(entity, hero)});
        }
    };
    for (const Cell cell : sight.seen) {
        if (!std::exchange(memory.terrain[cell], ground.level.terrain[cell]) && ground.terrain(cell).stairs) {
            happenings.send({Deed::found_stairs, hero, here, {}, cell});
        }
        for (const ecs::Entity entity : ground.places.at(cell)) {
            // What is only mapped leaves out the creatures, which are then still news when they are met.
            if (is_perceived(ground.prototype(entity), sight.cells[cell], cell == here) &&
                (sight.cells[cell].in_line || !ground.catalog[seeming(facts, memory, entity)].find<Actor>())) {
                note(entity, cell);
            }
        }
    }
    // The run cannot go on without the lantern, so the player always knows where it fell.
    if (const ecs::Entity lantern = facts.progress.lantern; lantern && !facts.bodies.in_effect(lantern)) {
        note(lantern, facts.bodies.where(lantern));
    }
}

void chart_level(Facts facts, const Sight& sight, Nameable things, Memory& memory,
                 ecs::Writer<Happening> happenings) {
    Sight chart{sight.cells};
    for (const Cell cell : chart.cells.cells()) {
        chart.seen.push_back(cell);
        chart.cells[cell].in_line = chart.cells[cell].shown;
        chart.cells[cell].seen = chart.cells[cell].shown = true;
    }
    remember(facts, chart, things, memory, happenings);
}

void witness(ecs::Reader<Happening> happenings, Facts facts, ecs::View<Known> things, const Sight& sight,
             Memory& memory, Update& update) {
    const ecs::Entity hero = facts.progress.hero;
    const auto shown = [&](Cell cell) { return sight.cells.at(cell).shown || sight.cells.at(cell).was_shown; };
    const auto party = [&](ecs::Entity entity, bool made_out) {
        return made_out && things.contains(entity)
                   ? Party{name(things.get<Known>(entity), memory), seeming(facts, memory, entity), entity == hero}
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

} // namespace game::rules
