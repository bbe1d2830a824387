#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

/// Their first keys, or nothing if none has one.
std::string keys_for(const Keymap& keymap, std::initializer_list<Action> actions) {
    std::string keys;
    for (const Action action : actions) {
        const std::string key = keymap.key_for(action);
        keys += keys.empty() || key.empty() ? key : " " + key;
    }
    return keys;
}

void draw_help(Widgets ui) {
    const ecs::Entity page = ui.dialog(ui.words("help_title"));
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 20});

    const ecs::Entity lessons = ui.box(columns, {.gap = 10});
    for (int number = 1; ui.words.has("help_" + std::to_string(number)); ++number) {
        const std::string suffix = std::to_string(number);
        ui.explanation(lessons, {ui.words("help_heading_" + suffix), {{ui.words("help_" + suffix)}}}, 290);
    }

    const ecs::Entity keys = ui.box(columns, {});
    const auto line = [&](const std::string& key, const std::string& meaning) {
        if (!key.empty()) {
            const ecs::Entity row = ui.box(keys, {.flow = Flow::row, .gap = 12});
            ui.text(ui.box(row, {.least = {160, 0}, .align = 1.0F}), key,
                    {.size = type::small, .tone = Tone::notable, .width = 160});
            ui.text(row, ui.words(meaning), {.size = type::small, .width = 260});
        }
    };
    const bool pad = ui.keymap.device == Device::pad;
    line(pad ? ui.words("help_stick")
             : keys_for(ui.keymap, {Action::up, Action::down, Action::left, Action::right}),
         "help_move");
    line(keys_for(ui.keymap, {Action::up_left, Action::up_right, Action::down_left, Action::down_right}),
         "help_diagonal");
    line(pad ? ui.keymap.key_for(Action::confirm) : ui.words("help_mouse"), pad ? "action_confirm" : "help_click");
    for (const Action action :
         {Action::explore, Action::fight, Action::descend, Action::wait, Action::rest, Action::shutter,
          Action::flare, Action::get, Action::pack, Action::hurl, Action::look, Action::map}) {
        line(ui.keymap.key_for(action), content::key_for("action", action));
    }
    line(keys_for(ui.keymap, {Action::quick_1, Action::quick_2, Action::quick_3, Action::quick_4}), "help_quick");
    for (const Action action : {Action::glyphs, Action::options, Action::more, Action::back}) {
        line(ui.keymap.key_for(action), content::key_for("action", action));
    }
    ui.menu(page, {"menu_back"}, 200);
}

} // namespace

ecs::Scene help_scene() {
    return menu_scene<draw_help, close_on_choice, back_out>();
}

} // namespace game::window
