#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// Returns the first key of each action, separated by spaces. The result is empty if no action has a key.
std::string join_key_labels(const Keymap& keymap, std::initializer_list<InputAction> actions) {
    std::string keys;
    for (const InputAction action : actions) {
        const std::string key = keymap.action_key_label(action);
        keys += keys.empty() || key.empty() ? key : " " + key;
    }
    return keys;
}

/// Returns each key or gesture with the text key of what it does.
std::vector<std::pair<std::string, std::string>> list_controls(const WidgetBuilder& ui) {
    std::vector<std::pair<std::string, std::string>> rows;
    if (ui.uses_touch()) {
        for (const std::string gesture : {"help_tap", "help_hold", "help_drag", "help_pinch"}) {
            rows.emplace_back(ui.localizer(gesture), gesture + "_does");
        }
        return rows;
    }
    const bool uses_pad = ui.keymap.active_device == InputDevice::pad;
    rows.emplace_back(uses_pad ? ui.localizer("help_stick")
                               : join_key_labels(ui.keymap, {InputAction::north, InputAction::south,
                                                             InputAction::west, InputAction::east}),
                      "help_move");
    rows.emplace_back(join_key_labels(ui.keymap, {InputAction::north_west, InputAction::north_east,
                                                  InputAction::south_west, InputAction::south_east}),
                      "help_diagonal");
    rows.emplace_back(uses_pad ? ui.keymap.action_key_label(InputAction::confirm) : ui.localizer("help_mouse"),
                      uses_pad ? "action_confirm" : "help_click");
    for (const InputAction action :
         {InputAction::explore, InputAction::fight, InputAction::descend, InputAction::wait, InputAction::rest,
          InputAction::shutter, InputAction::flare, InputAction::get, InputAction::pack, InputAction::throw_,
          InputAction::look, InputAction::map, InputAction::character}) {
        rows.emplace_back(ui.keymap.action_key_label(action), content::text_key_for("action", action));
    }
    rows.emplace_back(join_key_labels(ui.keymap, {InputAction::quick_1, InputAction::quick_2, InputAction::quick_3,
                                                  InputAction::quick_4}),
                      "help_quick");
    for (const InputAction action :
         {InputAction::glyphs, InputAction::options, InputAction::more, InputAction::back}) {
        rows.emplace_back(ui.keymap.action_key_label(action), content::text_key_for("action", action));
    }
    return rows;
}

void draw_help(WidgetBuilder ui) {
    const ecs::Entity dialog = ui.create_dialog(ui.localizer("help_title"));
    const ecs::Entity columns = ui.add_scrolling_box(dialog, {.flow = ui.side_by_side(), .gap = 20});

    const ecs::Entity lessons = ui.add_box(columns, {.gap = 10});
    for (int number = 1; ui.localizer.has_text("help_" + std::to_string(number)); ++number) {
        const std::string suffix = std::to_string(number);
        ui.add_explanation(lessons, {ui.localizer("help_heading_" + suffix), {{ui.localizer("help_" + suffix)}}},
                           ui.is_portrait() ? 400 : 290);
    }

    const ecs::Entity key_column = ui.add_box(columns, {});
    const float key_width = ui.is_portrait() ? 100 : 160;
    for (const auto& [key, description_key] : list_controls(ui)) {
        if (!key.empty()) {
            const ecs::Entity row = ui.add_box(key_column, {.flow = LayoutDirection::row, .gap = 12});
            ui.add_text(ui.add_box(row, {.min_size = {key_width, 0}, .align = 1.0F}), key,
                        {.size = font_size::small, .tone = MessageTone::notable, .wrap_width = key_width});
            ui.add_text(row, ui.localizer(description_key), {.size = font_size::small, .wrap_width = 260});
        }
    }
    ui.add_menu(dialog, {"menu_back"}, 200);
}

} // namespace

ecs::Scene help_scene() {
    return menu_scene<draw_help, close_on_choice, close_on_back>();
}

} // namespace game::window
