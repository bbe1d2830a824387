#include "game/window/ui/hud_parts.hpp"

#include "game/content/unicode.hpp"
#include "game/window/ui/tooltip.hpp"

namespace game::window {
namespace {

using content::capitalized;
using content::MessageTone;
using render::Vec2;

constexpr float gauge_width = 190;
constexpr int min_gloom_shown = 20;

float gauge_fraction(int value, int maximum) {
    return maximum > 0 ? static_cast<float>(value) / static_cast<float>(maximum) : 0;
}

/// Returns the width at which the lines of the player's status wrap.
float text_width(const WidgetBuilder& ui) {
    return ui.has_touch_layout() ? ui.screen_size().x : gauge_width;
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
                        {.size = font_size::tiny, .wrap_width = text_width(ui)});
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
                     .wrap_width = text_width(ui)});
    }
    if (const std::string condition = messages::condition_text(ui.localizer, rest); !condition.empty()) {
        ui.add_text(panel, capitalized(condition),
                    {.size = font_size::small, .tone = MessageTone::notable, .wrap_width = text_width(ui) + 30});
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

bool is_switched_on(InputAction action, const Perception& perception) {
    return (action == InputAction::shutter && perception.lantern.shutter == Shutter::closed) ||
           (action == InputAction::flare && perception.lantern.shutter == Shutter::flared);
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

} // namespace

ecs::Entity add_hud_panel(const WidgetBuilder& ui, ecs::Entity parent, LayoutBox layout) {
    const ecs::Entity panel = ui.add_framed_box(parent, WidgetFrameStyle::panel, layout);
    ui.commands.add(panel, BlocksClicks{}, CoversMap{});
    return panel;
}

std::string format_location(const content::Localizer& localizer, const Perception& perception) {
    const Ref<Region> region = perception.place(localizer.catalog()).region;
    return localizer("hud_depth",
                     {{"region", region ? localizer.catalog()[region].name : ""}, {"depth", perception.depth}});
}

void draw_player_status(const WidgetBuilder& ui, ecs::Entity parent, const Perception& perception) {
    const content::Localizer& localizer = ui.localizer;
    const ecs::Entity panel = add_hud_panel(
        ui, parent,
        ui.has_touch_layout() ? LayoutBox{.flow = LayoutDirection::row, .gap = 3, .padding = {7, 6}, .wraps = true}
                              : LayoutBox{.gap = 3, .padding = {10, 9}});
    const Vec2 gauge_size{ui.has_touch_layout() ? 74 : gauge_width, 24};
    ui.commands.add(panel, ShortcutButton{InputAction::character});
    const auto find_icon = [&](std::string_view name) { return ui.sprite_atlas.find_sprite(name); };
    const auto add_icon_row = [&](Ref<SpriteArt> icon, const std::string& topic = {}) {
        const ecs::Entity line = ui.add_box(
            panel, {.flow = LayoutDirection::row, .gap = ui.has_touch_layout() ? 2.0F : 6.0F, .align = 0.5F});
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
                capitalized(localizer.join(light_phrases)),
                {.size = font_size::tiny, .wrap_width = text_width(ui)});
    ui.add_text(add_icon_row(find_icon("icon_depth")), format_location(localizer, perception),
                {.size = font_size::tiny, .tone = MessageTone::faint, .wrap_width = text_width(ui)});
    draw_lenses(ui, panel, perception);
    draw_conditions(ui, panel, perception);
}

void draw_creature_health(const WidgetBuilder& ui, ecs::Entity parent, const KnownEntity& creature, float width) {
    const CreatureInfo info = creature.info.value_or(CreatureInfo{});
    const MessageTone tone = messages::attitude_tone(creature);
    ui.add_progress_bar(parent, {width, 4}, gauge_fraction(info.health, info.max_health),
                        tone == MessageTone::bad    ? ui.colors.bad
                        : tone == MessageTone::good ? ui.colors.good
                                                    : ui.colors.faint);
}

void draw_tip(const WidgetBuilder& ui, ecs::Entity parent, const HudTip& tip, float width) {
    if (!tip.text.empty()) {
        const ecs::Entity panel = ui.add_framed_box(parent, WidgetFrameStyle::panel,
                                                    {.padding = ui.has_touch_layout() ? Vec2{10, 6} : Vec2{14, 8}});
        ui.commands.add(panel, CoversMap{});
        if (ui.uses_touch()) {
            ui.commands.add(panel, TappableTip{}, BlocksClicks{});
        }
        ui.add_text(panel, tip.text, {.size = font_size::small, .wrap_width = std::min(width, 640.0F) - 28});
    }
}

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
        ui.add_text(ui.add_box(button, {.min_size = {slot_width - 8, 0}}),
                    ui.keymap.action_key_label(action_for_slot(slot)),
                    {.size = font_size::tiny, .tone = MessageTone::notable});
        ui.add_spacer(button);
        ui.add_text(ui.add_box(button, {.min_size = {slot_width - 8, 0}, .align = 1.0F}),
                    item != perception.inventory.end() ? quick_slot_number(ui.localizer.catalog(), *item) : "",
                    {.size = font_size::tiny, .has_shadow = true});
    }
}

void draw_tool(const WidgetBuilder& ui, ecs::Entity bar, InputAction action, const Perception& perception,
               float width, bool has_name) {
    if (!has_button(action, perception, ui.localizer.catalog())) {
        return;
    }
    const bool fills_bar = ui.has_touch_layout();
    const ecs::Entity tool = ui.add_control(
        bar, ShortcutButton{action},
        {.padding = {fills_bar ? 2.0F : 4.0F, 3}, .min_size = {width, 0}, .align = 0.5F, .grows = fills_bar},
        is_switched_on(action, perception) ? WidgetFrameStyle::focus : WidgetFrameStyle::button);
    ui.commands.add(tool, WidgetTooltip{describe_tool(action, perception, ui.localizer)});
    ui.add_image(tool,
                 ui.sprite_atlas.find_sprite(action == InputAction::back ? "icon_menu"
                                             : action == InputAction::descend
                                                 ? "icon_depth"
                                                 : content::text_key_for("icon", action)),
                 2, {.min_size = {24, 26}});
    if (has_name) {
        ui.add_text(tool, ui.localizer(content::text_key_for("tool", action)), {.size = font_size::tiny - 1});
    }
    if (!ui.has_touch_layout()) {
        ui.add_text(tool, ui.keymap.action_key_label(action),
                    {.size = font_size::tiny - 1, .tone = MessageTone::notable});
    }
}

} // namespace game::window
