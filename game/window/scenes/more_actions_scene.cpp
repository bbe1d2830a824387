// The menu of actions that may have no toolbar or gamepad button, so that the game can be played with only a mouse
// or only a gamepad.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

std::vector<InputAction> list_more_actions(const Perception& perception, const Catalog& catalog) {
    std::vector actions{InputAction::descend, InputAction::rest,    InputAction::get,      InputAction::look,
                        InputAction::strike,  InputAction::wait,    InputAction::log,      InputAction::character,
                        InputAction::codex,   InputAction::zoom_in, InputAction::zoom_out, InputAction::glyphs,
                        InputAction::options, InputAction::help};
    if (perception.lantern.exists()) {
        actions.insert(actions.begin() + 1, {InputAction::flare, InputAction::set_down});
    }
    for (const InputAction action : {InputAction::leave_light, InputAction::focus}) {
        if (perception.ability_for(action, catalog) != nullptr) {
            actions.insert(actions.begin() + 1, action);
        }
    }
    return actions;
}

void draw_more_actions(const Perception& perception, WidgetBuilder ui) {
    const std::vector<InputAction> actions = list_more_actions(perception, ui.localizer.catalog());
    const ecs::Entity columns =
        ui.add_scrolling_box(ui.create_dialog(ui.localizer("action_more")),
                             {.flow = LayoutDirection::row, .gap = ui.is_portrait() ? 4.0F : 10.0F});
    std::vector<ecs::Entity> column_boxes(ui.has_touch_layout() && !ui.is_portrait() ? 4 : 2);
    std::ranges::generate(column_boxes, [&] { return ui.add_box(columns, {.gap = 4}); });
    const auto count = static_cast<int>(actions.size()) + 1;
    for (int index = 0; index < count; ++index) {
        const InputAction action = index < std::ssize(actions) ? actions[index] : InputAction::back;
        const ecs::Entity button =
            ui.add_control(column_boxes.at(std::ssize(column_boxes) * index / count), MenuButton{index},
                           {.flow = LayoutDirection::row,
                            .gap = ui.uses_touch() ? 0.0F : 12.0F,
                            .padding = {12, 7},
                            .min_size = {270, 0},
                            .align = 0.5F});
        ui.add_text(button, ui.localizer(action == InputAction::back ? "menu_back"
                                                                     : content::text_key_for("action", action)));
        ui.add_spacer(button);
        ui.add_text(button, ui.keymap.action_key_label(action),
                    {.size = font_size::small, .tone = content::MessageTone::notable});
    }
}

void choose_action(ecs::Reader<MenuChoice> choices, const Perception& perception, const Catalog& catalog,
                   DeferredInputAction& deferred, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        const std::vector<InputAction> actions = list_more_actions(perception, catalog);
        deferred.action = index < std::ssize(actions) ? std::optional{actions[index]} : std::nullopt;
        director.pop();
    }
}

} // namespace

ecs::Scene more_actions_scene() {
    return menu_scene<draw_more_actions, choose_action, close_on_key<InputAction::more>, close_on_back>();
}

} // namespace game::window
