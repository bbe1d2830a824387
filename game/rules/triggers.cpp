#include "game/rules/triggers.hpp"

#include "game/rules/combat.hpp"
#include "game/rules/effects.hpp"
#include "game/rules/hero.hpp"

namespace game::rules {
namespace {

bool flies_over_trap(const Facts& facts, const Cue& cue) {
    return (cue.when == When::enter || cue.when == When::touch) && facts.ground.prototype(cue.thing).is_trap() &&
           facts.ground.kinds.contains(cue.other) && facts.bodies.flies(cue.other);
}

Target target_in(const Ground& ground, Cell cell) {
    const ecs::Entity blocker = ground.blocker(cell);
    return {blocker ? blocker : ground.find<Light>(cell), cell};
}

std::vector<Target> targets_of(ecs::World& world, const Facts& facts, const Effect& effect, const Cue& cue) {
    const Ground& ground = facts.ground;
    const Land land = ground.land();
    const Target aimed = facts.target(effect.to, cue);
    const Cell self = facts.target(Aim::self, cue).cell;
    const std::vector<Cell> cells =
        effect.radius > 0 ? land.cells_of(effect, self, aimed.cell) : std::vector{aimed.cell};
    if (effect.shape == Shape::beam) {
        show_beam(ground, cue.self, self, cells, [&](const Happening& stretch) { world.send(stretch); });
    }
    std::vector<Target> targets;
    targets.reserve(cells.size());
    for (const Cell cell : cells) {
        targets.push_back(effect.radius > 0 ? target_in(ground, cell) : aimed);
    }
    for (const Cell cell : land.conducting(effect, cells)) {
        targets.push_back(target_in(ground, cell));
    }
    return targets;
}

void apply(ecs::World& world, const Effect& effect, Cue cue, Unrest& unrest) {
    const Facts facts = Facts::of(world);
    --unrest.effects_left;
    for (const Target target : targets_of(world, facts, effect, cue)) {
        if (effect.radius > 0) {
            cue.other = target.entity;
            cue.other_cell = target.cell;
        }
        if (unrest.effects_left > 0) {
            unrest.effects_left -= facts.hold(effect.condition, cue, world.resource<Random>())
                                       ? carry_out(world, effect, cue, target)
                                       : 1;
        }
    }
}

} // namespace

void match_triggers(ecs::Reader<Cue> cues, Facts facts, Random& random, ecs::Writer<Performance> performances) {
    const Ground& ground = facts.ground;
    for (Cue cue : cues) {
        const auto match = [&](const std::vector<Trigger>& triggers) {
            for (const Trigger& trigger : triggers) {
                if (trigger.when == cue.when && facts.hold(trigger.condition, cue, random)) {
                    performances.send({trigger.effects, cue});
                }
            }
        };
        if (cue.terrain || cue.region) {
            match(cue.terrain ? ground.catalog[cue.terrain].on : ground.catalog[cue.region].on);
            continue;
        }
        const ecs::Entity whole = cue.thing;
        if (!ground.kinds.contains(whole) || flies_over_trap(facts, cue)) {
            continue;
        }
        match(ground.prototype(whole).on);
        if (!ground.prototype(whole).find<Actor>()) {
            continue;
        }
        for (const ecs::Entity part : facts.bodies.tree.descendants(whole)) {
            const auto& item = ground.prototype(part).find<Item>();
            if (facts.bodies.in_effect(part) || (cue.when == When::turn && item && item->lasting)) {
                cue.thing = part;
                match(ground.prototype(part).on);
            }
        }
    }
}

void perform(ecs::World& world, ecs::Reader<Performance> performances, Unrest& unrest) {
    for (const auto& [effects, cue] : performances) {
        for (const Effect& effect : effects) {
            if (unrest.effects_left <= 0) {
                break;
            }
            unrest.stirred = true;
            apply(world, effect, cue, unrest);
            if (unrest.effects_left <= 0) {
                world.send(Happening{Deed::cut_short, hero_of(world), hero_cell(world)});
            }
        }
    }
}

} // namespace game::rules
