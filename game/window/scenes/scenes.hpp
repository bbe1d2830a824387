#pragma once

// Each screen is a scene: dispatchers for entering, updating and leaving it. The stage and the HUD
// go on beneath all of them.
//
//     title ◀──▶ play ──▶ end          swapped
//       │         ├─ pack ─ aim        pushed, and popped
//       │         ├─ boons, question
//       └─ help ──┴─ pause

#include "ecs/scenes.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/ui/menus.hpp"

namespace game::window {

enum class SceneId { title, play, pack, aim, boons, question, pause, help, end, inspector };
using Director = ecs::Director<SceneId>;

/// What the pack was opened for, and what is being aimed: nothing, when only looking.
struct Aiming {
    bool pack_is_for_throwing = false;
    ThingId missile = ThingId::none;
};

/// What the question scene asks, and does if the answer is yes. With no command, it ends the run.
struct Question {
    std::string text;
    std::optional<Command> command;
};

ecs::Scene title_scene();
ecs::Scene play_scene();
ecs::Scene pack_scene();
ecs::Scene aim_scene();
ecs::Scene boons_scene();
ecs::Scene question_scene();
ecs::Scene pause_scene();
ecs::Scene help_scene();
ecs::Scene end_scene();
ecs::Scene inspector_scene();

/// Adds the scenes and their resources.
void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world);

// Systems and conditions that scenes share.

/// For entering and leaving: clears what the last scene drew, and asks the next to draw.
void turn_page(Widgets ui, Menu& menu, Cursor& cursor, ecs::Writer<Redraw> redraw);
bool is_stale(ecs::Reader<Redraw> redraws);
/// Escape or the right button pops the scene.
void back_out(ecs::Reader<Pressed> keys, ecs::Reader<Dismissed> dismissals, Director& director);

/// A scene that is a menu: `Act` reads what is `Chosen`, and `Draw` builds it when it is stale.
template <auto Draw, auto... Act>
ecs::Scene menu_scene() {
    return {.enter = ecs::Dispatcher{}.add<turn_page>(),
            .update = ecs::Dispatcher{}.add<navigate, Act...>().template add<Draw>().only_if(is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page>()};
}

} // namespace game::window
