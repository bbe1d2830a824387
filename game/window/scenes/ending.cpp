// After a win: the lines `ending_1` and on, a page each, under the pictures of the same names.

#include "game/prose/narrator.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

struct Tale {
    int page = 0;
};

void draw_ending(const Perception& now, const Tale& tale, Widgets ui) {
    const std::vector<content::Line> pages = prose::ending(ui.words, now);
    ui.clear(Tier::dialog);
    const ecs::Entity root = ui.panel({Tier::dialog}, {.gap = 18, .padding = {16, 12}, .align = 0.5F});
    ui.commands.add(root, Dialog{}, Solid{});
    ui.box(root, {.over = render::Rect{{0, -0.1F}, {1, 1.1F}}}, color_of(ui.hues.darkness));
    ui.spring(root);
    ui.picture(root, ui.artwork.named("ending_" + std::to_string(tale.page + 1)), ui.screen().y >= 700 ? 4 : 3);
    ui.text(ui.box(root, {.least = {0, 96}}), tale.page < std::ssize(pages) ? pages[tale.page].text : "",
            {.size = type::large, .width = 680});
    ui.menu(root, {"menu_continue"}, 200);
    ui.spring(root);
}

void read_on(ecs::Reader<Chosen> choices, ecs::Reader<Pressed> keys, const content::Words& words,
             const Perception& now, Tale& tale, Curtains& curtains, Director& director,
             ecs::Writer<Redraw> redraw) {
    const bool skipped = was_pressed(keys, Action::back);
    if (!choices.skip() && !skipped) {
        return;
    }
    if (skipped || ++tale.page >= std::ssize(prose::ending(words, now))) {
        director.swap(SceneId::end);
    }
    curtains.sunk = 1;
    redraw.send({});
}

} // namespace

ecs::Scene ending_scene() {
    ecs::Scene scene = menu_scene<draw_ending, read_on>();
    scene.enter.add<provide<Tale>>();
    return scene;
}

} // namespace game::window
