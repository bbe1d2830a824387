#include "game/window/ui/hud.hpp"

#include "game/content/unicode.hpp"
#include "game/window/ui/tooltip.hpp"

namespace game::window {
namespace {

using content::capitalized;
using content::MessageTone;
using render::Vec2;

constexpr Vec2 gauge_size{190, 24};
constexpr float creature_list_width = 196;
constexpr int min_gloom_shown = 20;

float gauge_fraction(int value, int maximum) {
    return maximum > 0 ? static_cast<float>(value) / static_cast<float>(maximum) : 0;
}

ecs::Entity add_hud_panel(const WidgetBuilder& ui, ecs::Entity parent, LayoutBox layout) {
    const ecs::Entity panel = ui.add_framed_box(parent, WidgetFrameStyle::panel, layout);
    ui.commands.add(panel, BlocksClicks{}, CoversMap{});
    return panel;
}

/// Lists the equipped lenses with their pictures and names, so that the player does not need to recognize a lens by
/// the colour of its light.
void draw_lenses(const WidgetBuilder& ui, ecs::Entity panel, const Perception& perception) {
    for (const CarriedItem& item : perception.inventory) {
        if (item.equipped && ui.localizer.catalog()[item.kind].find<Lens>()) {
            const ecs::Entity line = ui.add_box(panel, {.flow = LayoutDirection::row, .gap = 6, .align = 0.5F});
            ui.commands.add(line, WidgetTooltip{messages::build_description(ui.localizer, item.instance())});
            ui.add_portrait(line, item.kind, 1, {24, 18});
            ui.add_text(line, capitalized(ui.localizer.entity_name(item.instance())),
                        {.size = font_size::tiny, .wrap_width = gauge_size.x});
        }
    }
}

/// Lists the player's statuses, each with its explanation as a tooltip, and then the counters that have no bar.
void draw_conditions(const WidgetBuilder& ui, ecs::Entity panel, const Perception& perception) {
    constexpr int max_rows = 6;
    const Catalog& catalog = ui.localizer.catalog();
    CreatureInfo rest;
    rest.counters = perception.info.counters;
    for (int rows = 0; const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        if (!messages::is_shown_as_condition(catalog, trait)) {
            continue;
        }
        if (++rows > max_rows) {
            rest.statuses_and_boons.push_back(trait);
            continue;
        }
        const ecs::Entity line = ui.add_box(panel, {.flow = LayoutDirection::row, .gap = 6, .align = 0.5F});
        ui.commands.add(line, WidgetTooltip{messages::build_description(ui.localizer, trait.instance())});
        ui.add_portrait(line, trait.kind, 1, {24, 18});
        const bool is_harmful = catalog[trait.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful;
        ui.add_text(line, capitalized(messages::status_text(ui.localizer, trait)),
                    {.size = font_size::small,
                     .tone = is_harmful ? MessageTone::bad : MessageTone::notable,
                     .wrap_width = gauge_size.x});
    }
    if (const std::string condition = messages::condition_text(ui.localizer, rest); !condition.empty()) {
        ui.add_text(panel, capitalized(condition),
                    {.size = font_size::small, .tone = MessageTone::notable, .wrap_width = gauge_size.x + 30});
    }
}

void draw_player_status(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception) {
    const content::Localizer& localizer = ui.localizer;
    const ecs::Entity panel = add_hud_panel(ui, parent, {.gap = 3, .padding = {10, 9}});
    ui.commands.add(panel, ShortcutButton{InputAction::character});
    const auto find_icon = [&](std::string_view name) { return ui.sprite_atlas.find_sprite(name); };
    const auto add_icon_row = [&](Ref<SpriteArt> icon, const std::string& topic = {}) {
        const ecs::Entity line = ui.add_box(panel, {.flow = LayoutDirection::row, .gap = 6, .align = 0.5F});
        ui.add_image(line, icon, 2, {.min_size = {24, 24}});
        if (!topic.empty()) {
            ui.commands.add(line,
                            WidgetTooltip{{localizer("hud_topic_" + topic), {{localizer("about_hud_" + topic)}}}});
        }
        return line;
    };

    ui.add_progress_bar(
        add_icon_row(find_icon("icon_health"), "health"), gauge_size,
        gauge_fraction(perception.info.health, perception.info.max_health), ui.colors.health,
        localizer("hud_health", {{"health", perception.info.health}, {"max", perception.info.max_health}}));
    std::vector<std::string> light_phrases{messages::player_light_text(localizer, perception)};
    if (const LanternState& lantern = perception.lantern; lantern.exists()) {
        ui.add_progress_bar(add_icon_row(find_icon("icon_oil"), "oil"), gauge_size,
                            gauge_fraction(lantern.oil, lantern.capacity), ui.colors.oil,
                            capitalized(localizer(lantern.oil == lantern.turns_left ? "oil" : "hud_oil",
                                                  {{"oil", lantern.oil}, {"turns", lantern.turns_left}})));
        light_phrases.push_back(
            localizer(lantern.held ? content::text_key_for("lantern", lantern.shutter) : "lantern_down"));
    }
    for (const auto& [ref, value] : perception.info.counters) {
        if (const CounterDefinition& counter = localizer.catalog()[ref]; counter.bar) {
            ui.add_progress_bar(
                add_icon_row(counter.icon), gauge_size, gauge_fraction(value, counter.max), *counter.bar,
                capitalized(
                    localizer("hud_counter", {{"name", counter.name}, {"value", value}, {"max", counter.max}})));
        }
    }
    if (const std::string dark = messages::rising_dark_text(localizer, perception); !dark.empty()) {
        ui.add_progress_bar(add_icon_row(find_icon("icon_gloom"), "dark"), gauge_size,
                            gauge_fraction(perception.gloom, 100), ui.colors.engulfed, capitalized(dark));
    } else if (perception.gloom >= min_gloom_shown) {
        ui.add_progress_bar(add_icon_row(find_icon("icon_gloom")), gauge_size,
                            gauge_fraction(perception.gloom, 100), ui.colors.border, localizer("hud_gloom"));
    }
    ui.add_text(add_icon_row(find_icon(perception.is_player_lit() ? "icon_seen" : "icon_hidden"), "light"),
                capitalized(localizer.join(light_phrases)), {.size = font_size::tiny, .wrap_width = gauge_size.x});
    ui.add_text(add_icon_row(find_icon("icon_depth")), format_location(localizer, perception),
                {.size = font_size::tiny, .tone = MessageTone::faint, .wrap_width = gauge_size.x});
    draw_lenses(ui, panel, perception);
    draw_conditions(ui, panel, perception);
}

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
        ui.add_progress_bar(details, {width, 4}, gauge_fraction(info.health, info.max_health),
                            tone == MessageTone::bad    ? ui.colors.bad
                            : tone == MessageTone::good ? ui.colors.good
                                                        : ui.colors.faint);
        ui.add_text(details, content::truncate_with_ellipsis(messages::condition_text(ui.localizer, info), 36),
                    {.size = font_size::tiny,
                     .tone = creature.is_enemy() && creature.is(MonsterMood::hunting) ? MessageTone::bad
                             : tone == MessageTone::good                              ? tone
                                                                                      : MessageTone::faint,
                     .wrap_width = width});
    }
    if (count > max_shown) {
        ui.add_text(panel, ui.localizer("hud_more", {{"count", count - max_shown}}),
                    {.size = font_size::tiny, .tone = MessageTone::faint});
    }
}

void draw_tip(const WidgetBuilder& ui, ecs::Entity parent, const HudTip& tip, float width) {
    if (!tip.text.empty()) {
        const ecs::Entity panel = ui.add_framed_box(parent, WidgetFrameStyle::panel, {.padding = {14, 8}});
        ui.commands.add(panel, CoversMap{});
        ui.add_text(panel, tip.text, {.size = font_size::small, .wrap_width = std::min(width, 640.0F) - 28});
    }
}

/// Draws the boss's name and health. The bar has a notch where each phase begins.
void draw_boss_bar(const WidgetBuilder& ui, ecs::Entity parent, const BossEncounter& boss, float width) {
    if (!boss.kind) {
        return;
    }
    const int phases = ui.localizer.catalog()[boss.kind].boss.value_or(BossPresentation{}).phases;
    const ecs::Entity panel = add_hud_panel(ui, parent, {.gap = 2, .padding = {10, 6}});
    ui.commands.add(panel, WidgetTooltip{messages::build_description(ui.localizer, {boss.kind})});
    const ecs::Entity heading = ui.add_box(panel, {.flow = LayoutDirection::row, .gap = 8, .align = 0.5F});
    ui.add_text(heading, capitalized(boss.name),
                {font_size::large, MessageTone::notable, FontRole::heading, width * 0.65F});
    ui.add_spacer(heading);
    if (phases > 1) {
        ui.add_text(heading, ui.localizer("hud_phase", {{"number", boss.phase}, {"count", phases}}),
                    {.size = font_size::tiny, .tone = MessageTone::faint, .wrap_width = width * 0.35F});
    }
    const ecs::Entity bar =
        ui.add_progress_bar(panel, {width, 20}, gauge_fraction(boss.health, boss.max_health), ui.colors.health,
                            ui.localizer("hud_health", {{"health", boss.health}, {"max", boss.max_health}}));
    for (int notch = 1; notch < phases; ++notch) {
        ui.add_box(bar, {.overlay_rect = render::Rect{{gauge_fraction(notch, phases), 0}, {2 / width, 1}}},
                   color_of(ui.colors.ink));
    }
}

/// Draws the latest messages, with the newest at the bottom. Each line has its own background, so that the log
/// hides as little of the map as possible.
void draw_recent_log(const WidgetBuilder& ui, ecs::Entity parent, const MessageLog& log, int max_lines,
                     float width) {
    std::vector<const MessageLog::LogEntry*> newest_first;
    // The limit counts lines after wrapping. Only the newest message may exceed it.
    int line_count = 0;
    for (auto entry = log.entries.rbegin(); entry != log.entries.rend() && line_count < max_lines; ++entry) {
        if (entry->is_tip) {
            continue;
        }
        line_count += ui.fonts
                          .set(entry->line.text, static_cast<int>(FontRole::body), ui.to_pixels(font_size::small),
                               (width - 12) * ui.scale())
                          .lines;
        if (line_count <= max_lines || newest_first.empty()) {
            newest_first.push_back(&*entry);
        }
    }
    const ecs::Entity lines = ui.add_box(parent, {.align = 0.0F, .grows = true});
    for (auto entry = newest_first.rbegin(); entry != newest_first.rend(); ++entry) {
        const ecs::Entity line =
            ui.add_box(lines, {.padding = {6, 1}},
                       color_of(ui.colors.darkness).with_opacity(ui.settings.high_contrast ? 1 : 0.85F));
        ui.commands.add(line, CoversMap{});
        ui.add_text(line, format_log_entry(ui.localizer, **entry),
                    {.size = font_size::small,
                     .tone = (*entry)->line.tone,
                     .wrap_width = width - 12,
                     .opacity = (*entry)->is_new ? 1 : 0.62F});
    }
}

/// Returns the number in the corner of a quick slot: the size of a stack, or else the item's first named counter.
std::string quick_slot_number(const Catalog& catalog, const CarriedItem& item) {
    const auto named = std::ranges::find_if(
        item.counters, [&](const CounterValue& each) { return catalog[each.counter].words.empty(); });
    return item.count != 1                ? std::to_string(item.count)
           : named != item.counters.end() ? std::to_string(named->value)
                                          : "";
}

void draw_quick_slots(const WidgetBuilder& ui, ecs::Entity bar, const Perception& perception, float slot_width) {
    for (int slot = 1; slot <= command::AssignQuickSlot::slots; ++slot) {
        const auto item = std::ranges::find(perception.inventory, slot, &CarriedItem::quick_slot);
        const ecs::Entity button =
            ui.add_control(bar, ShortcutButton{action_for_slot(slot)},
                           {.padding = {4, 2}, .min_size = {slot_width, 0}}, WidgetFrameStyle::slot);

        if (item != perception.inventory.end()) {
            ui.commands.add(button, WidgetTooltip{messages::build_description(ui.localizer, item->instance())});
            ui.add_portrait(
                ui.add_box(button, {.align = 0.5F, .overlay_rect = render::Rect{{0, 0.14F}, {1, 0.86F}}}),
                item->kind, 2, {32, 32}, item->ready ? 1 : 0.3F);
        }
        ui.add_text(button, ui.keymap.action_key_label(action_for_slot(slot)),
                    {.size = font_size::tiny, .tone = MessageTone::notable});
        ui.add_spacer(button);
        ui.add_text(ui.add_box(button, {.align = 1.0F}),
                    item != perception.inventory.end() ? quick_slot_number(ui.localizer.catalog(), *item) : "",
                    {.size = font_size::tiny, .has_shadow = true});
    }
}

bool has_button(InputAction action, const Perception& perception, const Catalog& catalog) {
    switch (action) {
    case InputAction::shutter:
    case InputAction::flare: return perception.lantern.exists();
    case InputAction::focus:
    case InputAction::leave_light: return perception.ability_for(action, catalog) != nullptr;
    default: return true;
    }
}

messages::EntityDescription describe_tool(InputAction action, const Perception& perception,
                                          const content::Localizer& localizer) {
    if (const CarriedItem* ability = perception.ability_for(action, localizer.catalog())) {
        return messages::build_description(localizer, ability->instance());
    }
    messages::EntityDescription description{localizer(content::text_key_for("action", action)), {}};
    if (const std::string key = content::text_key_for("about_action", action); localizer.has_text(key)) {
        description.lines.push_back({localizer(key)});
    }
    return description;
}

void draw_toolbar(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception, bool is_wide) {
    constexpr auto tools =
        std::to_array<std::pair<InputAction, std::string_view>>({{InputAction::shutter, "icon_shutter"},
                                                                 {InputAction::flare, "icon_flare"},
                                                                 {InputAction::focus, "icon_focus"},
                                                                 {InputAction::leave_light, "icon_leave_light"},
                                                                 {InputAction::explore, "icon_explore"},
                                                                 {InputAction::fight, "icon_fight"},
                                                                 {InputAction::wait, "icon_wait"},
                                                                 {InputAction::throw_, "icon_throw"},
                                                                 {InputAction::pack, "icon_pack"},
                                                                 {InputAction::map, "icon_map"},
                                                                 {InputAction::more, "icon_more"},
                                                                 {InputAction::back, "icon_menu"}});
    const ecs::Entity bar = add_hud_panel(ui, parent, {.flow = LayoutDirection::row, .gap = 2, .padding = {6, 6}});
    draw_quick_slots(ui, bar, perception, is_wide ? 44 : 38);
    ui.add_box(bar, {.min_size = {3, 0}});
    for (const auto& [action, icon] : tools) {
        if (!has_button(action, perception, ui.localizer.catalog())) {
            continue;
        }
        const ecs::Entity tool =
            ui.add_control(bar, ShortcutButton{action},
                           {.padding = {4, 3}, .min_size = {is_wide ? 48.0F : 34.0F, 0}, .align = 0.5F});
        ui.commands.add(tool, WidgetTooltip{describe_tool(action, perception, ui.localizer)});
        ui.add_image(tool, ui.sprite_atlas.find_sprite(icon), 2, {.min_size = {24, 26}});
        if (is_wide) {
            ui.add_text(tool, ui.localizer(content::text_key_for("tool", action)), {.size = font_size::tiny - 1});
        }
        ui.add_text(tool, ui.keymap.action_key_label(action),
                    {.size = font_size::tiny - 1, .tone = MessageTone::notable});
    }
}

} // namespace

std::string format_location(const content::Localizer& localizer, const Perception& perception) {
    const Ref<Region> region = perception.place(localizer.catalog()).region;
    return localizer("hud_depth",
                     {{"region", region ? localizer.catalog()[region].name : ""}, {"depth", perception.depth}});
}

void draw_hud(const StageDisplayMode& mode, const Perception& perception, const MessageLog& log, const HudTip& tip,
              const BossEncounter& boss, WidgetBuilder ui) {
    constexpr float corner_panels_width = 490;
    constexpr float toolbar_width = 900;
    ui.clear_layer(UiLayer::hud);
    if (mode == StageDisplayMode::backdrop || !perception.player.kind || perception.status == RunStatus::won) {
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
