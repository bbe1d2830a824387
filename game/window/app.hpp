#pragma once

#include "game/window/input/devices.hpp"
#include "game/window/scenes/scenes.hpp"
#include "game/window/window.hpp"
#include "render/painter.hpp"

namespace game::window {

/// The stage world, its scenes and its painter. It has no loop and no clock of its own, so a
/// window, a screenshot and a test all drive it the same way.
class App {
public:
    /// The screen must outlive it.
    App(const render::Screen& screen, Launch launch);

    /// Each key and click is dealt with whole before the next, so none goes to the wrong scene.
    /// `typed` is the text that came with a key.
    void handle(const SDL_Event& event, std::string_view typed = {});
    void advance(double seconds);
    /// Advances until nothing is still moving into place.
    void settle();
    void paint();
    [[nodiscard]] bool running() const { return scenes_.running(); }
    /// Another frame would look like the last, so there is no need to paint it.
    [[nodiscard]] bool is_resting() const;
    /// Lets go of the controllers, before SDL does.
    void unplug() { world_.add_resource(Pad{}); }
    /// Leaves the run. Returns why it could not be saved, if it could not.
    std::optional<std::string> finish();

    /// Shows this in place of any run, with no interface, and its middle in the screen's.
    void exhibit(const Perception& perception, int zoom);

    [[nodiscard]] const ecs::World& world() const { return world_; }
    [[nodiscard]] const render::Painter& painter() const { return *painter_; }
    [[nodiscard]] SceneId scene() const { return scenes_.stack().back(); }

private:
    [[nodiscard]] Devices devices();
    [[nodiscard]] bool is_settled() const;
    void take(const std::optional<Input>& input);
    void run_frames(double seconds);
    void run_frame(double seconds);
    void adopt_settings();
    void restage(Restaging next);
    void dress(Catalog catalog);
    void name_keys(Device device);

    const render::Screen* screen_;
    Folders font_folders_;
    /// These two are made again for each catalog.
    std::unique_ptr<render::Atlas> atlas_;
    std::unique_ptr<render::Painter> painter_;
    /// The one whose keys the sentences name.
    Device named_ = Device::keyboard;
    ecs::World world_;
    ecs::Scenes<SceneId> scenes_;
    ecs::Dispatcher before_scene_;
    ecs::Dispatcher after_scene_;
};

} // namespace game::window
