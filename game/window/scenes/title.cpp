#include "game/content/unicode.hpp"
#include "game/window/scenes/scenes.hpp"
#include "game/window/stage/framing.hpp"

namespace game::window {
namespace {

enum class Choice { resume, begin, tutorial, seed, runs, history, codex, mods, options, help, quit };

/// The run that the title offers to continue.
struct Latest {
    std::optional<Entry> run;
};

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
    constexpr float width = 330;
    int number = 0;
    const ecs::Entity list = ui.box(page, {.gap = 5});
    const auto add = [&](ecs::Entity parent, std::string_view key, bool chief) {
        const ecs::Entity button = ui.control(
            parent, Button{number++},
            {.padding = {8, chief ? 8.0F : 4.0F}, .least = {chief ? width : width / 2, 0}, .align = 0.5F},
            chief ? std::optional{Frame::button} : std::nullopt);
        ui.text(button, ui.words(key),
                {.size = chief ? type::large : type::body, .face = chief ? Face::heading : Face::body});
        return button;
    };
    if (latest.run) {
        ui.text(add(list, "menu_continue", true),
                content::shortened(
                    latest.run->card ? headline_of(*latest.run->card, ui.words) : ui.words("card_unreadable"), 44),
                {.size = type::tiny, .tone = content::Tone::faint});
    }
    add(list, "menu_new_run", true);
    const ecs::Entity columns = ui.box(list, {.flow = Flow::row, .padding = {0, 2}});
    for (const auto& keys : {std::array{"menu_tutorial", "menu_seed", "menu_runs", "menu_history"},
                             std::array{"menu_codex", "menu_mods", "menu_options", "menu_help"}}) {
        const ecs::Entity column = ui.box(columns, {.gap = 1, .grows = true});
        std::ranges::for_each(keys, [&](std::string_view key) { add(column, key, false); });
    }
    add(list, "menu_quit", false);
}

void draw_title(const Latest& latest, Widgets ui) {
    constexpr int shades = 12;
    const bool roomy = ui.screen().x >= 1100;
    ui.clear(Tier::dialog);
    const ecs::Entity root = ui.panel({Tier::dialog}, {.flow = Flow::row});
    const ecs::Entity page = ui.box(root, {.gap = 6, .padding = {roomy ? 40.0F : 12.0F, 10}, .align = 0.5F},
                                    color_of(ui.hues.darkness).faded(0.85F));
    ui.commands.add(page, Solid{});
    // Its edge melts into the scene behind.
    for (int shade = shades - 1; shade > 0; --shade) {
        ui.box(root, {.least = {6, 0}},
               color_of(ui.hues.darkness).faded(0.85F * static_cast<float>(shade) / shades));
    }
    ui.spring(page);
    ui.picture(page, ui.artwork.named("title_lantern"), ui.screen().y >= 780 ? 3 : 2);
    if (const Ref<Art> logo = ui.artwork.named("title_logo")) {
        ui.picture(page, logo, roomy ? 3 : 2);
    } else {
        ui.text(page, ui.words("game_title"),
                {.size = 2 * type::title, .tone = content::Tone::notable, .face = Face::heading});
    }
    for (const std::string_view line : {"title_tagline_1", "title_tagline_2"}) {
        ui.text(page, ui.words(line), {.tone = content::Tone::faint, .width = 400});
    }
    ui.spring(page);
    draw_choices(ui, page, latest);
    ui.spring(page);
}

void choose_on_title(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, const Latest& latest, Session& session,
                     Question& question, Director& director) {
    for (const auto [number, verb] : choices) {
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
        case Choice::options: director.push(SceneId::options); break;
        case Choice::help: director.push(SceneId::help); break;
        case Choice::quit: director.quit(); break;
        }
    }
    for (const auto [action, held] : keys) {
        if ((action == Action::help || action == Action::options) && !held) {
            director.push(action == Action::help ? SceneId::help : SceneId::options);
        }
    }
}

} // namespace

ecs::Scene title_scene() {
    ecs::Scene scene = menu_scene<draw_title, choose_on_title>();
    scene.enter.add<provide<Latest>, raise_backdrop>();
    scene.exit.add<centre_camera>();
    return scene;
}

} // namespace game::window
