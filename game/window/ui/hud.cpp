#include "game/window/ui/hud.hpp"

#include "game/content/unicode.hpp"
#include "game/window/ui/touch_hud.hpp"

namespace game::window {
namespace {

using content::capitalized;
using content::MessageTone;

constexpr float creature_list_width = 196;

void draw_creature_list(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception) {
    constexpr float width = creature_list_width - 66;
    const int max_shown = std::clamp(static_cast<int>(ui.screen_size().y - 330) / 56, 2, 6);
    const auto count = static_cast<int>(std::ranges::count_if(perception.entities, &KnownEntity::is_monster));
    const ecs::Entity corner = ui.add_box(parent, {.min_size = {creature_list_width, 0}});
    if (count == 0) {
        return;
    }
    const ecs::Entity panel = add_hud_panel(ui, corner, {.gap = 5, .padding = {10, 9}});
    for (const KnownEntity& creature :
         std::span{perception.entities}.first(static_cast<std::size_t>(std::min(count, max_shown)))) {
        const CreatureInfo info = creature.info.value_or(CreatureInfo{});
        const ecs::Entity row = ui.add_box(panel, {.flow = LayoutDirection::row, .gap = 6, .align = 0.5F});
        ui.commands.add(row, PointsAtCell{creature.cell});
        const MessageTone tone = messages::attitude_tone(creature);
        ui.add_portrait(row, creature.kind, 2, {40, 44});
        const ecs::Entity details = ui.add_box(row, {.gap = 1});
        ui.add_text(details, capitalized(ui.localizer.entity_name(creature.instance())),
                    {.size = font_size::small, .wrap_width = width});
        draw_creature_health(ui, details, creature, width);
        ui.add_text(details, content::truncate_with_ellipsis(messages::condition_text(ui.localizer, info), 36),
                    {.size = font_size::tiny,
                     .tone = creature.is_hunting_enemy() ? MessageTone::bad
                             : tone == MessageTone::good ? tone
                                                         : MessageTone::faint,
                     .wrap_width = width});
    }
    if (count > max_shown) {
        ui.add_text(panel, ui.localizer("hud_more", {{"count", count - max_shown}}),
                    {.size = font_size::tiny, .tone = MessageTone::faint});
    }
}

void draw_toolbar(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception, bool is_wide) {
    const ecs::Entity bar = add_hud_panel(ui, parent, {.flow = LayoutDirection::row, .gap = 2, .padding = {6, 6}});
    draw_quick_slots(ui, bar, perception, is_wide ? 44 : 38);
    ui.add_box(bar, {.min_size = {3, 0}});
    using enum InputAction;
    for (const InputAction action :
         {shutter, flare, focus, leave_light, explore, fight, wait, throw_, pack, map, more, back}) {
        draw_tool(ui, bar, action, perception, is_wide ? 48 : 34, is_wide);
    }
}

} // namespace

void draw_hud(const StageDisplayMode& mode, const Perception& perception, const MessageLog& log, const HudTip& tip,
              const BossEncounter& boss, WidgetBuilder ui) {
    constexpr float corner_panels_width = 490;
    constexpr float toolbar_width = 900;
    ui.clear_layer(UiLayer::hud);
    if (mode == StageDisplayMode::backdrop || !perception.player.kind || perception.status == RunStatus::won) {
        return;
    }
    if (ui.has_touch_layout()) {
        draw_touch_hud(ui, mode, perception, log, tip, boss);
        return;
    }
    const float width = ui.screen_size().x;
    const bool is_wide = width >= toolbar_width + 380;
    const ecs::Entity root = ui.create_panel({UiLayer::hud}, {.gap = 4, .padding = {6, 6}});
    const ecs::Entity top = ui.add_box(root, {.flow = LayoutDirection::row, .gap = 8, .align = 0.0F});
    draw_player_status(ui, top, perception);
    const bool tip_fits_between = width >= corner_panels_width + 280;
    const ecs::Entity middle = ui.add_box(top, {.gap = 4, .align = 0.5F, .grows = true});
    draw_boss_bar(ui, middle, boss, std::clamp(width - corner_panels_width - 20, 120.0F, 420.0F));
    draw_tip(ui, middle, tip_fits_between ? tip : HudTip{}, width - corner_panels_width);
    draw_creature_list(ui, top, perception);
    draw_tip(ui, ui.add_box(root, {.align = 0.5F, .grows = true}), tip_fits_between ? HudTip{} : tip, width - 20);

    // The message log is beside the toolbar in a wide window, and above the toolbar in a narrow one.
    const ecs::Entity bottom = ui.add_box(
        root, is_wide ? LayoutBox{.flow = LayoutDirection::row, .gap = 8, .align = 1.0F} : LayoutBox{.gap = 4});
    draw_recent_log(ui, bottom, log, ui.screen_size().y >= 680 ? 8 : 5,
                    std::min(is_wide ? width - toolbar_width : width * 0.55F, 560.0F));
    const ecs::Entity corner = ui.add_box(bottom, {.align = is_wide ? 1.0F : 0.5F});
    if (mode == StageDisplayMode::playing) {
        draw_toolbar(ui, corner, perception, width >= toolbar_width + 60);
    } else {
        ui.commands.add(ui.add_box(corner, {.min_size = replay_controls_size}), CoversMap{});
    }
}

} // namespace game::window
