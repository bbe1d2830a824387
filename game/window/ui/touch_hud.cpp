#include "game/window/ui/touch_hud.hpp"

namespace game::window {
namespace {

constexpr LayoutBox button_row{.flow = LayoutDirection::row, .gap = 2};
constexpr LayoutBox button_panel{.gap = 2, .padding = {4, 4}};
constexpr float tool_width = 68;

/// Draws a picture and a health bar for each of the nearest creatures. A tap shows the creature on the map, and a
/// long press explains it.
void draw_creature_strip(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception, int max_shown) {
    const auto count = static_cast<int>(std::ranges::count_if(perception.entities, &KnownEntity::is_monster));
    const ecs::Entity strip = ui.add_box(parent, {.flow = LayoutDirection::row, .gap = 2, .align = 0.5F});
    for (const KnownEntity& creature :
         std::span{perception.entities}.first(static_cast<std::size_t>(std::min(count, max_shown)))) {
        const ecs::Entity panel = add_hud_panel(ui, strip, ui.sized_for_fingers({.padding = {5, 5}}));
        ui.commands.add(panel, PointsAtCell{creature.cell});
        ui.add_portrait(panel, creature.kind, 2, {34, 34});
        draw_creature_health(ui, panel, creature, 34);
    }
    if (count > max_shown) {
        ui.add_text(strip, "+" + std::to_string(count - max_shown), {.has_shadow = true});
    }
}

void draw_tools(const WidgetBuilder& ui, ecs::Entity row, const Perception& perception,
                std::initializer_list<InputAction> actions) {
    for (const InputAction action : actions) {
        draw_tool(ui, row, action, perception, tool_width, true);
    }
}

void draw_aim_buttons(const WidgetBuilder& ui, ecs::Entity parent, const HudTip& tip) {
    const ecs::Entity panel = add_hud_panel(
        ui, parent,
        {.flow = ui.is_portrait() ? LayoutDirection::row : LayoutDirection::column, .gap = 6, .padding = {6, 6}});
    for (const auto& [action, key] : {std::pair{InputAction::back, "aim_cancel"},
                                      {InputAction::fight, "aim_next"},
                                      {InputAction::confirm, tip.is_aiming ? "aim_commit" : "chart_travel"}}) {
        ui.add_text(
            ui.add_control(panel, ShortcutButton{action},
                           {.padding = {6, 0}, .min_size = {110, 56}, .grows = true}),
            ui.localizer(key),
            {.tone = action == InputAction::confirm ? content::MessageTone::notable : content::MessageTone::plain});
    }
}

void draw_replay_space(const WidgetBuilder& ui, ecs::Entity parent, float width) {
    ui.commands.add(ui.add_box(parent, {.min_size = {width, replay_controls_size.y + 16}}), CoversMap{});
}

void draw_upright(const WidgetBuilder& ui, StageDisplayMode mode, const Perception& perception,
                  const MessageLog& message_log, const HudTip& tip, const BossEncounter& boss) {
    using enum InputAction;
    const float width = ui.screen_size().x - 4;
    const bool has_toolbar = mode == StageDisplayMode::playing && !tip.has_cursor;
    const ecs::Entity root = ui.create_panel({UiLayer::hud}, {.gap = 2, .padding = {2, 2}});
    // The status panel changes its height, so the buttons are beside it, where they stay in place.
    const ecs::Entity top = ui.add_box(root, {.flow = LayoutDirection::row, .gap = 2, .align = 0.0F});
    draw_player_status(ui, ui.add_box(top, {.grows = true}), perception);
    if (has_toolbar) {
        const ecs::Entity buttons = add_hud_panel(ui, top, {.gap = 2});
        draw_tools(ui, ui.add_box(buttons, button_row), perception, {back});
        draw_tools(ui, ui.add_box(buttons, button_row), perception, {map});
    }
    draw_creature_strip(ui, root, perception, static_cast<int>((width - 40) / 46));
    draw_boss_bar(ui, root, boss, width - 20);
    draw_tip(ui, root, tip, width);
    ui.add_spacer(root);
    draw_recent_log(ui, ui.add_box(root, {}), message_log, 3, width);
    if (has_toolbar) {
        const ecs::Entity panel = add_hud_panel(ui, root, button_panel);
        const ecs::Entity items = ui.add_box(panel, button_row);
        draw_quick_slots(ui, items, perception, 50);
        draw_tools(ui, items, perception, {throw_, pack});
        draw_tools(ui, ui.add_box(panel, button_row), perception, {more, leave_light, focus, flare, shutter});
        draw_tools(ui, ui.add_box(panel, button_row), perception, {descend, get, wait, fight, explore});
    } else {
        mode == StageDisplayMode::playing ? draw_aim_buttons(ui, root, tip) : draw_replay_space(ui, root, width);
    }
}

void draw_on_side(const WidgetBuilder& ui, StageDisplayMode mode, const Perception& perception,
                  const MessageLog& message_log, const HudTip& tip, const BossEncounter& boss) {
    using enum InputAction;
    const bool has_toolbar = mode == StageDisplayMode::playing && !tip.has_cursor;
    const float side_width = std::min(ui.screen_size().x * 0.36F, 340.0F);
    const ecs::Entity root = ui.create_panel({UiLayer::hud}, {.gap = 2, .padding = {2, 2}});
    const ecs::Entity top = ui.add_box(root, {.flow = LayoutDirection::row, .gap = 2, .align = 0.0F});
    draw_player_status(ui, ui.add_box(top, {.align = 0.0F, .grows = true}), perception);
    if (has_toolbar) {
        draw_tools(ui, add_hud_panel(ui, top, button_row), perception, {map, back});
    }
    const ecs::Entity sides = ui.add_box(root, {.flow = LayoutDirection::row, .grows = true});
    const ecs::Entity left = ui.add_box(sides, {.gap = 2, .align = 0.0F, .grows = true});
    draw_boss_bar(ui, left, boss, side_width - 20);
    draw_tip(ui, left, tip, side_width);
    ui.add_spacer(left);
    draw_recent_log(ui, ui.add_box(left, {}), message_log, tip.text.empty() && !boss.kind ? 5 : 2, side_width);
    const ecs::Entity right = ui.add_box(sides, {.gap = 2, .align = 1.0F});
    draw_creature_strip(ui, right, perception, 4);
    ui.add_spacer(right);
    if (has_toolbar) {
        draw_quick_slots(ui, add_hud_panel(ui, left, button_row), perception, 50);
        const ecs::Entity panel = add_hud_panel(ui, right, button_panel);
        draw_tools(ui, ui.add_box(panel, button_row), perception, {more, throw_, pack});
        draw_tools(ui, ui.add_box(panel, button_row), perception, {descend, get, leave_light});
        draw_tools(ui, ui.add_box(panel, button_row), perception, {focus, flare, shutter});
        draw_tools(ui, ui.add_box(panel, button_row), perception, {wait, fight, explore});
    } else {
        mode == StageDisplayMode::playing ? draw_aim_buttons(ui, right, tip)
                                          : draw_replay_space(ui, right, side_width);
    }
}

} // namespace

void draw_touch_hud(const WidgetBuilder& ui, StageDisplayMode mode, const Perception& perception,
                    const MessageLog& message_log, const HudTip& tip, const BossEncounter& boss) {
    (ui.is_portrait() ? draw_upright : draw_on_side)(ui, mode, perception, message_log, tip, boss);
}

} // namespace game::window
