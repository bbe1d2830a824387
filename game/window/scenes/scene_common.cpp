#include "game/window/scenes/scene_common.hpp"

#include "game/window/scenes/inspector_scene.hpp"
#include "game/window/stage/camera_control.hpp"

namespace game::window {

void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world) {
    world.add_resource(TargetingState{});
    world.add_resource(QuestionDialog{});
    world.add_resource(SavedMenuStates{});
    world.add_resource(ReplayPlayback{});
    world.add_resource(InspectedCell{});
    world.add_resource(CodexSearch{});
    world.add_resource(PreviewedCell{});
    for (const auto& [id, make] : all_scenes) {
        scenes.define(id, make());
    }
}

void reset_scene_ui(WidgetBuilder ui, MapCursor& cursor, HudTip& tip, SceneTransitions& transitions,
                    ecs::Writer<WidgetRebuildRequest> rebuild) {
    ui.clear_layer(UiLayer::dialog);
    cursor = {};
    tip = {};
    transitions.dialog_slide = 1;
    transitions.seconds_in_scene = 0;
    rebuild.send({});
}

void open_menu(MenuFocusState& menu, SavedMenuStates& menu_stack) {
    menu_stack.menus.push_back(std::exchange(menu, {}));
}

void close_menu(MenuFocusState& menu, SavedMenuStates& menu_stack) {
    menu = menu_stack.menus.back();
    menu_stack.menus.pop_back();
}

bool needs_widget_rebuild(ecs::Reader<WidgetRebuildRequest> rebuilds) {
    return rebuilds.skip();
}

void pan_by_mouse(ecs::Reader<PointerDragged> drags, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                  ecs::View<const PointsAtCell> pointers, const Perception& perception,
                  const render::Camera& camera, CameraControl& camera_control) {
    const auto pan_to = [&](render::Vec2 point) {
        const render::Vec2 map_size = to_vec2(perception.map.size()) * tile_size;
        const render::Vec2 shift =
            render::Vec2{std::clamp(point.x, 0.0F, map_size.x), std::clamp(point.y, 0.0F, map_size.y)} -
            camera_control.goal(perception, camera);
        camera_control.pan = camera_control.pan + shift;
        return shift;
    };
    for (const auto [by, start] : drags) {
        // The map follows the mouse at once, with no easing.
        camera_control.unshaken_center =
            camera_control.unshaken_center +
            pan_to(camera_control.goal(perception, camera) - by * (1.0F / static_cast<float>(camera.zoom)));
    }
    const bool clicked = clicks.skip();
    for (const auto [widget, pointer] : pointers) {
        if (clicked && hit_test.is_over(widget)) {
            pan_to(cell_center(pointer.cell));
        }
    }
}

void zoom_by_wheel(ecs::Reader<WheelScrolled> wheel, const render::Camera& camera, Settings& settings) {
    for (const auto [notches] : wheel) {
        step_zoom(settings, camera, notches);
    }
}

void close_on_back(ecs::Reader<ActionPressed> keys, ecs::Reader<RightClicked> right_clicks, SceneDirector& director,
                   ecs::Writer<UiSound> ui_sounds) {
    if (const bool right_clicked = right_clicks.skip(); was_pressed(keys, InputAction::back) || right_clicked) {
        director.pop();
        ui_sounds.send(UiSound::back);
    }
}

void close_on_choice(ecs::Reader<MenuChoice> choices, SceneDirector& director) {
    if (choices.skip()) {
        director.pop();
    }
}

std::string name_of_one(const content::Localizer& localizer, const CarriedItem& item) {
    EntityInstance one = item.instance();
    one.count = 1;
    return localizer.entity_name(one);
}

} // namespace game::window
