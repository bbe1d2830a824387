#include "game/window/scenes/scenes.hpp"

namespace game::window {

void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world) {
    world.add_resource(Aiming{});
    world.add_resource(Question{});
    world.add_resource(RunList{});
    world.add_resource(Latest{});
    world.add_resource(ModList{});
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
}

void turn_page(Widgets ui, Menu& menu, Cursor& cursor, ecs::Writer<Redraw> redraw) {
    ui.clear(Tier::dialog);
    ui.clear(Tier::hint);
    menu = {};
    cursor = {};
    redraw.send({});
}

bool is_stale(ecs::Reader<Redraw> redraws) {
    return redraws.skip();
}

void back_out(ecs::Reader<Pressed> keys, ecs::Reader<Dismissed> dismissals, Director& director) {
    bool leaving = dismissals.skip();
    for (const auto [action, held] : keys) {
        leaving = leaving || (action == Action::back && !held);
    }
    if (leaving) {
        director.pop();
    }
}

} // namespace game::window
