// The scene that shows the whole message log, one screen at a time.

#include "game/window/run_state/earlier_log.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

int visible_log_line_count(const WidgetBuilder& ui) {
    return std::max(4, static_cast<int>(ui.screen_size().y - 220) / 24);
}

/// Scrolls the log to its newest messages. In this scene, the menu focus is the index of the first visible line.
void scroll_to_end(const MessageLog& log, MenuFocusState& menu) {
    menu.focus = static_cast<int>(log.entries.size());
    menu.wraps = false;
}

void draw_full_log(const MessageLog& log, MenuFocusState& menu, WidgetBuilder ui) {
    menu.row_count = std::max(1, static_cast<int>(log.entries.size()) - visible_log_line_count(ui) + 1);
    menu.focus = std::min(menu.focus, menu.row_count - 1);
    const float width = std::min(ui.screen_size().x - 90, 900.0F);
    const ecs::Entity dialog = ui.create_dialog(ui.localizer("log_title"));
    const ecs::Entity lines = ui.add_box(dialog, {.gap = 1, .min_size = {width, ui.screen_size().y - 260}});
    const int last = std::min(menu.focus + visible_log_line_count(ui), static_cast<int>(log.entries.size()));
    for (int index = menu.focus; index < last; ++index) {
        ui.add_text(lines, format_log_entry(ui.localizer, log.entries[index]),
                    {.size = font_size::small, .tone = log.entries[index].line.tone, .wrap_width = width});
    }
    const ecs::Entity footer = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 12, .align = 0.5F});
    draw_pager(ui, footer, last, static_cast<int>(log.entries.size()));
    ui.add_key_button(footer, InputAction::back, ui.localizer("menu_back"));
}

} // namespace

ecs::Scene log_scene() {
    ecs::Scene scene = menu_scene<draw_full_log, close_on_key<InputAction::log>, close_on_back>();
    scene.enter.add<restore_earlier_log, scroll_to_end>();
    return scene;
}

} // namespace game::window
