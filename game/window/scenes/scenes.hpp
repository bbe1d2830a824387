#pragma once

// What the scenes share. They are listed, with a map, in all_scenes.hpp.

#include "game/content/unicode.hpp"
#include "game/window/scenes/all_scenes.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/ui/curtains.hpp"
#include "game/window/ui/hud.hpp"
#include "game/window/ui/listing.hpp"

namespace game::window {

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

/// Where the viewer is in the replay, by the places of its frames.
struct Viewing {
    std::ptrdiff_t shown = 0;
    std::ptrdiff_t wanted = 0;
    bool playing = true;
    int speed = 2;
    /// The part of a frame that time has run past.
    double owed = 0;
};

/// Adds the scenes and their resources.
void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world);

// Systems and conditions that scenes share.

/// For entering and leaving: clears what the last scene drew, and asks the next to draw.
void turn_page(Widgets ui, Cursor& cursor, Tip& tip, Curtains& curtains, ecs::Writer<Redraw> redraw);
/// The menus beneath the one that is on, each with its focus where it was left.
struct Trail {
    std::vector<Menu> menus;
};
void open_menu(Menu& menu, Trail& trail);
void close_menu(Menu& menu, Trail& trail);
bool is_stale(ecs::Reader<Redraw> redraws);
/// Escape or the right button pops the scene.
void back_out(ecs::Reader<Pressed> keys, ecs::Reader<Dismissed> dismissals, Director& director,
              ecs::Writer<Signal> signals);
/// So does the key that opened it.
template <Action Opener>
void close_by(ecs::Reader<Pressed> keys, Director& director) {
    if (was_pressed(keys, Opener)) {
        director.pop();
    }
}
/// And so does any of its buttons, for a page that has only one.
void close_on_choice(ecs::Reader<Chosen> choices, Director& director);

void zoom_by_wheel(ecs::Reader<Wheeled> wheel, const render::Camera& camera, Settings& settings);

/// Gives the world a resource that one scene keeps to itself, new each time that the scene is entered.
template <class Resource>
void provide(ecs::World& world) {
    world.add_resource(Resource{});
}

/// A scene that is a menu: `Act` reads what is `Chosen`, and `Draw` builds it when it is stale.
template <auto Draw, auto... Act>
ecs::Scene menu_scene() {
    return {.enter = ecs::Dispatcher{}.add<turn_page, open_menu>(),
            .update = ecs::Dispatcher{}.add<navigate, choose, Act...>().template add<Draw>().only_if(is_stale),
            .exit = ecs::Dispatcher{}.add<turn_page, close_menu>()};
}

// Steps that more than one scene takes.

/// Sends the command and returns true, unless it might be regretted; then the player is asked first.
bool send_or_ask(const Command& command, const content::Words& words, const Perception& now, Question& question,
                 Director& director, const ecs::Writer<Command>& commands);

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

} // namespace game::window
