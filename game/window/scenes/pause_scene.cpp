// The pause menu: a Resume button, one button for each entry of `pause_links`, and the buttons that leave the run.

#include "game/platform/host_services.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

enum class PauseExitChoice { to_title, abandon, quit };

void draw_pause(const CurrentRun& current, const Perception& perception, WidgetBuilder ui) {
    const std::string seed = current.run ? std::to_string(current.run->summary().seed) : "";
    const ecs::Entity dialog = ui.create_dialog(ui.localizer("pause_title"));
    ui.add_text(dialog, ui.localizer("pause_seed", {{"seed", seed}, {"turn", perception.turn}}),
                {.size = font_size::small, .tone = content::MessageTone::faint});
    std::vector<std::string_view> buttons{"menu_resume"};
    std::ranges::transform(pause_links, std::back_inserter(buttons), &OpenSceneButton::text_key);
    buttons.insert(buttons.end(), {"menu_title", "menu_abandon"});
    if (!is_in_browser()) {
        buttons.emplace_back("menu_quit");
    }
    ui.add_menu(ui.add_scrolling_box(dialog, {}), buttons);
}

void leave_run(PauseExitChoice choice, const content::Localizer& localizer, QuestionDialog& question,
               SceneDirector& director) {
    switch (choice) {
    case PauseExitChoice::to_title: director.swap(SceneId::title); break;
    case PauseExitChoice::abandon:
        question = {localizer("ask_abandon"), QuestionDialog::AbandonRun{}};
        director.push(SceneId::question);
        break;
    case PauseExitChoice::quit: director.quit(); break;
    }
}

void handle_pause_choice(ecs::Reader<MenuChoice> choices, const content::Localizer& localizer,
                         QuestionDialog& question, SceneDirector& director) {
    constexpr int link_count = pause_links.size();
    for (const auto [index, row_action] : choices) {
        if (index == 0) {
            director.pop();
        } else if (index <= link_count) {
            director.push(pause_links.at(index - 1).scene);
        } else {
            leave_run(static_cast<PauseExitChoice>(index - 1 - link_count), localizer, question, director);
        }
    }
}

} // namespace

ecs::Scene pause_scene() {
    return menu_scene<draw_pause, handle_pause_choice, close_on_back>();
}

} // namespace game::window
