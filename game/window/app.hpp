#pragma once

#include "game/window/input/input_translator.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/window.hpp"
#include "render/painter.hpp"

namespace game::window {

/// The windowed game: the stage world, its scenes and its painter. `App` has no main loop and no clock, so a real
/// window, a screenshot and a test can all drive it in the same way.
class App {
public:
    /// The screen must outlive the `App`.
    App(const render::Screen& screen, LaunchOptions launch);

    /// Handles one SDL event. Each key press or click is fully processed before the next, so no input goes to the
    /// wrong scene. `typed` is the text that the key press produced, if any.
    void handle_event(const SDL_Event& event, std::string_view typed = {});
    /// Handles input that did not come through SDL.
    void dispatch_input(const std::optional<InputEvent>& input);
    void cancel_gestures() { world_.resource<TouchGestures>().cancel(); }
    void advance(double seconds);
    /// Advances time until movement and fading animations have finished, for at most four seconds of animation
    /// time.
    void advance_until_idle();
    void paint();
    [[nodiscard]] bool is_running() const { return scenes_.running(); }
    /// Returns true if the next frame would look the same as the last one, so painting can be skipped.
    [[nodiscard]] bool can_skip_frame() const;
    /// Closes all game controllers. Call this function before SDL's controller subsystem shuts down.
    void close_gamepads() { world_.add_resource(Gamepad{}); }
    /// Makes the atlas and the painter, and loads the fonts, again. Call it when a font has arrived, or the screen
    /// has been reopened.
    void reload_assets();
    /// Leaves the current run. Returns an error message if the run could not be saved.
    std::optional<std::string> close_run();

    /// Shows the given level instead of the current run, centred on the screen and with no user interface.
    void show_map_only(const Perception& perception, int zoom);

    [[nodiscard]] const ecs::World& world() const { return world_; }
    [[nodiscard]] const render::Painter& painter() const { return *painter_; }
    [[nodiscard]] SceneId scene() const { return scenes_.stack().back(); }

private:
    [[nodiscard]] InputTranslator input_translator();
    [[nodiscard]] bool is_idle() const;
    void run_frames(double seconds);
    void run_frame(double seconds);
    void apply_settings();
    void request_stage_reset();
    void reset_stage(StageRebuildData next);
    void load_assets(Catalog catalog);
    void update_key_labels(InputDevice device);

    const render::Screen* screen_;
    /// The atlas and the painter are rebuilt whenever the catalog changes.
    std::unique_ptr<render::Atlas> atlas_;
    std::unique_ptr<render::Painter> painter_;
    /// The input device whose key names currently appear in localized text.
    InputDevice labelled_device_ = InputDevice::keyboard;
    ecs::World world_;
    ecs::Scenes<SceneId> scenes_;
    ecs::Dispatcher before_scene_;
    ecs::Dispatcher after_scene_;
};

} // namespace game::window
