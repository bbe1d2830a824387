#include "game/window/scenes/scenes.hpp"

#include "game/window/stage/framing.hpp"

namespace game::window {

void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world) {
    world.add_resource(Aiming{});
    world.add_resource(Question{});
    world.add_resource(Trail{});
    world.add_resource(Viewing{});
    scenes.define(SceneId::title, title_scene());
    scenes.define(SceneId::play, play_scene());
    scenes.define(SceneId::pack, pack_scene());
    scenes.define(SceneId::aim, aim_scene());
    scenes.define(SceneId::boons, boons_scene());
    scenes.define(SceneId::question, question_scene());
    scenes.define(SceneId::pause, pause_scene());
    scenes.define(SceneId::help, help_scene());
    scenes.define(SceneId::end, end_scene());
    scenes.define(SceneId::inspector, inspector_scene());
    scenes.define(SceneId::seed, seed_scene());
    scenes.define(SceneId::runs, runs_scene());
    scenes.define(SceneId::history, history_scene());
    scenes.define(SceneId::mods, mods_scene());
    scenes.define(SceneId::console, console_scene());
    scenes.define(SceneId::viewer, viewer_scene());
    scenes.define(SceneId::seek, seek_scene());
    scenes.define(SceneId::classes, classes_scene());
    scenes.define(SceneId::chart, chart_scene());
    scenes.define(SceneId::log, log_scene());
    scenes.define(SceneId::codex, codex_scene());
    scenes.define(SceneId::more, more_scene());
    scenes.define(SceneId::options, options_scene());
    scenes.define(SceneId::keys, keys_scene());
    scenes.define(SceneId::binding, binding_scene());
    scenes.define(SceneId::ending, ending_scene());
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
    bool leaving = dismissals.skip();
    for (const auto [action, held] : keys) {
        leaving = leaving || (action == Action::back && !held);
    }
    if (leaving) {
        director.pop();
        signals.send(Signal::back);
    }
}

} // namespace game::window
