#include "game/browser/window_page.hpp"

#include <SDL.h>

namespace game::browser {
namespace {

window::LaunchOptions make_launch(SettingsAndContent setup, const LinkQuery& query, bool starts_with_touch) {
    window::LaunchOptions launch{.setup = std::move(setup),
                                 .new_run_options = {random_seed()},
                                 .interactive = true,
                                 .starts_with_touch = starts_with_touch};
    try {
        const std::optional<NewRunOptions> linked =
            parse_run_link(query, launch.new_run_options, content::Localizer{launch.setup.loaded.content->catalog});
        launch.new_run_options = linked.value_or(launch.new_run_options);
        launch.skip_title = linked.has_value();
    } catch (const std::runtime_error& error) {
        launch.notice = {error.what(), content::MessageTone::bad};
    }
    return launch;
}

} // namespace

WindowPage::WindowPage(SettingsAndContent setup, const LinkQuery& query, bool starts_with_touch)
    : screen_{render::Screen::window(content::Localizer{setup.loaded.content->catalog}("game_title"), 1280, 720)},
      app_{screen_, make_launch(std::move(setup), query, starts_with_touch)}, loop_{screen_, app_} {}

std::string WindowPage::language() const {
    return app_.world().resource<Catalog>().language_code();
}

nlohmann::json WindowPage::handle(std::string_view request, const nlohmann::json& argument) {
    if (request == "step") {
        return loop_.step_now();
    }
    if (request == "drop") {
        app_.dispatch_input(window::FileDropped{argument.get<std::string>()});
    } else if (request == "type" && !argument.get<std::string>().empty()) {
        app_.dispatch_input(window::TextTyped{content::to_printable(argument.get<std::string>())});
    } else if (request == "cancel_touch") {
        app_.cancel_gestures();
    } else if (request == "reload_fonts") {
        app_.reload_assets();
    } else if (request == "restore_graphics") {
        app_.handle_event({.type = SDL_RENDER_DEVICE_RESET});
        screen_.reopen();
        app_.reload_assets();
    }
    return request == "state" ? describe_state() : nlohmann::json{};
}

nlohmann::json WindowPage::describe_state() const {
    const ecs::World& world = app_.world();
    const auto& camera = world.resource<render::Camera>();
    const auto& perception = world.resource<Perception>();
    const std::optional<AutosavedRun>& run = world.resource<window::CurrentRun>().run;
    const auto in_css_pixels = [&](render::Vec2 point) {
        return std::array{point.x / camera.density, point.y / camera.density};
    };
    nlohmann::json state{{"scene", name_of(app_.scene())},
                         {"language", language()},
                         {"turn", perception.turn},
                         {"kills", perception.kills},
                         {"seed", run ? std::to_string(run->summary().seed) : ""},
                         {"class", run ? run->summary().player_class : ""},
                         {"hero", in_css_pixels(camera.to_screen(window::cell_center(perception.player.cell)))},
                         {"cell", static_cast<float>(window::tile_size * camera.zoom) / camera.density},
                         {"texts", nlohmann::json::array()}};
    for (const auto [widget, text, position, pixels, order] :
         world.view<const window::WidgetText, const render::Position, const window::WidgetPixelSize,
                    const render::Order>()) {
        state["texts"].push_back(
            {{"text", text.text}, {"layer", order.depth}, {"at", in_css_pixels(position.at + pixels.size * 0.5F)}});
    }
    return state;
}

} // namespace game::browser
