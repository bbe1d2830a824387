// A question before something that cannot be undone, or a piece of news.

#include "game/assist/doubts.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

void draw_question(const Question& question, Widgets ui) {
    const ecs::Entity page = ui.dialog({});
    ui.text(page, question.text, {.size = type::large, .width = 400});
    if (std::holds_alternative<Question::Nothing>(question.deed)) {
        ui.menu(page, {"menu_ok"}, 200);
    } else {
        ui.menu(page, {"menu_yes", "menu_no"}, 200);
    }
}

void answer(ecs::Reader<Chosen> choices, const Question& question, Session& session, Director& director,
            ecs::Writer<Command> commands) {
    for (const auto [number, verb] : choices) {
        const bool yes = number == 0;
        director.pop();
        if (const auto* command = std::get_if<Command>(&question.deed); yes && command != nullptr) {
            commands.send(*command);
        } else if (yes && std::holds_alternative<Question::Abandon>(question.deed) && session.run) {
            session.run->abandon();
            director.swap(SceneId::title);
        }
    }
}

} // namespace

bool send_or_ask(const Command& command, const content::Words& words, const Perception& now, Question& question,
                 Director& director, const ecs::Writer<Command>& commands) {
    const std::optional<assist::Doubt> doubt = assist::doubt_about(command, words.catalog(), now);
    if (doubt) {
        question = {words(content::key_for("ask", doubt->worry), {{"cost", doubt->cost}}), command};
        director.push(SceneId::question);
    } else {
        commands.send(command);
    }
    return !doubt;
}

ecs::Scene question_scene() {
    return menu_scene<draw_question, answer, back_out>();
}

} // namespace game::window
