#pragma once

// Resources, systems and functions that several scenes share. all_scenes.hpp lists the scenes and shows how they
// connect.

#include "game/content/unicode.hpp"
#include "game/window/run_state/run_switcher.hpp"
#include "game/window/scenes/all_scenes.hpp"
#include "game/window/stage/map_markers.hpp"
#include "game/window/ui/hud.hpp"
#include "game/window/ui/list_dialog.hpp"
#include "game/window/ui/tooltip.hpp"
#include "game/window/ui/transitions.hpp"

namespace game::window {

/// A resource that says why the player is choosing a target cell, and with which item. The purpose `throw_item`
/// with no item means that the inventory is open to choose the item to throw.
struct TargetingState {
    enum class TargetingPurpose { look, throw_item, use_item, attack };

    TargetingPurpose purpose = TargetingPurpose::look;
    KnownEntityId item = KnownEntityId::none;
    /// The cell where the cursor starts, if the mouse was pointing at one.
    std::optional<Cell> start{};
};

/// A resource with the text of the question dialog, and the action to take if the player answers yes.
struct QuestionDialog {
    /// The dialog only shows a message, and has an OK button instead of Yes and No.
    struct OkOnlyDialog {};
    struct AbandonRun {};

    std::string text;
    std::variant<OkOnlyDialog, AbandonRun, Command> on_yes{};
};

/// A resource with the replay viewer's position and speed. Positions are indexes of replay frames.
struct ReplayPlayback {
    std::ptrdiff_t shown_frame = 0;
    std::ptrdiff_t target_frame = 0;
    bool playing = true;
    int speed = 2;
    /// The elapsed playback time that does not yet add up to a whole replay frame, as a fraction of a frame.
    double partial_frame = 0;
};

/// A resource with the cell that the player has tapped once while in danger. A second tap on it goes there.
struct PreviewedCell {
    std::optional<Cell> cell;
};

/// Registers all scenes, and adds the resources that they share to the world.
void define_scenes(ecs::Scenes<SceneId>& scenes, ecs::World& world);

// Systems and conditions that scenes share.

/// Runs when a scene is entered or left. Clears the previous scene's dialog, cursor and tip, and requests a rebuild
/// of the widgets.
void reset_scene_ui(WidgetBuilder ui, MapCursor& cursor, HudTip& tip, SceneTransitions& transitions,
                    ecs::Writer<WidgetRebuildRequest> rebuild);
/// A resource with the saved states of the menus beneath the current one, so that each menu gets its focus back
/// when the menu above it closes.
struct SavedMenuStates {
    std::vector<MenuFocusState> menus;
};
void open_menu(MenuFocusState& menu, SavedMenuStates& menu_stack);
void close_menu(MenuFocusState& menu, SavedMenuStates& menu_stack);
bool needs_widget_rebuild(ecs::Reader<WidgetRebuildRequest> rebuilds);
/// Closes the current scene when the player presses the back key (Escape) or the right mouse button.
void close_on_back(ecs::Reader<ActionPressed> keys, ecs::Reader<RightClicked> right_clicks, SceneDirector& director,
                   ecs::Writer<UiSound> ui_sounds);
/// Closes the current scene when the player presses the key that opened it.
template <InputAction OpeningAction>
void close_on_key(ecs::Reader<ActionPressed> keys, SceneDirector& director) {
    if (was_pressed(keys, OpeningAction)) {
        director.pop();
    }
}
/// Closes the current scene when any menu button is chosen. This suits a page whose only button is Back.
void close_on_choice(ecs::Reader<MenuChoice> choices, SceneDirector& director);

/// Pans the map while the mouse drags it. A click on a creature's row or edge marker pans to that creature.
void pan_by_mouse(ecs::Reader<PointerDragged> drags, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                  ecs::View<const PointsAtCell> pointers, const Perception& perception,
                  const render::Camera& camera, CameraControl& camera_control);

void zoom_by_wheel(ecs::Reader<WheelScrolled> wheel, const render::Camera& camera, Settings& settings);

/// Replaces a resource with its default value. A scene runs this system on entry, for a resource that only that
/// scene uses.
template <class Resource>
void reset_resource(ecs::World& world) {
    world.add_resource(Resource{});
}

/// Creates a menu scene. The `Handlers` systems read `MenuChoice` events and other input, and the `Draw` system
/// rebuilds the widgets after a `WidgetRebuildRequest`.
template <auto Draw, auto... Handlers>
ecs::Scene menu_scene() {
    return {.enter = ecs::Dispatcher{}.add<reset_scene_ui, open_menu>(),
            .update = ecs::Dispatcher{}
                          .add<navigate_menu, open_clicked_tab, send_menu_choice, Handlers...>()
                          .template add<Draw>()
                          .only_if(needs_widget_rebuild),
            .exit = ecs::Dispatcher{}.add<reset_scene_ui, close_menu>()};
}

// Functions that the systems of several scenes call.

/// A system parameter that sends the player's commands. A risky command is not sent at once: the player is asked
/// first.
struct CommandSender {
    const content::Localizer& localizer;
    const Perception& perception;
    const Keymap& keymap;
    QuestionDialog& question;
    SceneDirector& director;
    ecs::Writer<Command> commands;

    static CommandSender gather(const content::Localizer& localizer, const Perception& perception,
                                const Keymap& keymap, QuestionDialog& question, SceneDirector& director,
                                ecs::Writer<Command> commands) {
        return {localizer, perception, keymap, question, director, commands};
    }

    /// Sends the command and returns true. If the command is dangerous, opens a confirmation dialog instead and
    /// returns false.
    bool send_or_confirm(const Command& command) const;
    /// Like `send_or_confirm`, but on a touch screen the player is always asked first. This suits a command that
    /// costs an item, and whose button is close to others. `question_key` is a line of text with a `{name}`.
    void send_unless_tapped(const Command& command, std::string_view question_key, const CarriedItem& item) const;
};

/// Returns the name of a carried item without the size of its stack.
std::string name_of_one(const content::Localizer& localizer, const CarriedItem& item);

/// Uses an item at once, or opens the targeting scene if the item must be aimed or thrown.
void use_or_aim_item(KnownEntityId item, assist::ItemUseMode use_mode, TargetingState& targeting,
                     const CommandSender& sender);

/// Starts a new run, or first opens the class selection if there is more than one player class, or any option.
void start_new_run(const RunSwitcher& runs, SceneDirector& director);

/// A resource with the text that the player has typed to search the codex.
struct CodexSearch {
    std::string text;
};

/// Opens the replay of the ended run with this id. Shows an error dialog if it cannot be opened.
void watch_ended_run(const std::string& id, const RunSwitcher& runs, QuestionDialog& question,
                     SceneDirector& director);

/// Resumes the saved run with the given id, or the most recently played run if the id is empty. Shows an error
/// dialog if the run cannot be resumed.
void resume_saved_run(const std::string& id, const RunSwitcher& runs, QuestionDialog& question,
                      SceneDirector& director);

/// Calls `task`. If the task throws `std::runtime_error`, the error message is shown in a dialog.
void try_or_show_error(QuestionDialog& question, SceneDirector& director, auto task) {
    try {
        task();
    } catch (const std::runtime_error& error) {
        question = {content::to_printable(error.what())};
        director.push(SceneId::question);
    }
}

} // namespace game::window
