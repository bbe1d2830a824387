#include "game/rules/light.hpp"

#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

Rgb halfway(Rgb a, Rgb b) {
    const auto mean = [](int x, int y) { return static_cast<std::uint8_t>((x + y) / 2); };
    return {mean(a.r, b.r), mean(a.g, b.g), mean(a.b, b.b)};
}

int brightness(Rgb color) {
    return color.r + color.g + color.b;
}

/// A light, as its lantern and lenses have made it.
struct Shining {
    Optics::Source source;
    Rgb color;
    bool fierce;
};

void shine_through(Shining& shining, const Lantern& lantern, const Lens& lens, bool first_tint,
                   Lighting& lighting) {
    if (lens.color) {
        shining.color = first_tint ? *lens.color : halfway(shining.color, *lens.color);
    }
    if (lens.beam) {
        shining.source.facing = lantern.facing;
    }
    if (lens.unseen_by) {
        lighting.veils.push_back(lens.unseen_by.word);
    }
    shining.fierce = shining.fierce || lens.fierce;
    lighting.reveals = lighting.reveals || lens.reveals;
}

void shine(const Shining& shining, bool is_lantern, const Ground& ground, Lighting& lighting) {
    const bool rayed = shining.source.rays || shining.source.facing;
    for (const auto [cell, percent] : lighting.optics.pool_of(shining.source, ground)) {
        Glow& glow = lighting.glow[cell];
        glow.add(shining.color, percent);
        (is_lantern ? glow.by_lantern : glow.by_others) = true;
        glow.fierce = glow.fierce || shining.fierce;
        glow.rayed = glow.rayed || rayed;
    }
}

/// Each wall takes the brightest light of the floors beside it that are seen.
void see_walls(const Grid<std::uint8_t>& opaque, Cell eye, Sight& sight) {
    // By number, since the walls are added to the same list.
    for (std::size_t n = 0, floors = sight.seen.size(); n < floors; ++n) {
        const Cell floor = sight.seen[n];
        const Rgb light = sight.cells[floor].light;
        if (opaque[floor] != 0 || light == Rgb{}) {
            continue;
        }
        for (const Cell way : compass) {
            const Cell wall = floor + way;
            if (opaque.at(wall) != 0 && wall != eye && brightness(light) > brightness(sight.cells[wall].light)) {
                sight.cells[wall].light = light;
                if (!std::exchange(sight.cells[wall].seen, true)) {
                    sight.seen.push_back(wall);
                }
            }
        }
    }
}

} // namespace

bool Lighting::is_shining(ecs::Entity entity) const {
    return std::ranges::any_of(lamps,
                               [&](const Lamp& lamp) { return lamp.source == entity || lamp.bearer == entity; });
}

bool Lighting::sees_lantern(const Prototype& creature) const {
    return std::ranges::none_of(veils, [&](std::string_view tag) { return creature.is(tag); });
}

bool Lighting::is_lit_for(Cell cell, const Prototype& creature) const {
    return creature.find<Senses>().value_or(Senses{}).sight &&
           (glow[cell].by_others || (glow[cell].by_lantern && sees_lantern(creature)));
}

Rgb Lighting::color(Cell cell) const {
    if (!is_lit(cell)) {
        return {};
    }
    // Light is scaled as a whole, so that it keeps its hue and more of it is always brighter.
    const Glow& sum = glow[cell];
    const int peak = std::max({sum.r, sum.g, sum.b}) + 150;
    const auto channel = [&](int value) { return static_cast<std::uint8_t>(std::max(1, value * 255 / peak)); };
    return {channel(sum.r), channel(sum.g), channel(sum.b)};
}

void cast_light(Ground ground, Bodies bodies, const Progress& progress,
                ecs::View<const Light, ecs::Maybe<const Lantern>> lights, ecs::View<const Lens> lenses,
                ecs::View<const Obstacle, const Position> obstacles, Lighting& lighting) {
    lighting.optics.survey(ground, obstacles);
    lighting.glow = lighting.optics.ambient();
    lighting.lamps.clear();
    lighting.veils.clear();
    lighting.reveals = false;
    std::vector<Optics::Source> darknesses;
    for (const auto [source, light, lantern] : lights) {
        if ((lantern != nullptr ? lantern->shutter == Shutter::closed : !light.lit) || !bodies.is_active(source)) {
            continue;
        }
        const ecs::Entity bearer = bodies.bearer(source);
        Shining shining{
            {bodies.where(source), light.radius, {}, light.rays}, light.color, light.fierce || light.rays};
        if (lantern != nullptr) {
            constexpr int widest = 64;
            const bool flared = lantern->shutter == Shutter::flared;
            shining.source.radius =
                std::min(widest, light.radius + bodies.stats(bearer).light + (flared ? lantern->flare_radius : 0));
            shining.fierce = shining.fierce || flared;
            for (const ecs::Entity socketed : bodies.tree.children(source)) {
                shine_through(shining, *lantern, lenses.get<const Lens>(socketed), shining.color == light.color,
                              lighting);
            }
        }
        if (light.devours) {
            darknesses.push_back(shining.source);
        } else if (shining.source.radius >= 0) {
            lighting.lamps.push_back(
                {source, bearer, shining.source.cell, shining.source.radius, light.lures && bearer == source});
            shine(shining, source == progress.lantern, ground, lighting);
        }
    }
    for (const Optics::Source& darkness : darknesses) {
        for (const auto [cell, percent] : lighting.optics.pool_of(darkness, ground)) {
            lighting.glow[cell] = lighting.glow[cell].fierce ? lighting.glow[cell] : Glow{};
        }
    }
}

void look(Bodies bodies, const Progress& progress, const Lighting& lighting, Sight& sight) {
    const Grid<std::uint8_t>& opaque = lighting.optics.opaque();
    const Cell eye = bodies.where(progress.hero);
    const Stats stats = bodies.stats(progress.hero);
    const int sense = stats.blind > 0 ? 1 : 1 + std::max(0, stats.night_sight);
    std::erase_if(sight.seen, [&](Cell cell) { return !sight.cells[cell].shown; });
    sight.cells.wipe();
    std::ranges::for_each(sight.seen, [&](Cell cell) { sight.cells[cell].was_shown = true; });
    sight.seen.clear();
    shadowcast(opaque, eye, opaque.size().x + opaque.size().y, [&](Cell cell) {
        Sight::Glimpse& glimpse = sight.cells[cell];
        glimpse.in_line = true;
        if ((lighting.is_lit(cell) && stats.blind <= 0) || within(eye, cell, sense)) {
            glimpse.seen = glimpse.shown = true;
            glimpse.light = lighting.color(cell);
            sight.seen.push_back(cell);
        }
    });
    if (stats.blind <= 0) {
        see_walls(opaque, eye, sight);
    }
}

} // namespace game::rules
