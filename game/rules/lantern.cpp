#include "game/rules/lantern.hpp"

#include "ecs/system.hpp"
#include "game/model/distances.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// Takes oil, and returns the news if that leaves it low or dry.
std::optional<Deed> spend_oil(Lantern& lantern, int amount, const Constants& rules) {
    const int before = std::exchange(lantern.oil, std::max(0, lantern.oil - amount));
    if (lantern.oil == 0) {
        lantern.shutter = Shutter::closed;
        return before > 0 ? std::optional{Deed::ran_dry} : std::nullopt;
    }
    lantern.shutter = std::max(lantern.shutter, lantern.sealed ? Shutter::open : Shutter::closed);
    return before > rules.low_oil && lantern.oil <= rules.low_oil ? std::optional{Deed::ran_low} : std::nullopt;
}

Verdict set_shutter(Shutter (*next)(Shutter), ecs::View<Lantern> lanterns, Bodies bodies, const Progress& progress,
                    ecs::Writer<Happening> happenings) {
    if (!bodies.in_effect(progress.lantern)) {
        return refuse(Refusal::no_lantern);
    }
    auto& lantern = lanterns.get<Lantern>(progress.lantern);
    const Shutter setting = next(lantern.shutter);
    if (setting == Shutter::closed && lantern.sealed) {
        return refuse(Refusal::sealed);
    }
    if (setting != Shutter::closed && lantern.oil == 0) {
        return refuse(Refusal::no_oil);
    }
    lantern.shutter = setting;
    lantern.widest = std::max(lantern.widest, setting);
    constexpr std::array deeds{Deed::shuttered, Deed::opened, Deed::flared};
    happenings.send({deeds.at(static_cast<std::size_t>(setting)), progress.hero, bodies.where(progress.hero)});
    return takes_no_time;
}

} // namespace

Lantern* held_lantern(ecs::World& world) {
    const ecs::Entity lantern = world.resource<Progress>().lantern;
    return world.has<InEffect>(lantern) ? &world.get<Lantern>(lantern) : nullptr;
}

void face(ecs::World& world, Cell toward) {
    if (Lantern* lantern = held_lantern(world)) {
        lantern->facing = heading(hero_cell(world), toward);
    }
}

void take_oil(ecs::World& world, int amount) {
    if (const std::optional<Deed> news =
            spend_oil(*held_lantern(world), amount, world.resource<Catalog>().rules())) {
        world.send(Happening{*news, hero_of(world), hero_cell(world)});
    }
}

void pour_oil(ecs::World& world, int amount, bool quietly) {
    const Lantern& lantern = *held_lantern(world);
    const int poured = std::max(-lantern.oil, std::min(amount, lantern.capacity - lantern.oil));
    if (poured == 0) {
        return;
    }
    if (!quietly) {
        world.send(Happening{.deed = poured > 0 ? Deed::refuelled : Deed::drained,
                             .who = hero_of(world),
                             .from = hero_cell(world),
                             .amount = magnitude(poured)});
    }
    take_oil(world, -poured);
}

void kindle_lantern(ecs::World& world, ecs::Entity entity, std::optional<bool> wanted) {
    auto& lantern = world.get<Lantern>(entity);
    if (const bool lit = lantern.shutter != Shutter::closed; wanted != lit && lantern.oil > 0 && !lantern.sealed) {
        lantern.shutter = lit ? Shutter::closed : Shutter::open;
        world.send(Happening{lit ? Deed::snuffed : Deed::kindled, entity, Bodies::of(world).where(entity)});
    }
}

Verdict toggle_shutter(ecs::World& world) {
    return ecs::run(world, set_shutter,
                    [](Shutter now) { return now == Shutter::closed ? Shutter::open : Shutter::closed; });
}

Verdict toggle_flare(ecs::World& world) {
    return ecs::run(world, set_shutter,
                    [](Shutter now) { return now == Shutter::flared ? Shutter::open : Shutter::flared; });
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
