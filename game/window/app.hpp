#pragma once

#include "game/window/input/input_translator.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/window.hpp"
#include "render/painter.hpp"

namespace game::window {

/// The stage world, its scenes and its painter. It has no loop and no clock of its own, so a
/// window, a screenshot and a test all drive it the same way.
class App {
public:
    /// The screen must outlive it.
    App(const render::Screen& screen, LaunchOptions launch);

    /// Each key and click is dealt with whole before the next, so none goes to the wrong scene.
    /// `typed` is the text that came with a key.
    void handle_event(const SDL_Event& event, std::string_view typed = {});
    void advance(double seconds);
    /// Advances until nothing is still moving into place.
    void advance_until_idle();
    void paint();
    [[nodiscard]] bool is_running() const { return scenes_.running(); }
    /// Another frame would look like the last, so there is no need to paint it.
    [[nodiscard]] bool can_skip_frame() const;
    /// Lets go of the controllers, before SDL does.
    void close_gamepads() { world_.add_resource(Gamepad{}); }
    /// Leaves the run. Returns why it could not be saved, if it could not.
    std::optional<std::string> close_run();

    /// Shows this in place of any run, with no interface, and its middle in the screen's.
    void show_map_only(const Perception& perception, int zoom);

    [[nodiscard]] const ecs::World& world() const { return world_; }
    [[nodiscard]] const render::Painter& painter() const { return *painter_; }
    [[nodiscard]] SceneId scene() const { return scenes_.stack().back(); }

private:
    [[nodiscard]] InputTranslator input_translator();
    [[nodiscard]] bool is_idle() const;
    void dispatch_input(const std::optional<InputEvent>& input);
    void run_frames(double seconds);
    void run_frame(double seconds);
    void apply_settings();
    void reset_stage(StageReset next);
    void load_assets(Catalog catalog);
    void update_key_labels(InputDevice device);

    const render::Screen* screen_;
    FontFolders font_folders_;
    /// These two are made again for each catalog.
    std::unique_ptr<render::Atlas> atlas_;
    std::unique_ptr<render::Painter> painter_;
    /// The one whose keys the sentences name.
    InputDevice labelled_device_ = InputDevice::keyboard;
    ecs::World world_;
    ecs::Scenes<SceneId> scenes_;
    ecs::Dispatcher before_scene_;
    ecs::Dispatcher after_scene_;
};

} // namespace game::window
