#include "game/window/app.hpp"

#include "game/window/run_state/submit_commands.hpp"
#include "game/window/scenes/dropped_files.hpp"
#include "game/window/scenes/inspector_scene.hpp"
#include "game/window/sound/sound_systems.hpp"
#include "game/window/stage/ambient_particles.hpp"
#include "game/window/stage/visual_effects.hpp"
#include "game/window/ui/error_notices.hpp"
#include "game/window/ui/scrolling.hpp"
#include "game/window/ui/threat_framing.hpp"
#include "game/window/ui/touch_pointer.hpp"
#include "game/window/ui/widget_layout.hpp"

#include <SDL.h>

namespace game::window {
namespace {

template <class... Resources>
void add_default_resources(ecs::World& world) {
    (world.add_resource(Resources{}), ...);
}

SceneId first_scene(const LaunchOptions& launch) {
    return launch.replay                             ? SceneId::replay_viewer
           : launch.resumed_run || launch.skip_title ? SceneId::play
                                                     : SceneId::title;
}

/// Handles the keys that work in every scene: glyph mode, full screen and zoom.
void handle_settings_keys(ecs::Reader<ActionPressed> keys, const render::Camera& camera, Settings& settings) {
    for (const auto [action, is_repeat] : keys) {
        if (action == InputAction::glyphs && !is_repeat) {
            settings.glyphs = !settings.glyphs;
        } else if (action == InputAction::full_screen && !is_repeat) {
            settings.full_screen = !settings.full_screen;
        } else if (action == InputAction::zoom_in || action == InputAction::zoom_out) {
            step_zoom(settings, camera, action == InputAction::zoom_in ? 1 : -1);
        }
    }
}

/// Saves the changed settings. If the language changed, the current run continues with content in the new language.
void save_settings_and_reload_run(const Settings& settings, SettingsAndContent& setup, CurrentRun& current,
                                  PendingStageReset& pending, ModHotReload& hot_reload, ShownHint& shown_hint,
                                  SaveErrors& save_errors) {
    const AutosavedRun::SharedContent before = setup.loaded.content;
    const auto run_and_record_error = [&](auto task) {
        try {
            task();
        } catch (const std::runtime_error& error) {
            save_errors.settings = content::to_printable(error.what());
        }
    };
    save_errors.settings.reset();
    run_and_record_error([&] { setup.change_settings(settings); });
    if (current.run && setup.loaded.content != before) {
        run_and_record_error([&] {
            AutosavedRun& run = *current.run;
            run.reload(load_content_for_run(run.summary(), setup.loaded.content, {}));
            pending.reset = {run.content()->catalog, run.run().perception(), run.log()};
            if (hot_reload.watcher) {
                hot_reload.watcher = content::ModReloader{*run.content()};
            }
            shown_hint = {};
        });
    }
}

void update_idle_state(ecs::Reader<WidgetRebuildRequest> rebuilds, const ecs::Time& time,
                       WindowIdleState& idle_state) {
    idle_state.seconds_since_input += time.delta;
    idle_state.seconds_since_change = rebuilds.skip() ? 0 : idle_state.seconds_since_change + time.delta;
}

/// Returns true if the HUD must be rebuilt. The tip text is compared too, because a new scene sets its tip one
/// frame after the request to rebuild the widgets.
bool is_hud_stale(ecs::Reader<WidgetRebuildRequest> rebuilds, const HudTip& tip, ecs::Local<std::string> shown) {
    const bool stale = rebuilds.skip() || *shown != tip.text;
    *shown = tip.text;
    return stale;
}

/// The systems that run in every frame after the top scene. They submit the scene's commands, update the stage and
/// the widgets, and sort everything for painting.
ecs::Dispatcher after_scene_systems() {
    return ecs::Dispatcher{}
        .add<submit_commands, store_perception, update_idle_state, play_sounds, play_ambience>()
        .add("staging", stage_sync_systems())
        .add<choose_framing, apply_framing, draw_edge_markers, show_banner>()
        .only_if(needs_framing)
        .add("animation", animation_systems())
        .add<draw_tooltip>()
        .add<draw_hud, draw_error_notices>()
        .only_if(is_hud_stale)
        .add<start_level_transition, announce_boss>()
        .flush()
        .add<lay_out_panels, animate_transitions>()
        .flush()
        .add<scroll_areas, render::follow_parents, clip_scroll_areas, highlight_controls, render::keep_order,
             render::keep_bounds>()
        .add_fixed("watch", 0.25, ecs::Dispatcher{}.add<reload_mods>(), 1);
}

} // namespace

App::App(const render::Screen& screen, LaunchOptions launch)
    : screen_{&screen}, scenes_{world_, first_scene(launch)},
      before_scene_{
          ecs::Dispatcher{}.add<point_by_touch, press_shortcuts, handle_settings_keys, open_dropped_files>()},
      after_scene_{after_scene_systems()} {
    world_.add_resource(AudioOutput{launch.interactive});
    screen.set_full_screen(world_.add_resource(launch.setup.settings).full_screen);
    const SettingsAndContent& setup = world_.add_resource(std::move(launch.setup));
    world_.add_resource(launch.new_run_options);
    world_.add_resource(SaveToDiskSetting{launch.interactive});
    world_.add_resource(ModHotReload{launch.watch_mods});
    world_.add_resource(PlayerDiscoveries{launch.interactive ? std::optional{setup.folder} : std::nullopt});
    world_.add_resource(StageDisplayMode::backdrop);
    add_default_resources<CurrentRun, CurrentReplay, PendingStageReset, SaveErrors, ShownHint, CurrentAutoAction,
                          KeyRepeatGuard>(world_);
    ecs::run(world_, [&](RunSwitcher runs) {
        if (launch.replay) {
            runs.watch_replay(std::move(*launch.replay));
        } else if (launch.resumed_run) {
            runs.play_run(std::move(*launch.resumed_run));
        } else if (launch.skip_title) {
            runs.start_run();
        }
    });
    const auto& pending = world_.resource<PendingStageReset>();
    labelled_device_ = launch.starts_with_touch ? InputDevice::touch : InputDevice::keyboard;
    load_assets(pending.reset ? pending.reset->catalog : setup.loaded.content->catalog);
    add_default_resources<Perception, MessageLog, WindowIdleState, MousePointer, Gamepad, TouchGestures,
                          KeyboardInputState, DeferredInputAction, MenuFocusState, HudTip, TooltipPage,
                          PendingBanner, DropNotice, SceneTransitions, render::Camera, render::Layers>(world_);
    world_.resource<DropNotice>().line = launch.notice;
    add_stage_resources(world_);
    define_scenes(scenes_, world_);
    run_frames(0);
}

/// Rebuilds everything that is derived from a catalog: the atlas, colours, fonts and key labels. All entities are
/// destroyed, because each one refers to the previous catalog.
void App::load_assets(Catalog catalog) {
    const bool high_contrast = world_.resource<Settings>().high_contrast;
    const Theme& theme = catalog.theme();
    world_.destroy_many(world_.entities());
    painter_.reset();
    atlas_ = std::make_unique<render::Atlas>(SpriteAtlas::build_images(catalog, high_contrast));
    painter_ = std::make_unique<render::Painter>(*screen_, *atlas_);
    world_.resource<AudioOutput>().clear_clip_cache();
    world_.add_resource(ThemeColors{high_contrast && theme.high_contrast ? *theme.high_contrast
                                                                         : static_cast<const ThemeColors&>(theme)});
    world_.add_resource(load_fonts(catalog, world_.resource<Settings>().plain_font));
    if (const Ref<SpriteArt> icon = world_.add_resource(SpriteAtlas{catalog, *atlas_}).find_sprite("title_icon")) {
        screen_->set_icon(sprite_image(catalog, catalog[icon], 0));
    }
    // These two refer to the previous catalog.
    add_default_resources<BossEncounter, EnemySightings>(world_);
    world_.add_resource(std::move(catalog));
    update_key_labels(labelled_device_);
}

void App::update_key_labels(InputDevice device) {
    const Catalog& catalog = world_.resource<Catalog>();
    Keymap& keymap = world_.add_resource(Keymap{catalog, world_.resource<Settings>()});
    labelled_device_ = keymap.active_device = device;
    world_.add_resource(content::Localizer{catalog, keymap.all_key_labels(), device == InputDevice::touch});
    world_.send(WidgetRebuildRequest{});
}

void App::apply_settings() {
    const Settings before = world_.resource<SettingsAndContent>().settings;
    const Settings& after = world_.resource<Settings>();
    ecs::run(world_, save_settings_and_reload_run);
    if (after.full_screen != before.full_screen) {
        screen_->set_full_screen(after.full_screen);
    }
    if (after.high_contrast != before.high_contrast || after.plain_font != before.plain_font) {
        reload_assets();
    } else if (after.glyphs != before.glyphs) {
        request_stage_reset();
    }
    update_key_labels(labelled_device_);
}

void App::reload_assets() {
    load_assets(world_.resource<Catalog>());
    request_stage_reset();
}

void App::request_stage_reset() {
    if (auto& pending = world_.resource<PendingStageReset>(); !pending.reset) {
        pending.reset = {world_.resource<Catalog>(), world_.resource<Perception>(), std::nullopt};
    }
    world_.resource<WindowIdleState>().needs_repaint = true;
}

void App::reset_stage(StageRebuildData next) {
    if (!next.catalog.is_same_as(world_.resource<Catalog>())) {
        load_assets(next.catalog);
    }
    if (next.log) {
        world_.add_resource(MessageLog{}).add_all(std::move(*next.log));
    }
    world_.add_resource(next.perception);
    world_.send(make_arrival_update(std::move(next.perception)));
    world_.send(WidgetRebuildRequest{});
}

std::optional<std::string> App::close_run() {
    ecs::run(world_, [](RunSwitcher runs) { runs.leave(); });
    return world_.resource<SaveErrors>().last_run;
}

InputTranslator App::input_translator() {
    return {world_.resource<Keymap>(),
            world_.resource<Gamepad>(),
            world_.resource<TouchGestures>(),
            world_.resource<MousePointer>(),
            world_.resource<KeyboardInputState>(),
            world_.resource<render::Camera>()};
}

void App::handle_event(const SDL_Event& event, std::string_view typed) {
    auto& idle_state = world_.resource<WindowIdleState>();
    if (event.type == SDL_QUIT) {
        world_.resource<SceneDirector>().quit();
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_->forget_textures();
        idle_state.needs_repaint = true;
    } else if (event.type == SDL_WINDOWEVENT) {
        const auto window_event = event.window.event;
        idle_state.focused = window_event == SDL_WINDOWEVENT_FOCUS_GAINED ||
                             (idle_state.focused && window_event != SDL_WINDOWEVENT_FOCUS_LOST);
        idle_state.needs_repaint = true;
    }
    dispatch_input(input_translator().translate(event, typed));
}

/// Sends an input event and runs two frames: the first handles the input, and the second lets the scene react to
/// the result from the rules. Mouse movements are very frequent, so they wait for the next regular frame.
void App::dispatch_input(const std::optional<InputEvent>& input) {
    if (!input) {
        return;
    }
    auto& idle_state = world_.resource<WindowIdleState>();
    idle_state.seconds_since_input = idle_state.seconds_since_change = 0;
    std::visit([&](const auto& event) { world_.send(event); }, *input);
    const bool is_motion =
        std::holds_alternative<PointerMoved>(*input) || std::holds_alternative<PointerDragged>(*input);
    for (int frame = 0; frame < 2 && !is_motion; ++frame) {
        run_frames(0);
    }
}

void App::advance(double seconds) {
    dispatch_input(input_translator().advance(seconds));
    run_frames(seconds);
}

/// Runs one frame, and then more frames while the top scene changes or a stage reset is pending. A new scene
/// therefore builds its widgets before it is painted or gets input.
void App::run_frames(double seconds) {
    std::optional<SceneId> before;
    do {
        before = scenes_.stack().empty() ? std::nullopt : std::optional{scene()};
        run_frame(std::exchange(seconds, 0));
    } while (is_running() && (before != scene() || world_.resource<PendingStageReset>().reset));
}

void App::run_frame(double seconds) {
    if (world_.resource<Settings>() != world_.resource<SettingsAndContent>().settings) {
        apply_settings();
    }
    if (std::optional<StageRebuildData> next =
            std::exchange(world_.resource<PendingStageReset>().reset, std::nullopt)) {
        reset_stage(std::move(*next));
    }
    if (const InputDevice device = world_.resource<Keymap>().active_device; device != labelled_device_) {
        update_key_labels(device);
    }
    if (auto& camera = world_.resource<render::Camera>();
        camera.screen != screen_->size() || camera.density != screen_->pixel_density()) {
        camera.screen = screen_->size();
        camera.density = screen_->pixel_density();
        world_.send(WidgetRebuildRequest{});
    }
    world_.add_resource(ecs::Time{seconds});
    before_scene_.run(world_);
    scenes_.update();
    after_scene_.run(world_);
    world_.end_frame();

    auto* profile = world_.find_resource<FrameProfile>();
    after_scene_.measure(profile != nullptr);
    if (profile != nullptr && seconds > 0) {
        *profile = {after_scene_.timings(), painter_->report()};
    }
}

bool App::is_idle() const {
    return world_.resource<WindowIdleState>().seconds_since_change >= WindowIdleState::easing_seconds &&
           !world_.resource<Gamepad>().has_pending_move() && !world_.resource<TouchGestures>().is_active() &&
           world_.view<ecs::With<FadeOut>, ecs::Without<AmbientParticle>>().empty();
}

bool App::can_skip_frame() const {
    return is_idle() && !world_.resource<AnimationClock>().ambient_active &&
           !world_.resource<WindowIdleState>().needs_repaint;
}

void App::advance_until_idle() {
    constexpr int max_frames = 40;
    world_.resource<WindowIdleState>().seconds_since_change = 0;
    for (int frame = 0; frame < max_frames && !is_idle(); ++frame) {
        advance(0.1);
    }
}

void App::paint() {
    const render::Color darkness = color_of(world_.resource<ThemeColors>().darkness);
    ecs::run(world_, [&](const render::Picture& picture) { painter_->paint(picture, darkness); });
    auto& idle_state = world_.resource<WindowIdleState>();
    idle_state.needs_repaint = false;
    idle_state.has_painted = true;
}

void App::show_map_only(const Perception& perception, int zoom) {
    world_.resource<SceneDirector>().quit();
    world_.resource<StageDisplayMode>() = StageDisplayMode::backdrop;
    auto& camera_control = world_.resource<CameraControl>();
    camera_control.focus_override = to_vec2(perception.map.size()) * (tile_size / 2.0F);
    camera_control.zoom_override = zoom;
    world_.send(make_arrival_update(perception));
}

} // namespace game::window
