// The pause menu: a button to go on, one for each of `pause_links`, and the ways of leaving.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

enum class Leaving { to_title, abandon, quit };

void draw_pause(const Session& session, const Perception& now, Widgets ui) {
    const std::string seed = session.run ? std::to_string(session.run->card().seed) : "";
    const ecs::Entity page = ui.dialog(ui.words("pause_title"));
    ui.text(page, ui.words("pause_seed", {{"seed", seed}, {"turn", now.turn}}),
            {.size = type::small, .tone = content::Tone::faint});
    std::vector<std::string_view> buttons{"menu_resume"};
    std::ranges::transform(pause_links, std::back_inserter(buttons), &Link::text);
    buttons.insert(buttons.end(), {"menu_title", "menu_abandon", "menu_quit"});
    ui.menu(page, buttons);
}

void leave_run(Leaving way, const content::Words& words, Question& question, Director& director) {
    switch (way) {
    case Leaving::to_title: director.swap(SceneId::title); break;
    case Leaving::abandon:
        question = {words("ask_abandon"), Question::Abandon{}};
        director.push(SceneId::question);
        break;
    case Leaving::quit: director.quit(); break;
    }
}

void choose_in_pause(ecs::Reader<Chosen> choices, const content::Words& words, Question& question,
                     Director& director) {
    constexpr int links = pause_links.size();
    for (const auto [number, verb] : choices) {
        if (number == 0) {
            director.pop();
        } else if (number <= links) {
            director.push(pause_links.at(number - 1).scene);
        } else {
            leave_run(static_cast<Leaving>(number - 1 - links), words, question, director);
        }
    }
}

} // namespace

ecs::Scene pause_scene() {
    return menu_scene<draw_pause, choose_in_pause, back_out>();
}

} // namespace game::window
