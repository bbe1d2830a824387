#pragma once

// Each screen is a scene: dispatchers for entering, updating and leaving it. The stage and the HUD
// go on beneath all of them.
//
//     viewer ◀──▶ title ◀─────────▶ play ──▶ end        swapped
//       │           ├─ classes, seed  ├─ pack ─ aim      pushed, and popped
//     seek          ├─ history, mods  ├─ boons, question, console
//                   ├─ runs           ├─ chart, log
//                   └─ help, codex ───┴─ pause

#include "ecs/scenes.hpp"
#include "game/content/unicode.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/ui/menus.hpp"

namespace game::window {

enum class SceneId {
    title,
    play,
    pack,
    aim,
    boons,
    question,
    pause,
    help,
    end,
    inspector,
    seed,
    runs,
    history,
    mods,
    console,
    viewer,
    seek,
    classes,
    chart,
    log,
    codex
};
using Director = ecs::Director<SceneId>;

/// What is being aimed, and with what. The pack is opened for `hurl` when there is no item yet.
struct Aiming {
    enum class Purpose { look, hurl, use, strike };

    Purpose purpose = Purpose::look;
    ThingId item = ThingId::none;
};

/// What the question scene asks, and does if the answer is yes.
struct Question {
    /// It is only news, and has no answer.
    struct Nothing {};
    struct Abandon {};

    std::string text;
    std::variant<Nothing, Abandon, Command> deed{};
};

/// What the scenes that are lists found when they were entered.
struct RunList {
    std::vector<Entry> entries;
};

/// The run that the title offers to continue.
struct Latest {
    std::optional<Entry> run;
};

struct ModList {
    struct Entry {
        /// The id or path by which it is asked for.
        std::string name;
        content::Manifest manifest;
        /// What is wrong with it when it is loaded by itself, once that has been tried.
        std::optional<std::vector<content::Problem>> alone{};
    };

    std::vector<Entry> entries;
};

/// Where the viewer is in the replay, by the places of its frames.
struct Viewing {
    std::ptrdiff_t shown = 0;
    std::ptrdiff_t wanted = 0;
    bool playing = true;
    int speed = 2;
    /// The part of a frame that time has run past.
    double owed = 0;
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
ecs::Scene seed_scene();
ecs::Scene runs_scene();
ecs::Scene history_scene();
ecs::Scene mods_scene();
ecs::Scene console_scene();
ecs::Scene viewer_scene();
ecs::Scene seek_scene();
ecs::Scene classes_scene();
ecs::Scene chart_scene();
ecs::Scene log_scene();
ecs::Scene codex_scene();

/// Adds the scenes and their resources.
void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world);

// Systems and conditions that scenes share.

/// For entering and leaving: clears what the last scene drew, and asks the next to draw.
void turn_page(Widgets ui, Menu& menu, Cursor& cursor, ecs::Writer<Redraw> redraw);
bool is_stale(ecs::Reader<Redraw> redraws);
/// Escape or the right button pops the scene.
void back_out(ecs::Reader<Pressed> keys, ecs::Reader<Dismissed> dismissals, Director& director);

/// So does the key that opened it.
template <Action Opener>
void close_by(ecs::Reader<Pressed> keys, Director& director) {
    for (const auto [action, held] : keys) {
        if (action == Opener && !held) {
            director.pop();
        }
    }
}

/// Uses the item, or goes on to aim it.
void wield(ThingId item, assist::Handling handling, Aiming& aiming, Director& director,
           const ecs::Writer<Command>& commands);

/// Asks for a class first, if there is a choice.
void begin_run(Session& session, Director& director);

/// Takes up a saved run, or with no id the last one; or says why it cannot be.
void resume(const std::string& id, Session& session, Question& question, Director& director);

/// Does the task; if that throws, the sentence is shown.
void or_say_why(Question& question, Director& director, auto task) {
    try {
        task();
    } catch (const std::runtime_error& error) {
        question = {content::printable(error.what())};
        director.push(SceneId::question);
    }
}

/// A scene that is a menu: `Act` reads what is `Chosen`, and `Draw` builds it when it is stale.
template <auto Draw, auto... Act>
ecs::Scene menu_scene() {
    return {.enter = ecs::Dispatcher{}.add<turn_page>(),
            .update = ecs::Dispatcher{}.add<navigate, Act...>().template add<Draw>().only_if(is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page>()};
}

} // namespace game::window
