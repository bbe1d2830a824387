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
    menu.scrolled.fill(std::numeric_limits<float>::max());
}

/// The touch layout shows the newest messages in one box that scrolls.
void draw_scrolling_log(const MessageLog& log, const WidgetBuilder& ui) {
    constexpr std::size_t max_lines = 400;
    const ecs::Entity dialog = ui.create_dialog(ui.localizer("log_title"));
    const ecs::Entity lines = ui.add_scrolling_box(dialog, {.gap = 1, .min_size = {900, 0}}, 1);
    for (std::size_t index = log.entries.size() - std::min(log.entries.size(), max_lines);
         index < log.entries.size(); ++index) {
        ui.add_text(lines, format_log_entry(ui.localizer, log.entries[index]),
                    {.size = font_size::small, .tone = log.entries[index].line.tone, .wrap_width = 900});
    }
    ui.add_key_button(ui.add_box(dialog, {.flow = LayoutDirection::row, .min_size = {200, 0}}), InputAction::back,
                      ui.localizer("menu_back"));
}

void draw_full_log(const MessageLog& log, MenuFocusState& menu, WidgetBuilder ui) {
    if (ui.has_touch_layout()) {
        draw_scrolling_log(log, ui);
        return;
    }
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
