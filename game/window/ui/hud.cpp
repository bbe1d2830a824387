#include "game/window/ui/hud.hpp"

namespace game::window {
namespace {

using content::capitalised;
using content::Tone;
using render::Vec2;

constexpr Vec2 gauge{190, 24};
constexpr float creatures_width = 196;
constexpr int least_gloom_shown = 20;

float part(int some, int all) {
    return all > 0 ? static_cast<float>(some) / static_cast<float>(all) : 0;
}

ecs::Entity solid_panel(const Widgets& ui, ecs::Entity parent, Box layout) {
    const ecs::Entity panel = ui.framed(parent, Frame::panel, layout);
    ui.commands.add(panel, Solid{});
    return panel;
}

/// Each lens is told by its picture and its name, and not only by the colour of the light.
void draw_lenses(const Widgets& ui, ecs::Entity panel, const Perception& now) {
    for (const Belonging& item : now.pack) {
        if (item.equipped && ui.words.catalog()[item.kind].find<Lens>()) {
            const ecs::Entity line = ui.box(panel, {.flow = Flow::row, .gap = 6, .align = 0.5F});
            ui.portrait(line, item.kind, 1, {24, 18});
            ui.text(line, capitalised(ui.words.name(item.kind)), {.size = type::tiny, .width = gauge.x});
        }
    }
}

void draw_vitals(const Widgets& ui, ecs::Entity parent, const Perception& now) {
    const content::Words& words = ui.words;
    const ecs::Entity panel = solid_panel(ui, parent, {.gap = 3, .padding = {10, 9}});
    const auto named = [&](std::string_view name) { return ui.artwork.named(name); };
    const auto row = [&](Ref<Art> icon) {
        const ecs::Entity line = ui.box(panel, {.flow = Flow::row, .gap = 6, .align = 0.5F});
        ui.picture(line, icon, 2, {.least = {24, 24}});
        return line;
    };

    ui.bar(row(named("icon_health")), gauge, part(now.vitals.health, now.vitals.max_health), ui.hues.health,
           words("hud_health", {{"health", now.vitals.health}, {"max", now.vitals.max_health}}));
    std::vector<std::string> light{prose::light_on_you(words, now)};
    if (const LanternState& lantern = now.lantern; lantern.exists()) {
        ui.bar(row(named("icon_oil")), gauge, part(lantern.oil, lantern.capacity), ui.hues.oil,
               capitalised(words(lantern.oil == lantern.turns_left ? "oil" : "hud_oil",
                                 {{"oil", lantern.oil}, {"turns", lantern.turns_left}})));
        light.push_back(words(lantern.held ? content::key_for("lantern", lantern.shutter) : "lantern_down"));
    }
    for (const auto& [ref, value] : now.vitals.counts) {
        if (const Counter& counter = words.catalog()[ref]; counter.bar) {
            ui.bar(row(counter.icon), gauge, part(value, counter.max), *counter.bar,
                   capitalised(
                       words("hud_counter", {{"name", counter.name}, {"value", value}, {"max", counter.max}})));
        }
    }
    if (now.gloom >= least_gloom_shown) {
        ui.bar(row(named("icon_gloom")), gauge, part(now.gloom, 100), ui.hues.border, words("hud_gloom"));
    }
    ui.text(row(named(now.you_are_lit() ? "icon_seen" : "icon_hidden")), capitalised(words.join(light)),
            {.size = type::tiny, .width = gauge.x});
    ui.text(row(named("icon_depth")), whereabouts(words, now),
            {.size = type::tiny, .tone = Tone::faint, .width = gauge.x});
    draw_lenses(ui, panel, now);
    if (const std::string condition = prose::condition_of(words, now.vitals); !condition.empty()) {
        ui.text(panel, capitalised(condition), {.size = type::small, .tone = Tone::notable, .width = gauge.x + 30});
    }
}

void draw_creatures(const Widgets& ui, ecs::Entity parent, const Perception& now) {
    constexpr float width = creatures_width - 66;
    const int most = std::clamp(static_cast<int>(ui.screen().y - 330) / 56, 2, 6);
    const auto count = static_cast<int>(std::ranges::count_if(now.things, &Thing::is_monster));
    const ecs::Entity corner = ui.box(parent, {.least = {creatures_width, 0}});
    if (count == 0) {
        return;
    }
    const ecs::Entity panel = solid_panel(ui, corner, {.gap = 5, .padding = {10, 9}});
    for (const Thing& thing : std::span{now.things}.first(static_cast<std::size_t>(std::min(count, most)))) {
        const Vitals vitals = thing.vitals.value_or(Vitals{});
        const ecs::Entity row = ui.box(panel, {.flow = Flow::row, .gap = 6, .align = 0.5F});
        ui.portrait(row, thing.kind, 2, {40, 44});
        const ecs::Entity about = ui.box(row, {.gap = 1});
        ui.text(about, capitalised(ui.words.name(thing.kind)), {.size = type::small, .width = width});
        ui.bar(about, {width, 4}, part(vitals.health, vitals.max_health), ui.hues.bad);
        ui.text(
            about, prose::condition_of(ui.words, vitals),
            {.size = type::tiny, .tone = vitals.mood == Mood::hunting ? Tone::bad : Tone::faint, .width = width});
    }
    if (count > most) {
        ui.text(panel, ui.words("hud_more", {{"count", count - most}}), {.size = type::tiny, .tone = Tone::faint});
    }
}

void draw_tip(const Widgets& ui, ecs::Entity parent, const Tip& tip, float width) {
    const ecs::Entity middle = ui.box(parent, {.align = 0.5F, .grows = true});
    if (!tip.line.empty()) {
        ui.text(ui.framed(middle, Frame::panel, {.padding = {14, 8}}), tip.line,
                {.size = type::small, .width = std::min(width, 640.0F) - 28});
    }
}

/// The newest at the bottom. Each line has a backing of its own, so that no more of the map is hidden than need be.
void draw_log(const Widgets& ui, ecs::Entity parent, const Log& log, std::size_t most, float width) {
    std::vector<const Log::Entry*> newest_first;
    for (auto entry = log.entries.rbegin(); entry != log.entries.rend() && newest_first.size() < most; ++entry) {
        if (!entry->is_tip) {
            newest_first.push_back(&*entry);
        }
    }
    const ecs::Entity lines = ui.box(parent, {.align = 0.0F, .grows = true});
    for (auto entry = newest_first.rbegin(); entry != newest_first.rend(); ++entry) {
        ui.text(ui.box(lines, {.padding = {6, 1}},
                       color_of(ui.hues.darkness).faded(ui.settings.high_contrast ? 1 : 0.72F)),
                text_of(ui.words, **entry),
                {.size = type::small,
                 .tone = (*entry)->line.tone,
                 .width = width - 12,
                 .opacity = (*entry)->fresh ? 1 : 0.62F});
    }
}

void draw_quick_slots(const Widgets& ui, ecs::Entity bar, const Perception& now, float side) {
    for (int slot = 1; slot <= command::Assign::slots; ++slot) {
        const auto item = std::ranges::find(now.pack, slot, &Belonging::quick);
        const ecs::Entity button =
            ui.control(bar, Shortcut{action_for_slot(slot)}, {.padding = {4, 2}, .least = {side, 0}}, Frame::slot);
        const bool counted = item != now.pack.end() && (item->count != 1 || !item->counts.empty());
        if (item != now.pack.end()) {
            ui.portrait(ui.box(button, {.align = 0.5F, .over = render::Rect{{0, 0.14F}, {1, 0.86F}}}), item->kind,
                        2, {32, 32}, item->ready ? 1 : 0.3F);
        }
        ui.text(button, ui.keymap.key_for(action_for_slot(slot)), {.size = type::tiny, .tone = Tone::notable});
        ui.spring(button);
        ui.text(ui.box(button, {.align = 1.0F}),
                counted ? std::to_string(item->counts.empty() ? item->count : item->counts.front().value) : "",
                {.size = type::tiny, .shadowed = true});
    }
}

void draw_toolbar(const Widgets& ui, ecs::Entity parent, const Perception& now, bool roomy) {
    constexpr auto tools = std::to_array<std::pair<Action, std::string_view>>({{Action::shutter, "icon_shutter"},
                                                                               {Action::flare, "icon_flare"},
                                                                               {Action::explore, "icon_explore"},
                                                                               {Action::fight, "icon_fight"},
                                                                               {Action::wait, "icon_wait"},
                                                                               {Action::hurl, "icon_throw"},
                                                                               {Action::pack, "icon_pack"},
                                                                               {Action::map, "icon_map"},
                                                                               {Action::more, "icon_more"},
                                                                               {Action::back, "icon_menu"}});
    const ecs::Entity bar = solid_panel(ui, parent, {.flow = Flow::row, .gap = 2, .padding = {6, 6}});
    draw_quick_slots(ui, bar, now, roomy ? 46 : 40);
    ui.box(bar, {.least = {3, 0}});
    // The first two are the lantern's.
    for (const auto& [action, icon] : std::span{tools}.subspan(now.lantern.exists() ? 0 : 2)) {
        const ecs::Entity tool = ui.control(
            bar, Shortcut{action}, {.padding = {4, 3}, .least = {roomy ? 52.0F : 38.0F, 0}, .align = 0.5F});
        ui.picture(tool, ui.artwork.named(icon), 2, {.least = {24, 26}});
        if (roomy) {
            ui.text(tool, ui.words(content::key_for("tool", action)), {.size = type::tiny - 1});
        }
        ui.text(tool, ui.keymap.key_for(action), {.size = type::tiny - 1, .tone = Tone::notable});
    }
}

} // namespace

std::string whereabouts(const content::Words& words, const Perception& now) {
    const Ref<Region> region = words.catalog().region_at(now.depth);
    return words("hud_depth", {{"region", region ? words.catalog()[region].name : ""}, {"depth", now.depth}});
}

void draw_hud(const Session& session, const Perception& perception, const Log& log, const Tip& tip, Widgets ui) {
    constexpr float corners = 490;
    constexpr float toolbar = 850;
    ui.clear(Tier::hud);
    if (session.mode == Session::Mode::backdrop || !perception.you.kind || perception.fate == Fate::won) {
        return;
    }
    const float width = ui.screen().x;
    const bool roomy = width >= toolbar + 380;
    const ecs::Entity root = ui.panel({Tier::hud}, {.gap = 4, .padding = {6, 6}});
    const ecs::Entity top = ui.box(root, {.flow = Flow::row, .gap = 8, .align = 0.0F});
    draw_vitals(ui, top, perception);
    const bool between = width >= corners + 280;
    draw_tip(ui, top, between ? tip : Tip{}, width - corners);
    draw_creatures(ui, top, perception);
    draw_tip(ui, root, between ? Tip{} : tip, width - 20);

    // The log stands beside the toolbar where there is room, and else on it.
    const ecs::Entity bottom =
        ui.box(root, roomy ? Box{.flow = Flow::row, .gap = 8, .align = 1.0F} : Box{.gap = 4});
    draw_log(ui, bottom, log, ui.screen().y >= 680 ? 6 : 4,
             std::min(roomy ? width - toolbar : width * 0.55F, 560.0F));
    const ecs::Entity corner = ui.box(bottom, {.align = roomy ? 1.0F : 0.5F});
    if (session.mode == Session::Mode::playing) {
        draw_toolbar(ui, corner, perception, width >= toolbar + 60);
    } else {
        ui.box(corner, {.least = viewer_room});
    }
}

} // namespace game::window
