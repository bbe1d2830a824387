#include "game/window/ui/list_dialog.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

void draw_pager(const WidgetBuilder& ui, ecs::Entity parent, int number, int count) {
    const ecs::Entity pager = ui.add_box(parent, {.flow = LayoutDirection::row, .gap = 6, .align = 0.5F});
    ui.add_text(ui.add_control(pager, ShortcutButton{InputAction::north_east}, {.padding = {14, 4}}),
                ui.localizer("menu_previous"));
    ui.add_text(ui.add_control(pager, ShortcutButton{InputAction::south_east}, {.padding = {14, 4}}),
                ui.localizer("menu_next"));
    ui.add_text(pager, ui.localizer("list_place", {{"number", number}, {"count", count}}),
                {.size = font_size::small, .tone = content::MessageTone::faint});
}

void draw_row_actions(const WidgetBuilder& ui, ecs::Entity parent, const std::vector<RowActionLabel>& row_actions,
                      MenuFocusState& menu) {
    menu.row_action_count = static_cast<int>(row_actions.size());
    menu.row_action = std::clamp(menu.row_action, 0, std::max(menu.row_action_count - 1, 0));
    const ecs::Entity row = ui.add_box(parent, {.flow = LayoutDirection::row, .gap = 5});
    for (int index = 0; const auto& [text, key] : row_actions) {
        ui.add_key_button(row, RowActionButton{index}, text,
                          index == menu.row_action ? ui.keymap.action_key_label(InputAction::confirm)
                          : key                    ? ui.keymap.action_key_label(*key)
                                                   : "");
        ++index;
    }
    ui.add_key_button(row, InputAction::back, ui.localizer("menu_back"));
}

void draw_list_dialog(const WidgetBuilder& ui, const ListDialog& list_dialog, MenuFocusState& menu) {
    using content::MessageTone;
    constexpr int page_length = 8;
    constexpr float list_width = 330;
    constexpr float details_width = 370;
    menu.row_count = static_cast<int>(list_dialog.rows.size());
    const ecs::Entity dialog = ui.create_dialog(list_dialog.title);
    const ecs::Entity columns = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 14, .min_size = {0, 330}});

    const ecs::Entity list = ui.add_box(columns, {.gap = 2, .min_size = {list_width, 0}});
    const int first = menu.focus / page_length * page_length;
    for (int index = first; index < std::min(first + page_length, menu.row_count); ++index) {
        const auto& [name, note, kind] = list_dialog.rows[index];
        const ecs::Entity row = ui.add_row(
            list, {index, true},
            {.flow = LayoutDirection::row, .gap = 8, .padding = {10, 0}, .min_size = {0, 34}, .align = 0.5F});
        if (kind) {
            ui.add_portrait(row, kind, 1, {24, 24});
        }
        ui.add_text(row, content::truncate_with_ellipsis(name, 40),
                    {.wrap_width = note.text.empty() ? 270.0F : 190.0F});
        ui.add_spacer(row);
        ui.add_text(row, note.text, {.size = font_size::tiny, .tone = note.tone, .wrap_width = 130});
    }
    if (list_dialog.rows.empty()) {
        ui.add_text(list, ui.localizer("card_none"), {.tone = MessageTone::faint});
    }
    ui.add_spacer(list);
    if (menu.row_count > page_length) {
        draw_pager(ui, list, menu.focus + 1, menu.row_count);
    }
    ui.add_box(columns, {.min_size = {2, 0}}, color_of(ui.colors.border));
    const ecs::Entity details = ui.add_box(columns, {.gap = 10, .min_size = {details_width, 0}});
    if (menu.focus < menu.row_count && list_dialog.rows[menu.focus].kind) {
        ui.add_portrait(details, list_dialog.rows[menu.focus].kind, 3, {details_width, 72});
    }
    ui.add_explanation(details, list_dialog.details, details_width);
    ui.add_spacer(details);
    draw_row_actions(ui, details, list_dialog.row_actions, menu);
    if (!list_dialog.footer.empty()) {
        ui.add_text(
            dialog, list_dialog.footer,
            {.size = font_size::small, .tone = MessageTone::faint, .wrap_width = list_width + details_width});
    }
}

} // namespace game::window
