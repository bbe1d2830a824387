#include "game/rules/effects.hpp"

#include "game/model/distances.hpp"
#include "game/model/shapes.hpp"
#include "game/rules/doing.hpp"

namespace game::rules {
namespace {

Target target_in(const Ground& ground, Cell cell) {
    const ecs::Entity blocker = ground.blocker(cell);
    return {blocker ? blocker : ground.find<Light>(cell), cell};
}

/// Adds, once each, the cells that are joined to these by ground that conducts the damage.
void conduct(const Ground& ground, const effect::Damage& damage, std::vector<Target>& targets) {
    const auto conducts = [&](Cell cell) {
        return std::ranges::count(ground.terrain(cell).conducts, damage.type) > 0;
    };
    std::vector<Cell> live;
    for (const Target& target : targets) {
        if (conducts(target.cell)) {
            live.push_back(target.cell);
        }
    }
    if (live.empty()) {
        return;
    }
    const Distances current{ground.size(), live, [&](Cell cell) { return conducts(cell) ? 1 : Distances::barred; },
                            [&](Cell cell, int away) {
                                if (away > 0) {
                                    targets.push_back(target_in(ground, cell));
                                }
                                return false;
                            }};
}

/// Smoke is no shelter from a blast, and glass is.
std::vector<Target> targets_of(const Facts& facts, const Effect& effect, const Cue& cue) {
    const Ground& ground = facts.ground;
    std::vector<Target> targets{facts.target(effect.to, cue)};
    if (effect.radius > 0) {
        const std::vector<Cell> cells =
            cells_of(effect, facts.target(Aim::self, cue).cell, targets.front().cell, ground.size(),
                     [&](Cell cell) { return ground.terrain(cell).solid || ground.terrain(cell).opaque; });
        targets.clear();
        std::ranges::transform(cells, std::back_inserter(targets),
                               [&](Cell cell) { return target_in(ground, cell); });
    }
    if (const auto* damage = std::get_if<effect::Damage>(&effect.what);
        damage != nullptr && !damage->type.empty()) {
        conduct(ground, *damage, targets);
    }
    return targets;
}

void apply(ecs::World& world, const Effect& effect, Cue cue, Unrest& unrest) {
    const Facts facts = Facts::of(world);
    --unrest.effects_left;
    for (const Target target : targets_of(facts, effect, cue)) {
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

void perform(ecs::World& world, ecs::Reader<Performance> performances, Unrest& unrest) {
    for (const auto& [effects, cue] : performances) {
        for (const Effect& effect : effects) {
            if (unrest.effects_left <= 0) {
                break;
            }
            unrest.stirred = true;
            apply(world, effect, cue, unrest);
            if (const ecs::Entity hero = world.resource<Progress>().hero; unrest.effects_left <= 0) {
                world.send(Happening{Deed::cut_short, hero, world.get<Position>(hero).cell});
            }
        }
    }
}

} // namespace game::rules
