#include "game/window/app.hpp"

#include "game/window/scenes/inspector.hpp"
#include "game/window/sound/sounds.hpp"
#include "game/window/stage/air.hpp"
#include "game/window/stage/effects.hpp"
#include "game/window/ui/layout.hpp"
#include "game/window/ui/notices.hpp"
#include "game/window/ui/tooltip.hpp"

#include <SDL.h>

namespace game::window {
namespace {

SceneId first_scene(const Launch& launch) {
    return launch.replay ? SceneId::viewer : launch.resumed || launch.skip_title ? SceneId::play : SceneId::title;
}

/// The keys that mean the same in every scene.
void switch_settings(ecs::Reader<Pressed> keys, const render::Camera& camera, Settings& settings) {
    for (const auto [action, held] : keys) {
        if (action == Action::glyphs && !held) {
            settings.glyphs = !settings.glyphs;
        } else if (action == Action::full_screen && !held) {
            settings.full_screen = !settings.full_screen;
        } else if (action == Action::zoom_in || action == Action::zoom_out) {
            step_zoom(settings, camera.screen, action == Action::zoom_in ? 1 : -1);
        }
    }
}

void keep_attention(ecs::Reader<Redraw> redraws, const ecs::Time& time, Attention& attention) {
    attention.since_input += time.delta;
    attention.since_change = redraws.skip() ? 0 : attention.since_change + time.delta;
}

/// A scene gives its tip a frame after it comes on.
bool hud_is_stale(ecs::Reader<Redraw> redraws, const Tip& tip, ecs::Local<std::string> shown) {
    const bool stale = redraws.skip() || *shown != tip.line;
    *shown = tip.line;
    return stale;
}

/// What happens in every frame, whichever scene is on: from its commands to things in order to paint.
ecs::Dispatcher after_scene() {
    return ecs::Dispatcher{}
        .add<submit, keep_perception, keep_attention, play_sounds, play_ambience>()
        .add("staging", staging())
        .add("animation", animation())
        .add<draw_hud, draw_notices>()
        .only_if(hud_is_stale)
        .add<draw_tooltip, drop_curtain>()
        .flush()
        .add<lay_out, move_curtains>()
        .flush()
        .add<render::follow_parents, highlight, render::keep_order, render::keep_bounds>()
        .add_fixed("watch", 0.25, ecs::Dispatcher{}.add<reload_mods>(), 1);
}

} // namespace

App::App(const render::Screen& screen, Launch launch)
    : screen_{&screen}, font_folders_{std::move(launch.font_folders)}, scenes_{world_, first_scene(launch)},
      before_scene_{ecs::Dispatcher{}.add<press_shortcuts, switch_settings>()}, after_scene_{after_scene()} {
    world_.add_resource(Speaker{launch.live});
    screen.set_full_screen(world_.add_resource(launch.setup.settings).full_screen);
    Session& session =
        world_.add_resource(Session{std::move(launch.setup), launch.wish, launch.live, launch.watch});
    session.lore = Lore{launch.live ? std::optional{session.setup.folder} : std::nullopt};
    if (launch.replay) {
        session.watch(std::move(*launch.replay));
    } else if (launch.resumed) {
        session.take_up(std::move(*launch.resumed));
    } else if (launch.skip_title) {
        session.begin();
    }
    dress(session.restaging ? session.restaging->catalog : session.setup.loaded.content->catalog);
    std::apply([&](auto... blank) { (world_.add_resource(std::move(blank)), ...); },
               std::tuple<Perception, Log, Attention, Pointer, Pad, Typing, Deferred, Menu, Tip, Curtains,
                          render::Camera, render::Layers>{});
    set_stage(world_);
    define_scenes(scenes_, world_);
    run_frames(0);
}

/// All that is made from a catalog. Every entity shows something of the last one, so they all go.
void App::dress(Catalog catalog) {
    const bool stark = world_.resource<Settings>().high_contrast;
    const Theme& theme = catalog.theme();
    world_.destroy_many(world_.entities());
    painter_.reset();
    atlas_ = std::make_unique<render::Atlas>(Artwork::pictures(catalog, stark));
    painter_ = std::make_unique<render::Painter>(*screen_, *atlas_);
    world_.resource<Speaker>().forget_clips();
    world_.add_resource(
        Hues{stark && theme.high_contrast ? *theme.high_contrast : static_cast<const Hues&>(theme)});
    world_.add_resource(load_fonts(theme, font_folders_));
    if (const Ref<Art> icon = world_.add_resource(Artwork{catalog, *atlas_}).named("title_icon")) {
        screen_->set_icon(picture_of(catalog, catalog[icon], 0));
    }
    world_.add_resource(std::move(catalog));
    name_keys(named_);
}

void App::name_keys(Device device) {
    const Catalog& catalog = world_.resource<Catalog>();
    Keymap& keymap = world_.add_resource(Keymap{catalog, world_.resource<Settings>()});
    named_ = keymap.device = device;
    world_.add_resource(content::Words{catalog, keymap.all_keys()});
    world_.send(Redraw{});
}

void App::adopt_settings() {
    auto& session = world_.resource<Session>();
    const Settings before = session.setup.settings;
    const Settings& after = world_.resource<Settings>();
    session.adopt(after);
    if (after.full_screen != before.full_screen) {
        screen_->set_full_screen(after.full_screen);
    }
    if (after.high_contrast != before.high_contrast) {
        dress(world_.resource<Catalog>());
    }
    if ((after.glyphs != before.glyphs || after.high_contrast != before.high_contrast) && !session.restaging) {
        session.restaging = {world_.resource<Catalog>(), world_.resource<Perception>(), std::nullopt};
    }
    name_keys(named_);
}

void App::restage(Restaging next) {
    if (!next.catalog.is(world_.resource<Catalog>())) {
        dress(next.catalog);
    }
    if (next.log) {
        world_.add_resource(Log{}).add_all(std::move(*next.log));
    }
    world_.add_resource(next.perception);
    world_.send(arrival_at(std::move(next.perception)));
    world_.send(Redraw{});
}

std::optional<std::string> App::finish() {
    auto& session = world_.resource<Session>();
    session.leave();
    return session.unsaved;
}

Devices App::devices() {
    return {world_.resource<Keymap>(), world_.resource<Pad>(), world_.resource<Pointer>(),
            world_.resource<Typing>()};
}

void App::handle(const SDL_Event& event, std::string_view typed) {
    auto& attention = world_.resource<Attention>();
    if (event.type == SDL_QUIT) {
        world_.resource<Director>().quit();
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_->forget_textures();
        attention.owes_a_frame = true;
    } else if (event.type == SDL_WINDOWEVENT) {
        const auto what = event.window.event;
        attention.focused =
            what == SDL_WINDOWEVENT_FOCUS_GAINED || (attention.focused && what != SDL_WINDOWEVENT_FOCUS_LOST);
        attention.owes_a_frame = true;
    }
    take(devices().read(event, typed, screen_->density()));
}

/// One frame deals with it, and a second lets the scene answer what the rules made of it. The pointer's moves come
/// in floods, and wait for the next.
void App::take(const std::optional<Input>& input) {
    if (!input) {
        return;
    }
    auto& attention = world_.resource<Attention>();
    attention.since_input = attention.since_change = 0;
    std::visit([&](const auto& event) { world_.send(event); }, *input);
    for (int frame = 0; frame < 2 && !std::holds_alternative<PointerMoved>(*input); ++frame) {
        run_frames(0);
    }
}

void App::advance(double seconds) {
    take(devices().advance(seconds));
    run_frames(seconds);
}

/// A scene that has just come on gets a frame at once, so that it is drawn before it is shown or used.
void App::run_frames(double seconds) {
    std::optional<SceneId> before;
    do {
        before = scenes_.stack().empty() ? std::nullopt : std::optional{scene()};
        run_frame(std::exchange(seconds, 0));
    } while (running() && (before != scene() || world_.resource<Session>().restaging));
}

void App::run_frame(double seconds) {
    auto& session = world_.resource<Session>();
    if (world_.resource<Settings>() != session.setup.settings) {
        adopt_settings();
    }
    if (std::optional<Restaging> next = std::exchange(session.restaging, std::nullopt)) {
        restage(std::move(*next));
    }
    if (const Device device = world_.resource<Keymap>().device; device != named_) {
        name_keys(device);
    }
    if (auto& camera = world_.resource<render::Camera>(); camera.screen != screen_->size()) {
        camera.screen = screen_->size();
        world_.send(Redraw{});
    }
    world_.add_resource(ecs::Time{seconds});
    before_scene_.run(world_);
    scenes_.update();
    after_scene_.run(world_);
    world_.end_frame();

    auto* profile = world_.find_resource<Profile>();
    after_scene_.measure(profile != nullptr);
    if (profile != nullptr && seconds > 0) {
        *profile = {after_scene_.timings(), painter_->report()};
    }
}

bool App::is_settled() const {
    return world_.resource<Attention>().since_change >= Attention::settling &&
           !world_.resource<Pad>().is_leaning() && world_.view<ecs::With<Fading>, ecs::Without<Ambient>>().empty();
}

bool App::is_resting() const {
    return is_settled() && !world_.resource<Clock>().ambient && !world_.resource<Attention>().owes_a_frame;
}

void App::settle() {
    constexpr int longest = 40;
    world_.resource<Attention>().since_change = 0;
    for (int frame = 0; frame < longest && !is_settled(); ++frame) {
        advance(0.1);
    }
}

void App::paint() {
    const render::Color darkness = color_of(world_.resource<Hues>().darkness);
    ecs::run(world_, [&](const render::Picture& picture) { painter_->paint(picture, darkness); });
    auto& attention = world_.resource<Attention>();
    attention.owes_a_frame = false;
    attention.has_been_seen = true;
}

void App::exhibit(const Perception& perception, int zoom) {
    world_.resource<Director>().quit();
    world_.resource<Session>().mode = Session::Mode::backdrop;
    auto& framing = world_.resource<Framing>();
    framing.subject = vec_of(perception.map.size()) * (tile_size / 2.0F);
    framing.zoom = zoom;
    world_.send(arrival_at(perception));
}

} // namespace game::window
