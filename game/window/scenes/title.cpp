#include "game/window/scenes/scenes.hpp"
#include "game/window/stage/view.hpp"

namespace game::window {
namespace {

enum class Choice { resume, begin, tutorial, seed, runs, history, codex, mods, help, quit };

void raise_backdrop(Session& session, Framing& framing, const Catalog& catalog, Latest& latest) {
    framing.off_centre = {0.2F, 0.04F};
    session.raise_backdrop();
    const std::vector<Entry> runs = list_runs(session.setup.folder, catalog);
    latest.run = runs.empty() ? std::nullopt : std::optional{runs.front()};
}

void centre_camera(Framing& framing) {
    framing.off_centre = {};
}

/// In the order of `Choice`: those that start play, and then the rest in two columns.
void draw_choices(const Widgets& ui, ecs::Entity page, const Latest& latest) {
    constexpr float width = 320;
    int number = 0;
    const ecs::Entity list = ui.box(page, {.gap = 4});
    const auto add = [&](ecs::Entity parent, std::string_view key, float least, int size) {
        const ecs::Entity button =
            ui.button(parent, {number++},
                      {.padding = {8, static_cast<float>(size - 11)}, .least = {least, 0}, .align = 0.5F});
        ui.text(button, ui.words(key), {.size = size});
        return button;
    };
    if (latest.run) {
        const ecs::Entity button = add(list, "menu_continue", width, 18);
        ui.text(button,
                shortened(latest.run->card ? headline_of(*latest.run->card, ui.words) : ui.words("card_unreadable"),
                          44),
                {.size = 13, .tone = content::Tone::faint});
    }
    add(list, "menu_new_run", width, 18);
    const ecs::Entity columns = ui.box(list, {.flow = Flow::row, .padding = {0, 6}});
    for (const auto& keys : {std::array{"menu_tutorial", "menu_seed", "menu_runs", "menu_history"},
                             std::array{"menu_codex", "menu_mods", "menu_help", "menu_quit"}}) {
        const ecs::Entity column = ui.box(columns, {.gap = 2});
        std::ranges::for_each(keys, [&](std::string_view key) { add(column, key, width / 2, 15); });
    }
}

void draw_title(const Latest& latest, Widgets ui) {
    constexpr float width = 400;
    ui.clear(Tier::dialog);
    const bool roomy = ui.screen().x >= 1100;
    const ecs::Entity page =
        ui.panel({Tier::dialog, {}, {}},
                 {.gap = 10, .padding = {roomy ? 44.0F : 16.0F, 0}, .least = {0, ui.screen().y}, .align = 0.5F});
    ui.fill(page, color_of(ui.theme().darkness).faded(0.88F));
    ui.picture(page, ui.gallery.named("title_lantern"), ui.screen().y >= 760 ? 3 : 2);
    if (const Ref<Art> logo = ui.gallery.named("title_logo")) {
        ui.picture(page, logo, roomy ? 3 : 2);
    } else {
        ui.text(page, ui.words("game_title"), {.size = 48, .tone = content::Tone::notable, .face = Face::heading});
    }
    for (const std::string_view line : {"title_tagline_1", "title_tagline_2"}) {
        ui.text(page, ui.words(line), {.size = 15, .tone = content::Tone::faint, .width = width});
    }
    ui.box(page, {.grows = true});
    draw_choices(ui, page, latest);
    ui.box(page, {.grows = true});
}

void choose_on_title(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, const Latest& latest, Session& session,
                     Question& question, Director& director) {
    for (const auto [number] : choices) {
        switch (static_cast<Choice>(number + (latest.run ? 0 : 1))) {
        case Choice::resume: resume({}, session, question, director); break;
        case Choice::begin: begin_run(session, director); break;
        case Choice::tutorial:
            if (session.setup.loaded.content->catalog.all<DrawnLevel>().find("tutorial")) {
                session.begin_tutorial();
                director.swap(SceneId::play);
            } else {
                director.push(SceneId::help);
            }
            break;
        case Choice::codex: director.push(SceneId::codex); break;
        case Choice::seed: director.push(SceneId::seed); break;
        case Choice::runs: director.push(SceneId::runs); break;
        case Choice::history: director.push(SceneId::history); break;
        case Choice::mods: director.push(SceneId::mods); break;
        case Choice::help: director.push(SceneId::help); break;
        case Choice::quit: director.quit(); break;
        }
    }
    for (const auto [action, held] : keys) {
        if (action == Action::help && !held) {
            director.push(SceneId::help);
        }
    }
}

} // namespace

ecs::Scene title_scene() {
    ecs::Scene scene = menu_scene<draw_title, choose_on_title>();
    scene.enter.add<raise_backdrop>();
    scene.exit.add<centre_camera>();
    return scene;
}

} // namespace game::window
