#include "game/window/ui/list_dialog.hpp"

#include "game/content/unicode.hpp"
#include "game/window/ui/description_pages.hpp"

namespace game::window {
namespace {

using content::MessageTone;

void draw_row_picture(const WidgetBuilder& ui, ecs::Entity parent, const ListDialog::ListDialogRow& row, float zoom,
                      render::Vec2 size) {
    if (row.kind) {
        ui.add_portrait(parent, row.kind, zoom, size);
    } else if (row.sprite && row.is_silhouette) {
        ui.add_silhouette(parent, row.sprite, zoom, size);
    } else if (row.sprite) {
        ui.add_image(parent, row.sprite, zoom, {.min_size = size});
    }
}

void draw_row(const WidgetBuilder& ui, ecs::Entity list, const ListDialog::ListDialogRow& row, int index) {
    const ecs::Entity button = ui.add_row(
        list, {index, true},
        {.flow = LayoutDirection::row, .gap = 8, .padding = {10, 0}, .min_size = {0, 34}, .align = 0.5F});
    draw_row_picture(ui, button, row, 1, {24, 24});
    constexpr float width = 278;
    const ecs::Entity lines = ui.add_box(button, {.padding = {0, row.subtitle.empty() ? 0.0F : 3.0F}});
    const ecs::Entity heading =
        ui.add_box(lines, {.flow = LayoutDirection::row, .gap = 4, .min_size = {width, 0}, .align = 0.5F});
    ui.add_text(heading, content::truncate_with_ellipsis(row.name, 40),
                {.tone = row.is_silhouette ? MessageTone::faint : MessageTone::plain,
                 .wrap_width = row.note.text.empty() ? 270.0F : 190.0F});
    ui.add_spacer(heading);
    ui.add_text(
        heading, row.note.text,
        {.size = row.has_large_note ? font_size::body : font_size::tiny, .tone = row.note.tone, .wrap_width = 130});
    if (!row.subtitle.empty()) {
        ui.add_text(lines, content::truncate_with_ellipsis(row.subtitle, 44),
                    {.size = font_size::tiny, .tone = MessageTone::faint, .wrap_width = width});
    }
}

void draw_tabs(const WidgetBuilder& ui, ecs::Entity dialog, const std::vector<std::string>& labels) {
    const ecs::Entity tabs = ui.add_box(dialog, {.flow = LayoutDirection::row, .gap = 3, .wraps = true});
    for (int index = 0; const std::string& label : labels) {
        ui.add_text(ui.add_control(tabs, TabButton{index++}, {.padding = {10, 5}}), content::capitalized(label),
                    {.size = font_size::small});
    }
}

} // namespace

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
    const ecs::Entity row = ui.add_box(parent, {.flow = LayoutDirection::row, .gap = 5, .wraps = true});
    for (int index = 0; const auto& [text, key] : row_actions) {
        ui.add_key_button(row, RowActionButton{index}, text,
                          index == menu.row_action ? ui.keymap.action_key_label(InputAction::confirm)
                          : key                    ? ui.keymap.action_key_label(*key)
                                                   : "");
        ++index;
    }
    ui.add_key_button(row, InputAction::back, ui.localizer("menu_back"));
}

ListAndDetails add_list_and_details(const WidgetBuilder& ui, ecs::Entity dialog, float list_width,
                                    float details_width) {
    const bool is_small = ui.has_touch_layout();
    const ecs::Entity columns = ui.add_box(
        dialog,
        {.flow = ui.side_by_side(), .gap = is_small ? 4.0F : 14.0F, .min_size = {0, is_small ? 0.0F : 330.0F}});
    const ecs::Entity list_side = ui.add_box(columns, {.gap = 2, .min_size = {list_width, 0}});
    const ecs::Entity list = ui.add_scrolling_box(list_side, {.gap = 2}, ui.is_portrait() ? 0.5F : 1);
    ui.add_box(columns, {.min_size = {2, 2}}, color_of(ui.colors.border));
    return {list_side, list, ui.add_box(columns, {.gap = is_small ? 2.0F : 10.0F, .min_size = {details_width, 0}})};
}

void draw_list_dialog(const WidgetBuilder& ui, const ListDialog& list_dialog, MenuFocusState& menu) {
    const bool has_tall_rows = !list_dialog.rows.empty() && !list_dialog.rows.front().subtitle.empty();
    // The touch layout scrolls, and needs pages only to limit the number of widgets.
    const int page_length = ui.has_touch_layout() ? 150 : ui.screen_size().y >= 700 && !has_tall_rows ? 10 : 8;
    constexpr float list_width = 330;
    constexpr float details_width = 370;
    menu.row_count = static_cast<int>(list_dialog.rows.size());
    const ecs::Entity dialog = ui.create_dialog(list_dialog.title);
    menu.tab_count = static_cast<int>(list_dialog.tabs.size());
    if (menu.tab_count > 0) {
        draw_tabs(ui, dialog, list_dialog.tabs);
    }
    const auto [list_side, list, details] = add_list_and_details(ui, dialog, list_width, details_width);
    const int first = menu.focus / page_length * page_length;
    for (int index = first; index < std::min(first + page_length, menu.row_count); ++index) {
        draw_row(ui, list, list_dialog.rows[index], index);
    }
    if (list_dialog.rows.empty()) {
        ui.add_text(list, ui.localizer("card_none"), {.tone = MessageTone::faint});
    }
    ui.add_spacer(list_side);
    if (menu.row_count > page_length) {
        draw_pager(ui, list_side, menu.focus + 1, menu.row_count);
    }
    if (!list_dialog.list_command.empty()) {
        ui.add_key_button(ui.add_box(list_side, {.flow = LayoutDirection::row}), list_command_key,
                          list_dialog.list_command);
    }
    const bool has_picture =
        !ui.has_touch_layout() && std::ranges::any_of(list_dialog.rows, [](const ListDialog::ListDialogRow& row) {
            return row.kind || row.sprite;
        });
    const int lines = ui.screen_size().y >= 700 ? 14 : 12;
    if (const ecs::Entity picture = ui.add_box(details, {.min_size = {0, has_picture ? 64.0F : 0.0F}});
        has_picture && menu.focus < menu.row_count) {
        draw_row_picture(ui, picture, list_dialog.rows[menu.focus], 3, {details_width, 64});
    }
    add_paged_description(ui, details, list_dialog.details, {details_width, has_picture ? lines : lines + 3},
                          menu.description_page);
    ui.add_spacer(details);
    draw_row_actions(ui, details, list_dialog.row_actions, menu);
    if (!list_dialog.footer.empty()) {
        ui.add_text(
            dialog, list_dialog.footer,
            {.size = font_size::small, .tone = MessageTone::faint, .wrap_width = list_width + details_width});
    }
}

} // namespace game::window
