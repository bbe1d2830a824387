// The whole log, a screenful at a time.

#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

int log_lines(const Widgets& ui) {
    return std::max(4, static_cast<int>(ui.screen().y - 220) / 24);
}

/// The focus is the first line that is shown.
void scroll_to_end(const Log& log, Menu& menu) {
    menu.focus = static_cast<int>(log.entries.size());
    menu.wraps = false;
}

void draw_whole_log(const Log& log, Menu& menu, Widgets ui) {
    menu.length = std::max(1, static_cast<int>(log.entries.size()) - log_lines(ui) + 1);
    menu.focus = std::min(menu.focus, menu.length - 1);
    const float width = std::min(ui.screen().x - 90, 900.0F);
    const ecs::Entity page = ui.dialog(ui.words("log_title"));
    const ecs::Entity lines = ui.box(page, {.gap = 1, .least = {width, ui.screen().y - 260}});
    const int last = std::min(menu.focus + log_lines(ui), static_cast<int>(log.entries.size()));
    for (int number = menu.focus; number < last; ++number) {
        ui.text(lines, text_of(ui.words, log.entries[number]),
                {.size = type::small, .tone = log.entries[number].line.tone, .width = width});
    }
    const ecs::Entity footer = ui.box(page, {.flow = Flow::row, .gap = 12, .align = 0.5F});
    draw_pager(ui, footer, last, static_cast<int>(log.entries.size()));
    ui.key_button(footer, Action::back, ui.words("menu_back"));
}

} // namespace

ecs::Scene log_scene() {
    ecs::Scene scene = menu_scene<draw_whole_log, close_by<Action::log>, back_out>();
    scene.enter.add<scroll_to_end>();
    return scene;
}

} // namespace game::window
