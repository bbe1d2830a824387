// The scene in which the player answers a menu of the rules, such as a boon offer, a shop or a dialogue.
#include "game/messages/menu_text.hpp"
#include "game/window/scenes/scene_common.hpp"
#include "game/window/ui/list_dialog.hpp"

#include <algorithm>

namespace game::window {

namespace {

using content::MessageTone;

/// How the options are arranged. A few entities, such as boons, are each described in full. With more, only the
/// focused one is described, beside the list.
enum class OptionLayout { labels, full_descriptions, focused_description };

OptionLayout layout_for(const OfferedMenu& menu) {
    constexpr int max_full_descriptions = 4;
    const auto entities = std::ranges::count_if(
        menu.options, [](const OfferedOption& option) { return static_cast<bool>(option.entity.kind); });
    return entities == 0 ? OptionLayout::labels
           : entities <= max_full_descriptions && menu.options.size() <= max_full_descriptions + 1
               ? OptionLayout::full_descriptions
               : OptionLayout::focused_description;
}

void draw_option(const WidgetBuilder& ui, ecs::Entity list, int index, const OfferedOption& option,
                 const messages::MenuText::OptionText& text, OptionLayout layout, int option_count, int page) {
    const bool is_described = layout == OptionLayout::full_descriptions && option.entity.kind;
    const float width = layout == OptionLayout::full_descriptions ? 620
                        : layout == OptionLayout::labels          ? 520
                                                                  : 400;
    const float label_width = width - (text.price.empty() ? 90.0F : 220.0F);
    const ecs::Entity row = ui.add_control(list, MenuButton{index, ui.uses_touch()},
                                           {.flow = LayoutDirection::row,
                                            .gap = is_described && !ui.is_portrait() ? 16.0F : 8.0F,
                                            .padding = {14, is_described ? 9.0F : 4.0F},
                                            .min_size = {width, 36},
                                            .align = 0.5F});
    if (option.entity.kind) {
        ui.add_portrait(row, option.entity.kind, is_described ? 3 : 1,
                        is_described ? render::Vec2{52, 52} : render::Vec2{24, 24}, option.can_pay ? 1 : 0.4F);
    }
    if (is_described && ui.has_touch_layout()) {
        ui.add_explanation(row, text.description, label_width);
    } else if (is_described) {
        // Each option has a share of the screen's height.
        const int lines = std::max(5, static_cast<int>(ui.screen_size().y - 230) / 21 / option_count);
        add_page(ui, ui.add_box(row, {.gap = 2, .min_size = {label_width, 0}}),
                 split_into_pages(ui, {&text.description, 1}, {label_width, lines}), page);
    } else {
        ui.add_text(row, text.label,
                    {.tone = option.can_pay ? MessageTone::plain : MessageTone::faint, .wrap_width = label_width});
    }
    ui.add_spacer(row);
    if (const std::string note = option.leaves ? ui.keymap.action_key_label(InputAction::back) : text.price;
        !note.empty()) {
        ui.add_text(row, note,
                    {.size = font_size::small,
                     .tone = option.can_pay ? MessageTone::notable : MessageTone::bad,
                     .wrap_width = 130});
    }
}

void draw_offered_menu(const Perception& perception, MenuFocusState& focus_state, WidgetBuilder ui) {
    if (!perception.menu) {
        return;
    }
    const OfferedMenu& menu = *perception.menu;
    const messages::MenuText text = messages::describe_menu(ui.localizer, perception, menu);
    const OptionLayout layout = layout_for(menu);
    const int count = focus_state.row_count = static_cast<int>(menu.options.size());
    const int focus = focus_state.focus = std::min(focus_state.focus, count - 1);
    const ecs::Entity dialog = ui.create_dialog(text.title);
    const bool has_details = layout == OptionLayout::focused_description;
    const ecs::Entity top =
        ui.has_touch_layout() || text.text.empty() ? ecs::Entity{} : ui.add_box(dialog, {.align = 0.5F});
    const ecs::Entity columns = ui.add_box(dialog, {.flow = ui.side_by_side(), .gap = 14});
    const ecs::Entity list = ui.add_scrolling_box(columns, {.gap = 4});
    if (!text.text.empty()) {
        // On a small screen, a long speech scrolls with the options.
        const ecs::Entity speech =
            ui.add_box(top ? top : list, {.flow = LayoutDirection::row, .gap = 14, .align = 0.5F});
        if (menu.asker.kind) {
            ui.add_portrait(speech, menu.asker.kind, 3, {52, 52});
        }
        ui.add_text(speech, text.text, {.wrap_width = 450});
    }
    const int options_per_page = ui.has_touch_layout() ? count : 8;
    const int first = focus / options_per_page * options_per_page;
    for (int index = first; index < std::min(first + options_per_page, count); ++index) {
        draw_option(ui, list, index, menu.options[index], text.options[index], layout, count,
                    index == focus ? focus_state.description_page : 0);
    }
    if (count > options_per_page) {
        draw_pager(ui, list, focus + 1, count);
    }
    if (has_details) {
        add_paged_description(ui, columns, text.options[focus].description, {320, 14},
                              focus_state.description_page);
    }
    if (!text.purse.empty()) {
        ui.add_text(dialog, text.purse, {.size = font_size::small, .tone = MessageTone::faint});
    }
    if (ui.uses_touch()) {
        ui.add_text(
            ui.add_control(dialog, RowActionButton{}, {.padding = {14, 0}, .min_size = {240, 0}}),
            ui.localizer("menu_choose", {{"name", content::truncate_with_ellipsis(text.options[focus].label, 28)}}),
            {.tone = MessageTone::notable});
    }
}

void answer_menu(ecs::Reader<MenuChoice> choices, ecs::Reader<ActionPressed> keys,
                 ecs::Reader<RightClicked> right_clicks, const Perception& perception, SceneDirector& director,
                 ecs::Writer<Command> commands, ecs::Writer<UiSound> ui_sounds) {
    std::optional<int> answer;
    for (const auto [index, row_action] : choices) {
        answer = index;
    }
    const bool right_clicked = right_clicks.skip();
    const bool wants_out = was_pressed(keys, InputAction::back);
    if (!perception.menu) {
        // A reload of the mods has removed the menu.
        director.pop();
        return;
    }
    const std::vector<OfferedOption>& options = perception.menu->options;
    if ((wants_out || right_clicked) && options.back().leaves) {
        answer = static_cast<int>(options.size()) - 1;
    } else if (wants_out) {
        director.push(SceneId::pause);
    }
    if (answer && *answer < std::ssize(options) && options[*answer].can_pay) {
        commands.send(command::ChooseOption{*answer});
        director.pop();
    } else if (answer) {
        ui_sounds.send(UiSound::refused);
    }
}

} // namespace

ecs::Scene offered_menu_scene() {
    return menu_scene<draw_offered_menu, answer_menu>();
}

} // namespace game::window
