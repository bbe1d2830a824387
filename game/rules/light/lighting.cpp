#include "game/rules/light/lighting.hpp"

#include "game/model/shadowcast.hpp"
#include "game/rules/light/gloom.hpp"

namespace game::rules {
namespace {

Rgb mix(Rgb a, Rgb b) {
    const auto mean = [](int x, int y) { return static_cast<std::uint8_t>((x + y) / 2); };
    return {mean(a.r, b.r), mean(a.g, b.g), mean(a.b, b.b)};
}

int brightness(Rgb color) {
    return color.r + color.g + color.b;
}

/// The shape and colour of a light, after the lantern's setting and lenses have been applied.
struct EffectiveLight {
    LightCache::LightShape shape;
    Rgb color;
    bool fierce;
};

void apply_lens(EffectiveLight& modified, const Lantern& lantern, const Lens& lens, bool first_tint,
                LevelLighting& lighting) {
    if (lens.color) {
        modified.color = first_tint ? *lens.color : mix(modified.color, *lens.color);
    }
    if (lens.beam) {
        modified.shape.facing = lantern.facing;
    }
    if (lens.unseen_by) {
        lighting.blind_to_lantern.push_back(lens.unseen_by.word);
    }
    modified.fierce = modified.fierce || lens.fierce;
    lighting.reveals = lighting.reveals || lens.reveals;
}

void add_light(const EffectiveLight& modified, bool is_lantern, const MapQuery& map, LevelLighting& lighting) {
    const bool rayed = modified.shape.rays || modified.shape.facing;
    for (const auto [cell, percent] : lighting.cache.cells_lit_by(modified.shape, map)) {
        CellLight& cell_light = lighting.cells[cell];
        cell_light.add(modified.color, percent);
        (is_lantern ? cell_light.by_lantern : cell_light.by_others) = true;
        cell_light.fierce = cell_light.fierce || modified.fierce;
        cell_light.rayed = cell_light.rayed || rayed;
    }
}

void add_focused_ray(const RunState& run, Rgb color, const ecs::Tree& tree, const ecs::View<const Lens>& lenses,
                     LevelLighting& lighting) {
    bool is_tinted = false;
    for (const ecs::Entity socketed : tree.children(run.lantern)) {
        if (const auto* lens = lenses.find<const Lens>(socketed); lens != nullptr && lens->color) {
            color = std::exchange(is_tinted, true) ? mix(color, *lens->color) : *lens->color;
        }
    }
    for (const Cell cell : run.ray) {
        if (lighting.cells.contains(cell) && lighting.cache.opaque()[cell] == 0) {
            CellLight& light = lighting.cells[cell];
            light.add(color, 100);
            light.by_lantern = light.rayed = light.fierce = true;
        }
    }
}

/// Sets the stage and the reach of the rising dark, and removes the light of glowing terrain where it has spread.
void spread_dark(const GameRules& rules, int meter, LevelLighting& lighting) {
    RisingDark& dark = lighting.dark;
    dark.stage = dark.sources.empty() ? 0 : dark_stage_at(rules, meter);
    dark.reach = dark_reach_at(rules, meter);
    if (dark.stage > 0) {
        for (const Cell cell : lighting.cells.cells()) {
            if (lighting.cells[cell].by_others && dark.covers(cell)) {
                lighting.cells[cell] = {};
            }
        }
    }
}

/// Makes walls visible. Each wall gets the brightest light of the visible floor cells next to it.
void reveal_walls(const Grid<std::uint8_t>& opaque, Cell player_cell, FieldOfView& fov) {
    // Loop by index, because the loop appends walls to the same vector.
    for (std::size_t n = 0, floor_count = fov.visible_cells.size(); n < floor_count; ++n) {
        const Cell floor = fov.visible_cells[n];
        const Rgb light = fov.cells[floor].light;
        if (opaque[floor] != 0 || light == Rgb{}) {
            continue;
        }
        for (const Cell direction : compass_directions) {
            const Cell wall = floor + direction;
            if (opaque.at(wall) != 0 && wall != player_cell &&
                brightness(light) > brightness(fov.cells[wall].light)) {
                fov.cells[wall].light = light;
                if (!std::exchange(fov.cells[wall].terrain_visible, true)) {
                    fov.visible_cells.push_back(wall);
                }
            }
        }
    }
}

} // namespace

bool LevelLighting::is_shining(ecs::Entity entity) const {
    return std::ranges::any_of(
        active_lights, [&](const ActiveLight& light) { return light.source == entity || light.bearer == entity; });
}

bool LevelLighting::sees_lantern(const Prototype& creature) const {
    return std::ranges::none_of(blind_to_lantern, [&](std::string_view tag) { return creature.is(tag); });
}

bool LevelLighting::is_lit_for(Cell cell, const Prototype& creature, Senses senses) const {
    return senses.sight && (cells[cell].by_others || (cells[cell].by_lantern && sees_lantern(creature)));
}

Rgb LevelLighting::color(Cell cell) const {
    if (!is_lit(cell)) {
        return {};
    }
    // Scale all three channels by the same factor, so that the hue is kept and more light is always brighter.
    const CellLight& sum = cells[cell];
    const int peak = std::max({sum.r, sum.g, sum.b}) + 150;
    const auto channel = [&](int value) { return static_cast<std::uint8_t>(std::max(1, value * 255 / peak)); };
    return {channel(sum.r), channel(sum.g), channel(sum.b)};
}

void cast_light(MapQuery map, CreatureQuery creatures, const RunState& run,
                ecs::View<const Light, ecs::Maybe<const Lantern>> lights, ecs::View<const Lens> lenses,
                ecs::View<const Obstacle, const Position> obstacles,
                ecs::View<const Position, ecs::With<DarkSource>> dark_sources, LevelLighting& lighting) {
    lighting.cache.update(map, obstacles);
    lighting.cells = lighting.cache.ambient();
    lighting.dark.sources.clear();
    for (const auto [source, position] : dark_sources) {
        lighting.dark.sources.push_back(position.cell);
    }
    spread_dark(map.rules(), run.gloom, lighting);
    lighting.active_lights.clear();
    lighting.blind_to_lantern.clear();
    lighting.reveals = false;
    std::vector<LightCache::LightShape> dark_areas;
    for (const auto [source, light, lantern] : lights) {
        if ((lantern != nullptr ? lantern->shutter == Shutter::closed : !light.lit) ||
            !creatures.is_active(source)) {
            continue;
        }
        const ecs::Entity bearer = creatures.bearer(source);
        EffectiveLight modified{
            {creatures.cell_of(source), light.radius, {}, light.rays}, light.color, light.fierce || light.rays};
        if (lantern != nullptr) {
            constexpr int max_radius = 64;
            const bool flared = lantern->shutter == Shutter::flared;
            modified.shape.radius = std::min(max_radius, light.radius + creatures.stat(bearer, &Stats::light) +
                                                             (flared ? lantern->flare_radius : 0));
            modified.fierce = modified.fierce || flared;
            for (const ecs::Entity socketed : creatures.tree.children(source)) {
                if (const auto* lens = lenses.find<const Lens>(socketed)) {
                    apply_lens(modified, *lantern, *lens, modified.color == light.color, lighting);
                }
            }
        }
        if (light.devours) {
            dark_areas.push_back(modified.shape);
        } else if (modified.shape.radius >= 0) {
            lighting.active_lights.push_back(
                {source, bearer, modified.shape.cell, modified.shape.radius, light.lures && bearer == source});
            add_light(modified, source == run.lantern, map, lighting);
        }
    }
    if (run.ray_move == run.moves && !run.ray.empty() && lights.find<const Light>(run.lantern) != nullptr) {
        add_focused_ray(run, lights.get<const Light>(run.lantern).color, creatures.tree, lenses, lighting);
    }
    for (const LightCache::LightShape& dark_area : dark_areas) {
        for (const auto [cell, percent] : lighting.cache.cells_lit_by(dark_area, map)) {
            lighting.cells[cell] = lighting.cells[cell].fierce ? lighting.cells[cell] : CellLight{};
        }
    }
}

void update_field_of_view(CreatureQuery creatures, const RunState& run, const LevelLighting& lighting,
                          FieldOfView& fov) {
    const Grid<std::uint8_t>& opaque = lighting.cache.opaque();
    const Cell player_cell = creatures.cell_of(run.player);
    const Stats stats = creatures.stats(run.player);
    const int sense_radius = stats.blind > 0 ? 1 : 1 + std::max(0, stats.night_sight);
    std::erase_if(fov.visible_cells, [&](Cell cell) { return !fov.cells[cell].contents_visible; });
    fov.cells.fill_with_zeros();
    std::ranges::for_each(fov.visible_cells, [&](Cell cell) { fov.cells[cell].contents_were_visible = true; });
    fov.visible_cells.clear();
    shadowcast(opaque, player_cell, opaque.size().x + opaque.size().y, [&](Cell cell) {
        FieldOfView::CellVisibility& visibility = fov.cells[cell];
        visibility.in_line_of_sight = true;
        if ((lighting.is_lit(cell) && stats.blind <= 0) || within_radius(player_cell, cell, sense_radius)) {
            visibility.terrain_visible = visibility.contents_visible = true;
            visibility.light = lighting.color(cell);
            fov.visible_cells.push_back(cell);
        }
    });
    if (stats.blind <= 0) {
        reveal_walls(opaque, player_cell, fov);
    }
}

} // namespace game::rules
