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

void zoom_by_wheel(ecs::Reader<WheelScrolled> wheel, const render::Camera& camera, Settings& settings) {
    for (const auto [notches] : wheel) {
        step_zoom(settings, camera.screen, notches);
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

} // namespace game::window
