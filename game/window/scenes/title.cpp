#include "game/window/scenes/scenes.hpp"
#include "game/window/stage/view.hpp"

namespace game::window {
namespace {

/// Behind the title is the drawn level named `title`, if a mod has one.
void raise_backdrop(const Catalog& catalog, Framing& framing, ecs::Writer<Begin> begin) {
    framing.off_centre = {0.2F, 0.04F};
    begin.send({{.level = catalog.all<DrawnLevel>().find("title")}, true});
}

void centre_camera(Framing& framing) {
    framing.off_centre = {};
}

void draw_title(Widgets ui) {
    constexpr float width = 400;
    ui.clear(Tier::dialog);
    const bool roomy = ui.screen().x >= 1100;
    const ecs::Entity page =
        ui.panel({Tier::dialog, {}, {}},
                 {.gap = 10, .padding = {roomy ? 44.0F : 16.0F, 0}, .least = {0, ui.screen().y}, .align = 0.5F});
    ui.fill(page, color_of(ui.theme().darkness).faded(0.88F));
    ui.picture(page, ui.gallery.named("title_lantern"), ui.screen().y >= 700 ? 4 : 3);
    if (const Ref<Art> logo = ui.gallery.named("title_logo")) {
        ui.picture(page, logo, roomy ? 3 : 2);
    } else {
        ui.text(page, ui.words("game_title"), {.size = 48, .tone = content::Tone::notable, .face = Face::heading});
    }
    for (const std::string_view line : {"title_tagline_1", "title_tagline_2"}) {
        ui.text(page, ui.words(line), {.size = 15, .tone = content::Tone::faint, .width = width});
    }
    ui.box(page, {.grows = true});
    ui.menu(page, {"menu_new_run", "menu_help", "menu_quit"});
    ui.box(page, {.grows = true});
}

void choose_on_title(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, Director& director) {
    for (const auto [number] : choices) {
        number == 0 ? director.swap(SceneId::play) : number == 1 ? director.push(SceneId::help) : director.quit();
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
