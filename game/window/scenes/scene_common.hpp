#pragma once

// What the scenes share. They are listed, with a map, in all_scenes.hpp.

#include "game/content/unicode.hpp"
#include "game/window/run_state/run_switcher.hpp"
#include "game/window/scenes/all_scenes.hpp"
#include "game/window/stage/map_markers.hpp"
#include "game/window/ui/hud.hpp"
#include "game/window/ui/list_dialog.hpp"
#include "game/window/ui/transitions.hpp"

namespace game::window {

/// What is being aimed, and with what. The pack is opened for `hurl` when there is no item yet.
struct TargetingState {
    enum class TargetingPurpose { look, throw_item, use_item, attack };

    TargetingPurpose purpose = TargetingPurpose::look;
    KnownId item = KnownId::none;
};

/// What the question scene asks, and does if the answer is yes.
struct QuestionDialog {
    /// It is only news, and has no answer.
    struct MessageOnly {};
    struct AbandonRun {};

    std::string text;
    std::variant<MessageOnly, AbandonRun, Command> on_yes{};
};

/// Where the viewer is in the replay, by the places of its frames.
struct ReplayPlayback {
    std::ptrdiff_t shown_frame = 0;
    std::ptrdiff_t target_frame = 0;
    bool playing = true;
    int speed = 2;
    /// The part of a frame that time has run past.
    double partial_frame = 0;
};

/// Adds the scenes and their resources.
void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world);

// Systems and conditions that scenes share.

/// For entering and leaving: clears what the last scene drew, and asks the next to draw.
void reset_scene_ui(WidgetBuilder ui, MapCursor& cursor, HudTip& tip, Transitions& transitions,
                    ecs::Writer<RedrawRequest> redraw);
/// The menus beneath the one that is on, each with its focus where it was left.
struct MenuStack {
    std::vector<MenuState> menus;
};
void open_menu(MenuState& menu, MenuStack& menu_stack);
void close_menu(MenuState& menu, MenuStack& menu_stack);
bool needs_redraw(ecs::Reader<RedrawRequest> redraws);
/// Escape or the right button pops the scene.
void close_on_back(ecs::Reader<ActionPressed> keys, ecs::Reader<RightClicked> right_clicks, SceneDirector& director,
                   ecs::Writer<UiSound> ui_sounds);
/// So does the key that opened it.
template <InputAction OpeningAction>
void close_on_key(ecs::Reader<ActionPressed> keys, SceneDirector& director) {
    if (was_pressed(keys, OpeningAction)) {
        director.pop();
    }
}
/// And so does any of its buttons, for a page that has only one.
void close_on_choice(ecs::Reader<MenuChoice> choices, SceneDirector& director);

void zoom_by_wheel(ecs::Reader<WheelScrolled> wheel, const render::Camera& camera, Settings& settings);

/// Gives the world a resource that one scene keeps to itself, new each time that the scene is entered.
template <class Resource>
void reset_resource(ecs::World& world) {
    world.add_resource(Resource{});
}

/// A scene that is a menu: `Act` reads what is `Chosen`, and `Draw` builds it when it is stale.
template <auto Draw, auto... Handlers>
ecs::Scene menu_scene() {
    return {.enter = ecs::Dispatcher{}.add<reset_scene_ui, open_menu>(),
            .update =
                ecs::Dispatcher{}.add<navigate_menu, send_menu_choice, Handlers...>().template add<Draw>().only_if(
                    needs_redraw),
            .exit = ecs::Dispatcher{}.add<reset_scene_ui, close_menu>()};
}

// Steps that more than one scene takes.

/// Sends the command and returns true, unless it might be regretted; then the player is asked first.
bool send_or_confirm(const Command& command, const content::Localizer& localizer, const Perception& perception,
                     QuestionDialog& question, SceneDirector& director, const ecs::Writer<Command>& commands);

/// Uses the item, or goes on to aim it.
void use_or_aim_item(KnownId item, assist::ItemUseMode handling, TargetingState& targeting, SceneDirector& director,
                     const ecs::Writer<Command>& commands);

/// Asks for a class first, if there is a choice.
void start_new_run(const RunSwitcher& runs, SceneDirector& director);

/// Takes up a saved run, or with no id the last one; or says why it cannot be.
void resume_saved_run(const std::string& id, const RunSwitcher& runs, QuestionDialog& question,
                      SceneDirector& director);

/// Does the task; if that throws, the sentence is shown.
void try_or_show_error(QuestionDialog& question, SceneDirector& director, auto task) {
    try {
        task();
    } catch (const std::runtime_error& error) {
        question = {content::to_printable(error.what())};
        director.push(SceneId::question);
    }
}

} // namespace game::window
