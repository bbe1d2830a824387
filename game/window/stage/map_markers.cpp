#include "game/window/stage/map_markers.hpp"

namespace game::window {
namespace {

/// The draw order for markers that are below all entity sprites but above the light map.
constexpr render::Order below_sprites{render::Layer::actors, -1};
constexpr render::Order above_sprites{render::Layer::effects};

auto marker_components(const SpriteAtlas& sprite_atlas, std::string_view name, Cell cell, render::Color color,
                       render::Order order) {
    return std::tuple{render::Position{cell_bottom_center(cell)},
                      standing_sprite(sprite_atlas, sprite_atlas.find_sprite(name), color), order};
}

} // namespace

void sync_danger_markers(const Perception& perception, const Catalog& catalog, const ThemeColors& colors,
                         const SpriteAtlas& sprite_atlas, ecs::View<ecs::With<DangerMarker>> old_markers,
                         ecs::Commands commands) {
    old_markers.each([&](ecs::Entity entity) { commands.destroy(entity); });
    for (const Cell cell : perception.threatened) {
        const render::Sprite highlight_tile =
            solid_color_tile(sprite_atlas, color_of(colors.health).with_opacity(0.55F));
        commands.create(DangerMarker{}, render::Position{cell_bottom_center(cell)}, highlight_tile,
                        render::Order{below_sprites.layer, below_sprites.depth - 1});
        commands.create(DangerMarker{},
                        marker_components(sprite_atlas, "mark_danger", cell, color_of(colors.bad), below_sprites));
        // A creature or an item hides the marker in its cell, so the cell's border is drawn again on top. The
        // player's own cell gets a bolder one.
        const std::string_view border =
            cell == perception.player.cell ? "mark_danger_underfoot" : "mark_danger_border";
        commands.create(DangerMarker{},
                        marker_components(sprite_atlas, border, cell, color_of(colors.bad), above_sprites));
    }
    for (const Cell cell : perception.map.cells()) {
        if (const KnownCell& known = perception.map[cell];
            known.terrain && catalog[known.terrain].stairs && !known.lit()) {
            commands.create(DangerMarker{}, marker_components(sprite_atlas, "mark_stairs", cell,
                                                              color_of(colors.accent), below_sprites));
        }
    }
    for (const KnownEntity& entity : perception.entities) {
        if (catalog[entity.kind].is_trap()) {
            commands.create(DangerMarker{}, marker_components(sprite_atlas, "mark_trap", entity.cell,
                                                              color_of(colors.bad), above_sprites));
        }
    }
    for (const Cell cell : perception.heard) {
        commands.create(DangerMarker{},
                        marker_components(sprite_atlas, "mark_heard", cell, color_of(colors.faint), above_sprites));
    }
}

void sync_cursor_markers(const MapCursor& cursor, ecs::Local<MapCursor> shown, const ThemeColors& colors,
                         const SpriteAtlas& sprite_atlas, ecs::View<ecs::With<CursorMarker>> old_markers,
                         ecs::Commands commands) {
    if (cursor == *shown) {
        return;
    }
    *shown = cursor;
    old_markers.each([&](ecs::Entity entity) { commands.destroy(entity); });
    const render::Color color = color_of(colors.accent);
    for (const Cell cell : cursor.preview.light) {
        commands.create(CursorMarker{}, render::Position{cell_bottom_center(cell)},
                        solid_color_tile(sprite_atlas, color.with_opacity(0.16F)), below_sprites);
    }
    for (const Cell cell : cursor.preview.path) {
        commands.create(CursorMarker{}, marker_components(sprite_atlas, "mark_path", cell, color.with_opacity(0.7F),
                                                          below_sprites));
    }
    for (const Cell cell : cursor.preview.area) {
        commands.create(CursorMarker{}, marker_components(sprite_atlas, "mark_area", cell, color.with_opacity(0.8F),
                                                          below_sprites));
    }
    if (cursor.cell) {
        commands.create(CursorMarker{},
                        marker_components(sprite_atlas, "mark_cursor", *cursor.cell, color, above_sprites));
    }
}

} // namespace game::window
