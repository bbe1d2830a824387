// A dialog that asks for confirmation before an action that cannot be undone, or shows a message with an OK button.

#include "game/assist/risk_confirmation.hpp"
#include "game/messages/warning_text.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

/// A question about a command leaves the map bright, and keeps clear of the hero and the dangers.
void draw_question_beside_hero(const std::string& text, const ScreenMap& screen_map, const WidgetBuilder& ui) {
    ui.clear_layer(UiLayer::dialog);
    const ecs::Entity root = ui.create_panel(
        {UiLayer::dialog, {0.5F, 1}, ui.camera.screen * render::Vec2{0.5F, 0.85F}, screen_map.obstacles()}, {});
    ui.commands.add(root, BlocksClicks{});
    const ecs::Entity dialog =
        ui.add_framed_box(root, WidgetFrameStyle::dialog, {.gap = 8, .padding = {20, 14}, .align = 0.5F});
    ui.add_text(dialog, text, {.wrap_width = ui.has_touch_layout() ? 340.0F : 480.0F});
    ui.add_menu(dialog, {"menu_yes", "menu_no"}, 120, LayoutDirection::row);
}

void draw_question(const QuestionDialog& question, ScreenMap screen_map, WidgetBuilder ui) {
    if (std::holds_alternative<Command>(question.on_yes)) {
        draw_question_beside_hero(question.text, screen_map, ui);
        return;
    }
    const ecs::Entity dialog = ui.create_dialog({});
    ui.add_text(ui.add_scrolling_box(dialog, {}), question.text, {.size = font_size::large, .wrap_width = 400});
    if (std::holds_alternative<QuestionDialog::OkOnlyDialog>(question.on_yes)) {
        ui.add_menu(dialog, {"menu_ok"}, 200);
    } else {
        ui.add_menu(dialog, {"menu_yes", "menu_no"}, 200);
    }
}

/// The answer No has the focus, so that a key that is pressed by habit does no harm.
void focus_on_no(const QuestionDialog& question, MenuFocusState& menu) {
    menu.focus = std::holds_alternative<QuestionDialog::OkOnlyDialog>(question.on_yes) ? 0 : 1;
}

void handle_answer(ecs::Reader<MenuChoice> choices, const QuestionDialog& question, CurrentRun& current,
                   SceneDirector& director, ecs::Writer<Command> commands) {
    for (const auto [index, row_action] : choices) {
        const bool yes = index == 0;
        director.pop();
        if (const auto* command = std::get_if<Command>(&question.on_yes); yes && command != nullptr) {
            commands.send(*command);
        } else if (yes && std::holds_alternative<QuestionDialog::AbandonRun>(question.on_yes) && current.run) {
            current.run->abandon();
            director.swap(SceneId::title);
        }
    }
}

} // namespace

bool CommandSender::send_or_confirm(const Command& command) const {
    const std::optional<assist::RiskConfirmation> confirmation =
        assist::confirmation_for(command, localizer.catalog(), perception);
    if (confirmation) {
        question = {messages::confirmation_text(localizer, *confirmation), command};
        director.push(SceneId::question);
    } else {
        commands.send(command);
    }
    return !confirmation;
}

void CommandSender::send_unless_tapped(const Command& command, std::string_view question_key,
                                       const CarriedItem& item) const {
    if (keymap.active_device != InputDevice::touch ||
        assist::confirmation_for(command, localizer.catalog(), perception)) {
        send_or_confirm(command);
        return;
    }
    question = {localizer(question_key, {{"name", name_of_one(localizer, item)}}), command};
    director.push(SceneId::question);
}

ecs::Scene question_scene() {
    ecs::Scene scene = menu_scene<draw_question, handle_answer, close_on_back>();
    scene.enter.add<focus_on_no>();
    return scene;
}

} // namespace game::window
