#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

void draw_help(Widgets ui) {
    const ecs::Entity page = ui.dialog(ui.words("help_title"));
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 24});

    const ecs::Entity lessons = ui.box(columns, {.gap = 12});
    for (int number = 1; ui.words.has("help_" + std::to_string(number)); ++number) {
        const std::string suffix = std::to_string(number);
        ui.explanation(lessons, {ui.words("help_heading_" + suffix), {{ui.words("help_" + suffix)}}}, 290);
    }

    const ecs::Entity keys = ui.box(columns, {});
    const auto line = [&](const std::string& key, const std::string& meaning) {
        const ecs::Entity row = ui.box(keys, {.flow = Flow::row, .gap = 12});
        ui.text(ui.box(row, {.least = {160, 0}, .align = 1.0F}), key, {.size = 14, .tone = Tone::notable});
        ui.text(row, meaning, {.size = 14, .width = 230});
    };
    for (const std::string topic : {"action_move", "action_diagonal", "action_click"}) {
        line(ui.words(topic + "_keys"), ui.words(topic));
    }
    for (const Action action :
         {Action::explore, Action::fight,  Action::descend,  Action::wait,     Action::rest,
          Action::shutter, Action::flare,  Action::set_down, Action::get,      Action::pack,
          Action::hurl,    Action::strike, Action::quick_1,  Action::look,     Action::map,
          Action::log,     Action::codex,  Action::zoom_in,  Action::zoom_out, Action::back}) {
        if (const std::string key = ui.keymap.key_for(action); !key.empty()) {
            line(key, ui.words(content::key_for("action", action)));
        }
    }
    ui.menu(page, {"menu_back"}, 200);
}

void close_help(ecs::Reader<Chosen> choices, Director& director) {
    if (choices.skip()) {
        director.pop();
    }
}

} // namespace

ecs::Scene help_scene() {
    return menu_scene<draw_help, close_help, back_out>();
}

} // namespace game::window
