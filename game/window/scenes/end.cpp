// How a run ended, and what to do next.

#include "game/prose/narrator.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using content::Tone;

/// In the order of the buttons.
enum class Afterwards { again, title, log, quit };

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
    ui.text(verdict, prose::epitaph(ui.words, now), {.size = type::large, .width = width - 80});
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
         {ui.words("end_figures", {{"kills", now.kills}, {"oil", now.lantern.oil}}),
          session.run && !session.run->id().empty() ? figures_of(session.run->card(), ui.words) : ""}) {
        ui.text(figures, line, {.size = type::small, .tone = Tone::faint, .width = width});
    }
    ui.menu(page, {now.fate == Fate::won ? "menu_new_run" : "menu_again", "menu_title", "menu_log", "menu_quit"},
            150, Flow::row);
}

void choose_at_end(ecs::Reader<Chosen> choices, Session& session, Director& director) {
    for (const auto [number, verb] : choices) {
        switch (static_cast<Afterwards>(number)) {
        case Afterwards::again:
            session.begin();
            director.swap(SceneId::play);
            break;
        case Afterwards::title: director.swap(SceneId::title); break;
        case Afterwards::log: director.push(SceneId::log); break;
        case Afterwards::quit: director.quit(); break;
        }
    }
}

} // namespace

ecs::Scene end_scene() {
    return menu_scene<draw_end, choose_at_end>();
}

} // namespace game::window
