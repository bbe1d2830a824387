// The scenes that are one small menu each.

#include "game/content/narrator.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

void draw_boons(const Perception& now, Widgets ui) {
    const ecs::Entity list = ui.box(ui.dialog(ui.words("boons_title")), {.gap = 4});
    int number = 0;
    for (const Ref<Prototype> boon : now.offer) {
        const ecs::Entity row =
            ui.control(list, Button{number++},
                       {.flow = Flow::row, .gap = 16, .padding = {14, 9}, .least = {620, 0}, .align = 0.5F});
        ui.portrait(row, boon, 3, {52, 52});
        ui.explanation(row, content::explain(ui.words, boon), 530);
    }
}

void choose_boon(ecs::Reader<Chosen> choices, Director& director, ecs::Writer<Command> commands) {
    for (const auto [number, verb] : choices) {
        commands.send(command::Choose{number});
        director.pop();
    }
}

void draw_question(const Question& question, Widgets ui) {
    const ecs::Entity page = ui.dialog({});
    ui.text(page, question.text, {.size = type::large, .width = 400});
    std::holds_alternative<Question::Nothing>(question.deed) ? ui.menu(page, {"menu_ok"}, 200)
                                                             : ui.menu(page, {"menu_yes", "menu_no"}, 200);
}

void answer(ecs::Reader<Chosen> choices, const Question& question, Session& session, Director& director,
            ecs::Writer<Command> commands) {
    for (const auto [number, verb] : choices) {
        director.pop();
        if (const auto* command = std::get_if<Command>(&question.deed); number == 0 && command != nullptr) {
            commands.send(*command);
        } else if (number == 0 && std::holds_alternative<Question::Abandon>(question.deed) && session.run) {
            session.run->abandon();
            director.swap(SceneId::title);
        }
    }
}

std::string seed_of(const Session& session) {
    return session.run ? std::to_string(session.run->card().seed) : "";
}

void draw_pause(const Session& session, const Perception& now, Widgets ui) {
    const ecs::Entity page = ui.dialog(ui.words("pause_title"));
    ui.text(page, ui.words("pause_seed", {{"seed", seed_of(session)}, {"turn", now.turn}}),
            {.size = type::small, .tone = Tone::faint});
    ui.menu(page, {"menu_resume", "menu_options", "menu_help", "menu_log", "menu_codex", "menu_title",
                   "menu_abandon", "menu_quit"});
}

void choose_in_pause(ecs::Reader<Chosen> choices, const content::Words& words, Question& question,
                     Director& director) {
    for (const auto [number, verb] : choices) {
        question = {words("ask_abandon"), Question::Abandon{}};
        switch (number) {
        case 0: director.pop(); break;
        case 1: director.push(SceneId::options); break;
        case 2: director.push(SceneId::help); break;
        case 3: director.push(SceneId::log); break;
        case 4: director.push(SceneId::codex); break;
        case 5: director.swap(SceneId::title); break;
        case 6: director.push(SceneId::question); break;
        default: director.quit();
        }
    }
}

void draw_end(const Session& session, const Perception& now, Widgets ui) {
    const float width = std::clamp(ui.screen().x - 100, 640.0F, 720.0F);
    const Catalog& catalog = ui.words.catalog();
    const ecs::Entity page = ui.dialog(ui.words(content::key_for("end_title", now.fate)));
    const ecs::Entity head = ui.box(page, {.flow = Flow::row, .gap = 16, .align = 0.5F});
    if (now.cause.entity) {
        ui.portrait(head, now.cause.entity, 2);
    } else if (now.fate == Fate::won) {
        ui.picture(head, ui.artwork.named("title_lantern"), 1);
    }
    const ecs::Entity verdict = ui.box(head, {.gap = 3});
    ui.text(verdict, content::epitaph(ui.words, now), {.size = type::large, .width = width - 80});
    if (now.cause.entity) {
        ui.text(verdict, catalog[now.cause.entity].description,
                {.size = type::small, .tone = Tone::faint, .width = width - 80});
    }
    if (const std::vector<content::Line> lines =
            session.run ? session.run->inquest() : std::vector<content::Line>{};
        !lines.empty()) {
        const ecs::Entity story = ui.framed(page, Frame::slot, {.gap = 2, .padding = {12, 9}, .least = {width, 0}});
        for (const auto& [text, tone] : lines) {
            ui.text(story, text, {.size = type::small, .tone = tone, .width = width - 24});
        }
    }
    const ecs::Entity figures = ui.box(page, {.gap = 2, .align = 0.5F});
    for (const std::string& line :
         {ui.words("end_figures", {{"kills", now.kills}, {"oil", now.lantern.fuel}}),
          session.run && !session.run->id().empty() ? figures_of(session.run->card(), ui.words) : ""}) {
        ui.text(figures, line, {.size = type::small, .tone = Tone::faint, .width = width});
    }
    ui.menu(page, {now.fate == Fate::won ? "menu_new_run" : "menu_again", "menu_title", "menu_log", "menu_quit"},
            150, Flow::row);
}

void choose_at_end(ecs::Reader<Chosen> choices, Session& session, Director& director) {
    for (const auto [number, verb] : choices) {
        switch (number) {
        case 0:
            session.begin();
            director.swap(SceneId::play);
            break;
        case 1: director.swap(SceneId::title); break;
        case 2: director.push(SceneId::log); break;
        default: director.quit();
        }
    }
}

} // namespace

ecs::Scene boons_scene() {
    return menu_scene<draw_boons, choose_boon>();
}

ecs::Scene question_scene() {
    return menu_scene<draw_question, answer, back_out>();
}

ecs::Scene pause_scene() {
    return menu_scene<draw_pause, choose_in_pause, back_out>();
}

ecs::Scene end_scene() {
    return menu_scene<draw_end, choose_at_end>();
}

} // namespace game::window
