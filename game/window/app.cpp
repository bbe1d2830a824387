#include "game/window/app.hpp"

#include "game/window/scenes/inspector.hpp"
#include "game/window/sound.hpp"
#include "game/window/stage/view.hpp"
#include "game/window/ui/hud.hpp"
#include "game/window/ui/layout.hpp"

#include <SDL.h>

namespace game::window {
namespace {

SceneId first_scene(const Launch& launch) {
    return launch.replay ? SceneId::viewer : launch.resumed || launch.skip_title ? SceneId::play : SceneId::title;
}

/// What happens in every frame, whichever scene is on: from its commands to things in order to paint.
ecs::Dispatcher after_scene() {
    return ecs::Dispatcher{}
        .add<submit, keep_perception, play_sounds>()
        .add("staging", staging())
        .add("animation", animation())
        .add<draw_hud, draw_notices>()
        .only_if(is_stale)
        .add<draw_tooltip>()
        .flush()
        .add<lay_out>()
        .flush()
        .add<render::follow_parents, highlight, render::keep_order>()
        .add_fixed("watch", 0.25, ecs::Dispatcher{}.add<reload_mods>(), 1);
}

} // namespace

App::App(const render::Screen& screen, Launch launch)
    : screen_{&screen}, font_folders_{std::move(launch.font_folders)}, scenes_{world_, first_scene(launch)},
      before_scene_{ecs::Dispatcher{}.add<point>()}, after_scene_{after_scene()} {
    world_.add_resource(Speaker{launch.live ? launch.setup.settings.volume : 0});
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
    world_.add_resource(Perception{});
    world_.add_resource(Log{});
    world_.add_resource(Pointer{});
    world_.add_resource(Typing{});
    world_.add_resource(Menu{});
    world_.add_resource(render::Camera{});
    world_.add_resource(render::Layers{});
    set_stage(world_);
    define_scenes(scenes_, world_);
    advance(0);
}

/// All that is made from a catalog. Every entity shows something of the last one, so they all go.
void App::dress(const Catalog& catalog) {
    world_.destroy_many(world_.entities());
    painter_.reset();
    atlas_ = std::make_unique<render::Atlas>(Gallery::pictures(catalog));
    painter_ = std::make_unique<render::Painter>(*screen_, *atlas_);
    world_.resource<Speaker>().forget_clips();
    world_.add_resource(catalog);
    world_.add_resource(content::Words{catalog, world_.add_resource(Keymap{catalog.keys()}).all_keys()});
    world_.add_resource(Gallery{catalog, *atlas_});
    world_.add_resource(load_fonts(catalog.theme(), font_folders_));
}

void App::restage(Restaging next) {
    if (!next.catalog.is(world_.resource<Catalog>())) {
        dress(next.catalog);
    }
    if (next.log) {
        Log& log = world_.add_resource(Log{});
        std::ranges::for_each(*next.log, [&](content::Line& line) { log.add(std::move(line)); });
    }
    world_.add_resource(next.perception);
    world_.send(Update{std::move(next.perception), {Event{.deed = Deed::arrived}}, {}});
    world_.send(Redraw{});
}

std::optional<std::string> App::finish() {
    auto& session = world_.resource<Session>();
    session.leave();
    return session.unsaved;
}

/// One frame deals with it, and a second lets the scene answer what the rules made of it.
void App::send_input(auto event) {
    world_.send(event);
    advance(0);
    advance(0);
}

void App::handle(const SDL_Event& event, std::string_view typed) {
    auto& pointer = world_.resource<Pointer>();
    const auto point_at = [&](int x, int y) {
        pointer.at = render::Vec2{static_cast<float>(x), static_cast<float>(y)} * screen_->density();
    };
    switch (event.type) {
    case SDL_QUIT: world_.resource<Director>().quit(); break;
    case SDL_KEYDOWN:
        if (world_.resource<Typing>().on &&
            (!typed.empty() || event.key.keysym.scancode == SDL_SCANCODE_BACKSPACE)) {
            send_input(Typed{content::printable(typed)});
        } else if (const std::optional<Action> action = world_.resource<Keymap>().action_for(event.key, typed)) {
            pointer.at.reset();
            send_input(Pressed{*action, event.key.repeat != 0});
        }
        break;
    case SDL_MOUSEMOTION:
        point_at(event.motion.x, event.motion.y);
        world_.send(PointerMoved{});
        break;
    case SDL_MOUSEBUTTONDOWN:
        point_at(event.button.x, event.button.y);
        if (event.button.button == SDL_BUTTON_LEFT) {
            send_input(Clicked{});
        } else if (event.button.button == SDL_BUTTON_RIGHT) {
            send_input(Dismissed{});
        }
        break;
    case SDL_MOUSEWHEEL:
        if (world_.resource<Menu>().length == 0) {
            world_.resource<Framing>().closer += std::clamp(event.wheel.y, -1, 1);
        } else if (event.wheel.y != 0) {
            send_input(Pressed{event.wheel.y > 0 ? Action::up : Action::down});
        }
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
            pointer.at.reset();
        }
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: painter_->forget_textures(); break;
    default: break;
    }
}

/// A scene that has just come on gets a frame at once, so that it is drawn before it is shown or used.
void App::advance(double seconds) {
    std::optional<SceneId> before;
    do {
        before = scenes_.stack().empty() ? std::nullopt : std::optional{scene()};
        run_frame(std::exchange(seconds, 0));
    } while (running() && (before != scene() || world_.resource<Session>().restaging));
}

void App::run_frame(double seconds) {
    if (std::optional<Restaging> next = std::exchange(world_.resource<Session>().restaging, std::nullopt)) {
        restage(std::move(*next));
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

void App::settle() {
    for (int frame = 0; frame < 12; ++frame) {
        advance(0.1);
    }
}

void App::paint() {
    const render::Color darkness = color_of(world_.resource<Catalog>().theme().darkness);
    ecs::run(world_, [&](const render::Picture& picture) { painter_->paint(picture, darkness); });
}

void App::exhibit(const Perception& perception, int zoom) {
    world_.resource<Director>().quit();
    world_.resource<Session>().mode = Session::Mode::backdrop;
    auto& framing = world_.resource<Framing>();
    framing.subject =
        render::Vec2{static_cast<float>(perception.map.size().x), static_cast<float>(perception.map.size().y)} *
        (tile_size / 2.0F);
    framing.closer += zoom - world_.resource<render::Camera>().zoom;
    world_.send(Update{perception, {Event{.deed = Deed::arrived}}, {}});
}

} // namespace game::window
