#include "game/rules/light/lighting.hpp"

#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

Rgb mix(Rgb a, Rgb b) {
    const auto mean = [](int x, int y) { return static_cast<std::uint8_t>((x + y) / 2); };
    return {mean(a.r, b.r), mean(a.g, b.g), mean(a.b, b.b)};
}

int brightness(Rgb color) {
    return color.r + color.g + color.b;
}

/// A light, as its lantern and lenses have made it.
struct ModifiedLight {
    LightCache::LightShape source;
    Rgb color;
    bool fierce;
};

void apply_lens(ModifiedLight& modified, const Lantern& lantern, const Lens& lens, bool first_tint,
                Lighting& lighting) {
    if (lens.color) {
        modified.color = first_tint ? *lens.color : mix(modified.color, *lens.color);
    }
    if (lens.beam) {
        modified.source.facing = lantern.facing;
    }
    if (lens.unseen_by) {
        lighting.blind_to_lantern.push_back(lens.unseen_by.word);
    }
    modified.fierce = modified.fierce || lens.fierce;
    lighting.reveals = lighting.reveals || lens.reveals;
}

void add_light(const ModifiedLight& modified, bool is_lantern, const MapQuery& map, Lighting& lighting) {
    const bool rayed = modified.source.rays || modified.source.facing;
    for (const auto [cell, percent] : lighting.cache.cells_lit_by(modified.source, map)) {
        CellLight& glow = lighting.cells[cell];
        glow.add(modified.color, percent);
        (is_lantern ? glow.by_lantern : glow.by_others) = true;
        glow.fierce = glow.fierce || modified.fierce;
        glow.rayed = glow.rayed || rayed;
    }
}

/// Each wall takes the brightest light of the floors beside it that are seen.
void reveal_walls(const Grid<std::uint8_t>& opaque, Cell eye, FieldOfView& sight) {
    // By number, since the walls are added to the same list.
    for (std::size_t n = 0, floors = sight.seen.size(); n < floors; ++n) {
        const Cell floor = sight.seen[n];
        const Rgb light = sight.cells[floor].light;
        if (opaque[floor] != 0 || light == Rgb{}) {
            continue;
        }
        for (const Cell direction : compass_directions) {
            const Cell wall = floor + direction;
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
    return std::ranges::any_of(
        active_lights, [&](const ActiveLight& lamp) { return lamp.source == entity || lamp.bearer == entity; });
}

bool Lighting::sees_lantern(const Prototype& creature) const {
    return std::ranges::none_of(blind_to_lantern, [&](std::string_view tag) { return creature.is(tag); });
}

bool Lighting::is_lit_for(Cell cell, const Prototype& creature, Senses senses) const {
    return senses.sight && (cells[cell].by_others || (cells[cell].by_lantern && sees_lantern(creature)));
}

Rgb Lighting::color(Cell cell) const {
    if (!is_lit(cell)) {
        return {};
    }
    // Light is scaled as a whole, so that it keeps its hue and more of it is always brighter.
    const CellLight& sum = cells[cell];
    const int peak = std::max({sum.r, sum.g, sum.b}) + 150;
    const auto channel = [&](int value) { return static_cast<std::uint8_t>(std::max(1, value * 255 / peak)); };
    return {channel(sum.r), channel(sum.g), channel(sum.b)};
}

void cast_light(MapQuery map, CreatureQuery creatures, const RunState& run,
                ecs::View<const Light, ecs::Maybe<const Lantern>> lights, ecs::View<const Lens> lenses,
                ecs::View<const Obstacle, const Position> obstacles, Lighting& lighting) {
    lighting.cache.update(map, obstacles);
    lighting.cells = lighting.cache.ambient();
    lighting.active_lights.clear();
    lighting.blind_to_lantern.clear();
    lighting.reveals = false;
    std::vector<LightCache::LightShape> darknesses;
    for (const auto [source, light, lantern] : lights) {
        if ((lantern != nullptr ? lantern->shutter == Shutter::closed : !light.lit) ||
            !creatures.is_active(source)) {
            continue;
        }
        const ecs::Entity bearer = creatures.bearer(source);
        ModifiedLight modified{
            {creatures.cell_of(source), light.radius, {}, light.rays}, light.color, light.fierce || light.rays};
        if (lantern != nullptr) {
            constexpr int max_radius = 64;
            const bool flared = lantern->shutter == Shutter::flared;
            modified.source.radius = std::min(max_radius, light.radius + creatures.stats(bearer).light +
                                                              (flared ? lantern->flare_radius : 0));
            modified.fierce = modified.fierce || flared;
            for (const ecs::Entity socketed : creatures.tree.children(source)) {
                apply_lens(modified, *lantern, lenses.get<const Lens>(socketed), modified.color == light.color,
                           lighting);
            }
        }
        if (light.devours) {
            darknesses.push_back(modified.source);
        } else if (modified.source.radius >= 0) {
            lighting.active_lights.push_back(
                {source, bearer, modified.source.cell, modified.source.radius, light.lures && bearer == source});
            add_light(modified, source == run.lantern, map, lighting);
        }
    }
    for (const LightCache::LightShape& darkness : darknesses) {
        for (const auto [cell, percent] : lighting.cache.cells_lit_by(darkness, map)) {
            lighting.cells[cell] = lighting.cells[cell].fierce ? lighting.cells[cell] : CellLight{};
        }
    }
}

void update_field_of_view(CreatureQuery creatures, const RunState& run, const Lighting& lighting,
                          FieldOfView& sight) {
    const Grid<std::uint8_t>& opaque = lighting.cache.opaque();
    const Cell eye = creatures.cell_of(run.player);
    const Stats stats = creatures.stats(run.player);
    const int sense = stats.blind > 0 ? 1 : 1 + std::max(0, stats.night_sight);
    std::erase_if(sight.seen, [&](Cell cell) { return !sight.cells[cell].shown; });
    sight.cells.fill_with_zeros();
    std::ranges::for_each(sight.seen, [&](Cell cell) { sight.cells[cell].was_shown = true; });
    sight.seen.clear();
    shadowcast(opaque, eye, opaque.size().x + opaque.size().y, [&](Cell cell) {
        FieldOfView::CellVisibility& view = sight.cells[cell];
        view.in_line = true;
        if ((lighting.is_lit(cell) && stats.blind <= 0) || within_radius(eye, cell, sense)) {
            view.seen = view.shown = true;
            view.light = lighting.color(cell);
            sight.seen.push_back(cell);
        }
    });
    if (stats.blind <= 0) {
        reveal_walls(opaque, eye, sight);
    }
}

} // namespace game::rules
