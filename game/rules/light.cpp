#include "game/rules/light.hpp"

#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

struct Beam {
    int radius;
    Rgb color;
    std::optional<Cell> facing{};
    bool is_lantern = false;

    /// Within about 25 degrees of the facing.
    [[nodiscard]] bool covers(Cell way) const {
        if (!facing) {
            return true;
        }
        const int along = way.x * facing->x + way.y * facing->y;
        return along > 0 && 2 * magnitude(way.x * facing->y - way.y * facing->x) <= along;
    }
};

void shine(Lighting& lighting, Cell origin, const Beam& beam) {
    const auto number = static_cast<std::uint16_t>(lighting.lamps.size());
    shadowcast(lighting.opaque, origin, beam.radius, [&](Cell cell, bool in_line) {
        Lighting::Glow& glow = lighting.glow[cell];
        const bool blocked = lighting.opaque[cell] != 0 && cell != origin;
        if (!in_line || blocked || glow.lamp == number || !within(origin, cell, beam.radius) ||
            !beam.covers(cell - origin)) {
            return;
        }
        const int out = 100 * distance_squared(origin, cell) / (beam.radius * (beam.radius + 1) + 1);
        const int percent = 100 - out * 3 / 2 + out * out * 7 / 1000;
        glow.r += beam.color.r * percent / 100;
        glow.g += beam.color.g * percent / 100;
        glow.b += beam.color.b * percent / 100;
        glow.lamp = number;
        (beam.is_lantern ? glow.by_lantern : glow.by_others) = true;
    });
}

Rgb halfway(Rgb a, Rgb b) {
    const auto mean = [](int x, int y) { return static_cast<std::uint8_t>((x + y) / 2); };
    return {mean(a.r, b.r), mean(a.g, b.g), mean(a.b, b.b)};
}

int brightness(Rgb color) {
    return color.r + color.g + color.b;
}

} // namespace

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
    lighting.lamps.clear();
    lighting.veils.clear();
    lighting.glow.fill({});
    for (const Cell cell : lighting.opaque.cells()) {
        lighting.opaque[cell] = ground.catalog[ground.level.terrain[cell]].opaque ? 1 : 0;
    }
    for (const auto [entity, obstacle, position] : obstacles) {
        lighting.opaque[position.cell] |= obstacle.light ? 1 : 0;
    }

    for (const auto [source, light, lantern] : lights) {
        if (!bodies.is_active(source) || (lantern != nullptr ? lantern->shutter == Shutter::closed : !light.lit)) {
            continue;
        }
        const ecs::Entity bearer = bodies.bearer(source);
        Beam beam{light.radius, light.color, {}, source == progress.lantern};
        if (lantern != nullptr) {
            constexpr int widest = 64;
            beam.radius = std::min(widest, beam.radius + bodies.stats(bearer).light +
                                               (lantern->shutter == Shutter::flared ? lantern->flare_radius : 0));
            bool tinted = false;
            for (const ecs::Entity socketed : bodies.tree.children(source)) {
                const Lens& lens = lenses.get<const Lens>(socketed);
                beam.color = !lens.color                   ? beam.color
                             : std::exchange(tinted, true) ? halfway(beam.color, *lens.color)
                                                           : *lens.color;
                beam.facing = lens.beam ? lantern->facing : beam.facing;
                if (lens.unseen_by) {
                    lighting.veils.push_back(lens.unseen_by.word);
                }
            }
        }
        if (beam.radius >= 0) {
            lighting.lamps.push_back(
                {source, bearer, bodies.where(source), beam.radius, light.lures && bearer == source});
            shine(lighting, bodies.where(source), beam);
        }
    }
}

void look(Bodies bodies, const Progress& progress, const Lighting& lighting, Sight& sight) {
    const Cell eye = bodies.where(progress.hero);
    const int sense = 1 + std::max(0, bodies.stats(progress.hero).night_sight);
    for (const Cell cell : sight.cells.cells()) {
        sight.cells[cell] = {.was_shown = sight.cells[cell].shown, .light = {}};
    }

    std::vector<Cell> lit_floor;
    shadowcast(lighting.opaque, eye, sight.cells.size().x + sight.cells.size().y, [&](Cell cell, bool in_line) {
        Sight::Glimpse& glimpse = sight.cells[cell];
        glimpse.in_line = glimpse.in_line || in_line;
        if (in_line && (lighting.is_lit(cell) || within(eye, cell, sense))) {
            glimpse.seen = glimpse.shown = true;
            glimpse.light = lighting.color(cell);
            if (lighting.is_lit(cell) && lighting.opaque[cell] == 0) {
                lit_floor.push_back(cell);
            }
        }
    });
    for (const Cell floor : lit_floor) {
        const Rgb light = sight.cells[floor].light;
        for (const Cell way : compass) {
            const Cell wall = floor + way;
            if (lighting.opaque.at(wall) != 0 && wall != eye &&
                brightness(light) > brightness(sight.cells[wall].light)) {
                sight.cells[wall].seen = true;
                sight.cells[wall].light = light;
            }
        }
    }
}

} // namespace game::rules
