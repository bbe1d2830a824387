#include "game/rules/lantern.hpp"

#include "game/model/distances.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

Verdict set_shutter(ecs::World& world, Shutter (*next)(Shutter)) {
    Lantern* lantern = held_lantern(world);
    if (lantern == nullptr) {
        return refuse(Refusal::no_lantern);
    }
    const Shutter setting = next(lantern->shutter);
    if (setting == Shutter::closed && lantern->sealed) {
        return refuse(Refusal::sealed);
    }
    if (setting != Shutter::closed && lantern->fuel == 0) {
        return refuse(Refusal::no_oil);
    }
    lantern->shutter = setting;
    lantern->widest = std::max(lantern->widest, setting);
    const ecs::Entity hero = world.resource<Progress>().hero;
    constexpr std::array deeds{Deed::shuttered, Deed::opened, Deed::flared};
    world.send(Happening{deeds.at(static_cast<std::size_t>(setting)), hero, world.get<Position>(hero).cell});
    return takes_no_time;
}

} // namespace

Lantern* held_lantern(ecs::World& world) {
    const ecs::Entity lantern = world.resource<Progress>().lantern;
    return world.has<InEffect>(lantern) ? &world.get<Lantern>(lantern) : nullptr;
}

void face(ecs::World& world, Cell toward) {
    if (Lantern* lantern = held_lantern(world)) {
        lantern->facing = heading(world.get<Position>(world.resource<Progress>().hero).cell, toward);
    }
}

std::optional<Deed> spend_oil(Lantern& lantern, int amount, const Constants& rules) {
    const int before = std::exchange(lantern.fuel, std::max(0, lantern.fuel - amount));
    if (lantern.fuel == 0) {
        lantern.shutter = Shutter::closed;
        return before > 0 ? std::optional{Deed::ran_dry} : std::nullopt;
    }
    lantern.shutter = std::max(lantern.shutter, lantern.sealed ? Shutter::open : Shutter::closed);
    return before > rules.low_oil && lantern.fuel <= rules.low_oil ? std::optional{Deed::ran_low} : std::nullopt;
}

Verdict toggle_shutter(ecs::World& world) {
    return set_shutter(world, [](Shutter now) { return now == Shutter::closed ? Shutter::open : Shutter::closed; });
}

Verdict toggle_flare(ecs::World& world) {
    return set_shutter(world, [](Shutter now) { return now == Shutter::flared ? Shutter::open : Shutter::flared; });
}

void burn_oil(ecs::View<Lantern> lanterns, Bodies bodies, const Catalog& catalog, Tell tell) {
    for (auto [entity, lantern] : lanterns) {
        if (bodies.is_active(entity)) {
            const Shutter widest = std::max(std::exchange(lantern.widest, Shutter::closed), lantern.shutter);
            lantern.soot += lantern.burn_rate(widest, bodies.stats(bodies.bearer(entity)).thrift);
            if (const std::optional<Deed> news = spend_oil(lantern, lantern.soot / 100, catalog.rules())) {
                tell(Happening{*news, bodies.bearer(entity), bodies.where(entity)});
            }
            lantern.soot %= 100;
        }
    }
}

void shine_on(ecs::View<const Position, ecs::With<Actor>> creatures, ecs::View<const Lantern> lanterns,
              Bodies bodies, const Lighting& lighting, const Progress& progress, Tell tell) {
    if (!lighting.is_shining(progress.lantern)) {
        return;
    }
    const ecs::Entity bearer = bodies.bearer(progress.lantern);
    const bool flared = lanterns.get<const Lantern>(progress.lantern).shutter == Shutter::flared;
    for (const auto [creature, position] : creatures) {
        if (creature != bearer && lighting.glow[position.cell].by_lantern) {
            bodies.each_part(progress.lantern, [&, other = creature, cell = position.cell](ecs::Entity part) {
                tell(Cue{When::shine, part, bearer, bodies.where(bearer), other, cell});
                if (flared) {
                    tell(Cue{When::dazzle, part, bearer, bodies.where(bearer), other, cell});
                }
            });
        }
    }
}

void mend(ecs::View<Health, Recovery> creatures, Bodies bodies, const Lighting& lighting, const Catalog& catalog) {
    const int per_wound = 100 * catalog.rules().heal_turns;
    for (auto [creature, health, recovery] : creatures) {
        if (health.lost > 0 && lighting.is_lit(bodies.where(creature))) {
            recovery.progress += std::max(0, 100 + bodies.stats(creature).healing);
            health.lost = std::max(0, health.lost - recovery.progress / per_wound);
            recovery.progress %= per_wound;
        }
    }
}

void gather_gloom(Progress& progress, Ground ground, Bodies bodies, const Lighting& lighting, Random& random,
                  Tell tell, ecs::Commands commands) {
    const Constants& rules = ground.rules();
    const Cell here = bodies.where(progress.hero);
    if (!rules.gloom || lighting.is_lit(here)) {
        progress.gloom = std::max(0, progress.gloom - 100 * rules.gloom_relief);
        return;
    }
    const int full = 100 * rules.gloom_turns;
    const int before =
        std::exchange(progress.gloom, progress.gloom + std::max(10, 100 - bodies.stats(progress.hero).gloom));
    for (const auto& [mark, warning] :
         {std::pair{full / 2, Deed::gloom_stirred}, {full * 5 / 6, Deed::gloom_neared}}) {
        if (before < mark && progress.gloom >= mark) {
            tell(Happening{warning, progress.hero, here});
        }
    }
    if (progress.gloom < full) {
        return;
    }
    constexpr Span lair{3, 5};
    const Distances near{ground.size(), here,
                         [&](Cell cell) { return ground.is_free(cell) ? 1 : Distances::barred; }, lair.max};
    std::vector<Cell> lairs;
    for (const Cell cell : Area::around(here, lair.max)) {
        if (lair.contains(near[cell]) && !lighting.is_lit(cell)) {
            lairs.push_back(cell);
        }
    }
    progress.gloom = full * 2 / 3;
    tell(Happening{Deed::gloom_came, progress.hero, here});
    commands.defer([kind = rules.gloom, cell = lairs.empty() ? here : random.pick(lairs), here](ecs::World& world) {
        if (const ecs::Entity horror = spawn(world, kind, cell); world.has<Monster>(horror)) {
            Moods::enter(world, horror, Hunting{here});
        }
    });
}

} // namespace game::rules
