// The map scene, which shows all explored parts of the level. The player can travel to a cell by clicking it, or by
// moving a cursor there and confirming.

#include "game/assist/landmarks.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// A tag for the widget that shows the level map.
struct MapWidget {};

/// A resource with the area that the map scene shows, and the position of its cursor.
struct MapViewState {
    CellRect visible_area;
    Cell cursor;
};

/// Returns the bounding rectangle of all explored cells, plus a margin of one cell.
CellRect known_area(const Perception& perception) {
    Cell first = perception.player.cell;
    Cell last = first;
    for (const Cell cell : perception.map.cells()) {
        if (perception.map[cell].terrain) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        }
    }
    return CellRect{first, last - first + Cell{1, 1}}.grown(1);
}

void init_map_view(const Perception& perception, MapViewState& map_view) {
    map_view = {known_area(perception), perception.player.cell};
}

/// True for plain, unlit ground that the rising dark covers. Walls and hazards keep their own colours.
bool is_engulfed(const Perception& perception, Cell cell, const Catalog& catalog) {
    const KnownCell& known = perception.map[cell];
    return catalog[known.terrain].is_safe_floor() && !known.lit() && perception.dark.covers(cell);
}

render::Color map_cell_color(const KnownCell& known_cell, const Catalog& catalog, const ThemeColors& colors) {
    const Terrain& terrain = catalog[known_cell.terrain];
    return terrain.chasm ? color_of(colors.panel)
           : terrain.solid && terrain.opaque && terrain.face
               ? color_of(colors.faint)
               : color_of(terrain.color).with_opacity(known_cell.in_view ? 0.6F : 0.36F);
}

void draw_level_map(const Perception& perception, const MapViewState& map_view, WidgetBuilder ui) {
    const Catalog& catalog = ui.localizer.catalog();
    const Vec2 cells = to_vec2(map_view.visible_area.size);
    const Vec2 available_size = ui.screen_size() - (ui.has_touch_layout() ? Vec2{30, 136} : Vec2{70, 190});
    const float cell_size = std::clamp(std::floor(std::min(available_size.x / cells.x, available_size.y / cells.y)),
                                       1.0F, 2.0F * tile_size);
    const ecs::Entity dialog = ui.create_dialog(format_location(ui.localizer, perception));
    const ecs::Entity map_widget =
        ui.add_box(dialog, {.min_size = cells * cell_size}, color_of(ui.colors.darkness));
    ui.commands.add(map_widget, MapWidget{});
    const auto box_for_cell = [&](Cell cell, float margin = 0) {
        const render::Rect rect = render::Rect{to_vec2(cell - map_view.visible_area.corner), {1, 1}}.grown(margin);
        const Vec2 cell_fraction{1 / cells.x, 1 / cells.y};
        return LayoutBox{.overlay_rect = render::Rect{rect.corner * cell_fraction, rect.size * cell_fraction}};
    };
    const auto add_marker = [&](Cell cell, Ref<SpriteArt> art, Rgb color) {
        if (art) {
            ui.add_image(map_widget, art, std::max(1.0F, std::floor(cell_size / tile_size)), box_for_cell(cell));
        } else {
            ui.add_box(map_widget, box_for_cell(cell), color_of(color));
        }
    };
    for (const bool is_marker_pass : {false, true}) {
        for (const Cell cell : perception.map.cells()) {
            if (const Ref<Terrain> known = perception.map[cell].terrain; known && !is_marker_pass) {
                ui.add_box(map_widget, box_for_cell(cell),
                           is_engulfed(perception, cell, catalog)
                               ? color_of(ui.colors.engulfed)
                               : map_cell_color(perception.map[cell], catalog, ui.colors));
            } else if (known && (catalog[known].stairs || catalog[known].worked_to ||
                                 (catalog[known].hazard && !catalog[known].chasm))) {
                add_marker(cell, catalog[known].sprite, catalog[known].color);
            }
        }
    }
    for (const KnownEntity& entity : perception.entities) {
        const Prototype& kind = catalog[entity.kind];
        add_marker(entity.cell, entity.shining && kind.lit_sprite ? kind.lit_sprite : kind.sprite, kind.color);
    }
    add_marker(perception.player.cell, catalog[perception.player.kind].sprite,
               catalog[perception.player.kind].color);
    ui.add_border(ui.add_box(map_widget, box_for_cell(map_view.cursor, 0.5F)), WidgetFrameStyle::focus);

    const std::vector<messages::EntityDescription> explanations =
        messages::build_description(ui.localizer, perception, map_view.cursor);
    ui.add_text(dialog, explanations.empty() ? "" : explanations.front().title, {.size = font_size::small});
    const ecs::Entity buttons = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 5});
    ui.add_key_button(buttons, InputAction::confirm, ui.localizer("chart_travel"));
    ui.add_key_button(buttons, InputAction::fight, ui.localizer("chart_next"));
    ui.add_key_button(buttons, InputAction::back, ui.localizer("menu_back"));
}

/// Returns the cell of the nearest landmark within two cells, or else the cell itself.
Cell nearest_landmark(Cell cell, const Catalog& catalog, const Perception& perception) {
    std::pair nearest{3, cell};
    for (const assist::Landmark& landmark : assist::find_landmarks(catalog, perception)) {
        nearest = distance(cell, landmark.cell) < nearest.first
                      ? std::pair{distance(cell, landmark.cell), landmark.cell}
                      : nearest;
    }
    return nearest.second;
}

void handle_map_input(ecs::Reader<ActionPressed> keys, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                      ecs::View<ecs::With<MapWidget>> map_widgets, const Perception& perception,
                      const Catalog& catalog, const Keymap& keymap, MapViewState& map_view,
                      CurrentAutoAction& auto_action, SceneDirector& director,
                      ecs::Writer<WidgetRebuildRequest> rebuild) {
    bool starts_travel = false;
    for (const auto [action, is_repeat] : keys) {
        const Cell next =
            action == InputAction::fight
                ? assist::next_landmark_cell(assist::find_landmarks(catalog, perception), map_view.cursor)
                : map_view.cursor + direction_of(action).value_or(Cell{});
        map_view.cursor = map_view.visible_area.grown(-1).contains(next) ? next : map_view.cursor;
        starts_travel = starts_travel || (action == InputAction::confirm && !is_repeat);
        rebuild.send({});
    }
    const bool clicked = clicks.skip();
    map_widgets.each([&](ecs::Entity map_widget) {
        if (const Vec2 relative_position = hit_test.relative_position_in(map_widget);
            clicked && hit_test.is_over(map_widget)) {
            map_view.cursor =
                map_view.visible_area.corner +
                Cell{static_cast<int>(relative_position.x * static_cast<float>(map_view.visible_area.size.x)),
                     static_cast<int>(relative_position.y * static_cast<float>(map_view.visible_area.size.y))};
            // A finger covers many cells, so a tap only moves the cursor, to a place of interest if one is near.
            starts_travel = keymap.active_device != InputDevice::touch;
            map_view.cursor =
                starts_travel ? map_view.cursor : nearest_landmark(map_view.cursor, catalog, perception);
            rebuild.send({});
        }
    });
    if (starts_travel) {
        auto_action.action.emplace(assist::AutoAction::AutoActionKind::travel, perception, map_view.cursor);
        director.pop();
    }
}

} // namespace

ecs::Scene map_scene() {
    ecs::Scene scene =
        menu_scene<draw_level_map, handle_map_input, close_on_key<InputAction::map>, close_on_back>();
    scene.enter.add<reset_resource<MapViewState>, init_map_view>();
    return scene;
}

} // namespace game::window
