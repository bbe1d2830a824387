#include "game/window/scenes/scenes.hpp"

#include "game/window/stage/framing.hpp"

namespace game::window {

void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world) {
    world.add_resource(Aiming{});
    world.add_resource(Question{});
    world.add_resource(Trail{});
    world.add_resource(Viewing{});
    for (const auto& [id, make] : all_scenes) {
        scenes.define(id, make());
    }
}

void turn_page(Widgets ui, Cursor& cursor, Tip& tip, Curtains& curtains, ecs::Writer<Redraw> redraw) {
    ui.clear(Tier::dialog);
    cursor = {};
    tip = {};
    curtains.sunk = 1;
    redraw.send({});
}

void open_menu(Menu& menu, Trail& trail) {
    trail.menus.push_back(std::exchange(menu, {}));
}

void close_menu(Menu& menu, Trail& trail) {
    menu = trail.menus.back();
    trail.menus.pop_back();
}

bool is_stale(ecs::Reader<Redraw> redraws) {
    return redraws.skip();
}

void zoom_by_wheel(ecs::Reader<Wheeled> wheel, const render::Camera& camera, Settings& settings) {
    for (const auto [notches] : wheel) {
        step_zoom(settings, camera.screen, notches);
    }
}

void back_out(ecs::Reader<Pressed> keys, ecs::Reader<Dismissed> dismissals, Director& director,
              ecs::Writer<Signal> signals) {
    if (const bool dismissed = dismissals.skip(); was_pressed(keys, Action::back) || dismissed) {
        director.pop();
        signals.send(Signal::back);
    }
}

void close_on_choice(ecs::Reader<Chosen> choices, Director& director) {
    if (choices.skip()) {
        director.pop();
    }
}

} // namespace game::window
