#include "game/window/ui/hud.hpp"

#include "game/content/unicode.hpp"

namespace game::window {
namespace {

using content::capitalised;
using content::Tone;
using render::Vec2;

constexpr float backing = 0.82F;

float part(int some, int all) {
    return all > 0 ? static_cast<float>(some) / static_cast<float>(all) : 0;
}

ecs::Entity backed_panel(const Widgets& ui, Vec2 anchor, Box layout) {
    const ecs::Entity panel = ui.panel(Tier::hud, anchor, layout);
    ui.fill(panel, color_of(ui.theme().panel).faded(backing));
    return panel;
}

void draw_vitals(const Widgets& ui, const Perception& now) {
    constexpr Vec2 gauge{196, 20};
    const content::Words& words = ui.words;
    const ecs::Entity panel = backed_panel(ui, {0, 0}, {.gap = 4, .padding = {10, 8}});
    const auto named = [&](std::string_view name) { return ui.gallery.named(name); };
    const auto row = [&](Ref<Art> icon) {
        const ecs::Entity line = ui.box(panel, {.flow = Flow::row, .gap = 8, .align = 0.5F});
        ui.picture(line, icon, 2, {24, 24});
        return line;
    };

    ui.bar(row(named("icon_health")), gauge, part(now.vitals.health, now.vitals.max_health), ui.theme().health,
           words("hud_health", {{"health", now.vitals.health}, {"max", now.vitals.max_health}}));
    std::vector<std::string> light{content::light_on_you(words, now)};
    if (now.lantern.exists()) {
        ui.bar(row(named("icon_oil")), gauge, part(now.lantern.fuel, now.lantern.capacity), ui.theme().oil,
               words("hud_oil", {{"oil", now.lantern.fuel}, {"turns", now.lantern.turns_left}}));
        light.push_back(
            words(now.lantern.held ? content::key_for("lantern", now.lantern.shutter) : "lantern_down"));
    }
    for (const auto& [ref, value] : now.vitals.counts) {
        if (const Counter& counter = words.catalog()[ref]; counter.bar) {
            ui.bar(row(counter.icon), gauge, part(value, counter.max), *counter.bar,
                   capitalised(
                       words("hud_counter", {{"name", counter.name}, {"value", value}, {"max", counter.max}})));
        }
    }
    ui.text(row(named(now.you_are_lit() ? "icon_seen" : "icon_hidden")), capitalised(words.join(light)),
            {.size = 13, .width = gauge.x});
    const Ref<Region> region = words.catalog().region_at(now.depth);
    ui.text(row(named("icon_depth")),
            words("hud_depth", {{"region", region ? words.catalog()[region].name : ""}, {"depth", now.depth}}),
            {.size = 13, .tone = Tone::faint, .width = gauge.x});

    if (const std::string condition = content::condition_of(words, now.vitals); !condition.empty()) {
        ui.text(panel, capitalised(condition), {.size = 14, .tone = Tone::notable, .width = gauge.x});
    }
    if (now.gloom >= 20) {
        ui.bar(panel, {gauge.x + 32, 18}, part(now.gloom, 100), ui.theme().sensed, words("hud_gloom"));
    }
}

void draw_creatures(const Widgets& ui, const Perception& now) {
    constexpr int most = 5;
    const auto count = static_cast<int>(std::ranges::count_if(now.things, &Thing::is_monster));
    if (count == 0) {
        return;
    }
    const ecs::Entity panel = backed_panel(ui, {1, 0}, {.gap = 6, .padding = {10, 8}});
    for (const Thing& thing : std::span{now.things}.first(static_cast<std::size_t>(std::min(count, most)))) {
        const Vitals vitals = thing.vitals.value_or(Vitals{});
        const Ref<Art> art = ui.words.catalog()[thing.kind].sprite;
        const ecs::Entity row = ui.box(panel, {.flow = Flow::row, .gap = 8, .align = 0.5F});
        ui.portrait(row, thing.kind, ui.gallery.frame(art).width <= 20 ? 2 : 1, {40, 46});
        const ecs::Entity about = ui.box(row, {.gap = 1});
        ui.text(about, capitalised(ui.words.name(thing.kind)), {.size = 14, .width = 130});
        ui.bar(about, {130, 5}, part(vitals.health, vitals.max_health), ui.theme().health);
        ui.text(about, content::condition_of(ui.words, vitals),
                {.size = 12, .tone = vitals.mood == Mood::hunting ? Tone::bad : Tone::faint, .width = 130});
    }
    if (count > most) {
        ui.text(panel, ui.words("hud_more", {{"count", count - most}}), {.size = 12, .tone = Tone::faint});
    }
}

void draw_quick_slots(const Widgets& ui, ecs::Entity parent, const Perception& now) {
    for (int slot = 1; slot <= command::Assign::slots; ++slot) {
        const auto item = std::ranges::find(now.pack, slot, &Belonging::quick);
        const ecs::Entity button =
            ui.shortcut(parent, action_for_slot(slot),
                        {.flow = Flow::row, .padding = {4, 2}, .least = {66, 36}, .align = 1.0F});
        ui.text(button, ui.keymap.key_for(action_for_slot(slot)), {.size = 12, .tone = Tone::notable});
        if (item != now.pack.end()) {
            ui.portrait(button, item->kind, 2, {34, 32});
            const int number = item->counts.empty() ? item->count : item->counts.front().value;
            ui.text(button, number != 1 || !item->counts.empty() ? std::to_string(number) : "",
                    {.size = 12, .tone = item->ready ? Tone::plain : Tone::bad});
        }
    }
}

/// Returns how wide it is.
float draw_toolbar(const Widgets& ui, const Perception& now) {
    constexpr std::array<std::pair<Action, std::string_view>, 11> tools{{{Action::shutter, "icon_shutter"},
                                                                         {Action::flare, "icon_flare"},
                                                                         {Action::explore, "icon_explore"},
                                                                         {Action::fight, "icon_fight"},
                                                                         {Action::wait, "icon_wait"},
                                                                         {Action::hurl, "icon_throw"},
                                                                         {Action::descend, "icon_depth"},
                                                                         {Action::pack, "icon_pack"},
                                                                         {Action::map, "icon_map"},
                                                                         {Action::help, "icon_help"},
                                                                         {Action::back, "icon_menu"}}};
    const bool roomy = ui.screen().x >= 1100;
    const float width = roomy ? 54 : 33;
    const ecs::Entity corner = ui.panel(Tier::hud, {1, 1}, {.align = 1.0F});
    const auto shelf = [&] {
        return ui.box(corner, {.flow = Flow::row, .gap = 3, .padding = {4, 4}},
                      color_of(ui.theme().panel).faded(backing));
    };
    draw_quick_slots(ui, shelf(), now);
    const ecs::Entity panel = shelf();
    // The first two are the lantern's.
    const std::span shown = std::span{tools}.subspan(now.lantern.exists() ? 0 : 2);
    for (const auto& [action, icon] : shown) {
        const ecs::Entity tool =
            ui.shortcut(panel, action, {.padding = {0, 3}, .least = {width, 0}, .align = 0.5F});
        ui.picture(tool, ui.gallery.named(icon), 2, {24, 26});
        if (roomy) {
            ui.text(tool, ui.words(content::key_for("tool", action)), {.size = 11});
        }
        ui.text(tool, ui.keymap.key_for(action), {.size = 12, .tone = Tone::notable});
    }
    return (width + 3) * static_cast<float>(shown.size()) + 8;
}

} // namespace

std::string text_of(const content::Words& words, const Log::Entry& entry) {
    return entry.repeats > 1 ? words("hud_repeat", {{"text", entry.line.text}, {"count", entry.repeats}})
                             : entry.line.text;
}

void draw_log(const Widgets& ui, ecs::Entity parent, const Log& log, std::size_t lines, float width) {
    for (std::size_t n = log.entries.size() - std::min(lines, log.entries.size()); n < log.entries.size(); ++n) {
        const auto& [line, repeats, fresh] = log.entries[n];
        ui.text(parent, text_of(ui.words, log.entries[n]),
                {.size = 15, .tone = line.tone, .width = width, .opacity = fresh ? 1 : 0.55F});
    }
}

void draw_hud(const Session& session, const Perception& perception, const Log& log, Widgets ui) {
    ui.clear(Tier::hud);
    if (session.mode == Session::Mode::backdrop || !perception.you.kind) {
        return;
    }
    draw_vitals(ui, perception);
    draw_creatures(ui, perception);
    // A replay has the viewer's controls in place of the toolbar.
    constexpr float controls = 490;
    const float width = std::min(
        ui.screen().x - (session.mode == Session::Mode::playing ? draw_toolbar(ui, perception) : controls) - 50,
        560.0F);
    const ecs::Entity panel = ui.panel(Tier::hud, {0, 1}, {.gap = 1, .padding = {10, 6}}, false);
    ui.fill(panel, color_of(ui.theme().darkness).faded(0.6F));
    draw_log(ui, panel, log, 6, width);
}

void draw_notices(const Session& session, Widgets ui) {
    constexpr std::size_t most = 3;
    std::vector<content::Line> lines;
    const auto add_problems = [&](std::string_view heading, const std::vector<content::Problem>& problems) {
        for (std::size_t n = 0; n < std::min(problems.size(), most); ++n) {
            if (n == 0) {
                lines.push_back({ui.words(heading)});
            }
            std::ranges::move(lines_of(problems[n]), std::back_inserter(lines));
        }
    };
    add_problems("watch_broken", session.broken);
    if (const std::optional<std::string> cause = session.run ? session.run->trouble() : std::nullopt) {
        lines.push_back({ui.words("save_trouble", {{"cause", content::printable(*cause)}}), Tone::bad});
    }
    if (session.replay && session.replay->is_damaged()) {
        lines.push_back({ui.words("replay_damaged"), Tone::bad});
    }
    if (session.mode == Session::Mode::backdrop) {
        add_problems("notice_settings", session.setup.settings_problems.list());
        if (const auto count = static_cast<int>(session.setup.loaded.left_out.size()); count > 0) {
            lines.push_back({ui.words("notice_left_out", {{"count", count}}), Tone::bad});
        }
        if (session.unsaved) {
            lines.push_back({*session.unsaved, Tone::bad});
        }
    }
    ui.clear(Tier::notice);
    if (!lines.empty()) {
        const bool on_title = session.mode == Session::Mode::backdrop;
        const ecs::Entity frame =
            ui.framed(ui.panel(Tier::notice, on_title ? Vec2{1, 0} : Vec2{0.54F, 0.08F}, {}, false),
                      {.gap = 3, .padding = {12, 6}});
        for (const auto& [text, tone] : lines) {
            ui.text(frame, text, {.size = 14, .tone = tone, .width = std::min(ui.screen().x - 500, 620.0F)});
        }
    }
}

void draw_tooltip(ecs::Reader<Redraw> redraws, const Cursor& cursor, ecs::Local<std::optional<Cell>> shown,
                  const Perception& perception, Widgets ui) {
    if (const bool stale = redraws.skip(); std::exchange(*shown, cursor.cell) == cursor.cell && !stale) {
        return;
    }
    ui.clear(Tier::tooltip);
    std::vector<content::Explanation> all =
        cursor.cell ? content::explain(ui.words, perception, *cursor.cell) : std::vector<content::Explanation>{};
    if (!cursor.cell || all.empty()) {
        return;
    }
    // On the side away from the player, so that it hides neither them nor the way there.
    constexpr std::size_t most = 3;
    const float side = cursor.cell->x >= perception.you.cell.x ? 1 : -1;
    const Vec2 at = ui.camera.to_screen(middle_of(*cursor.cell) + Vec2{side * tile_size, 0});
    const bool cramped = side > 0 ? at.x > ui.camera.screen.x - 300 * ui.scale() : at.x < 300 * ui.scale();
    const Vec2 below = ui.camera.to_screen(foot_of(*cursor.cell) + Vec2{0, 2});
    const ecs::Entity root = ui.panel(cramped ? Pinned{Tier::tooltip, {0.5F, 0}, below, false}
                                              : Pinned{Tier::tooltip, {side > 0 ? 0.0F : 1.0F, 0.3F}, at, false},
                                      {});
    const ecs::Entity inside = ui.framed(root, {.gap = 8, .padding = {10, 7}});
    all.resize(std::min(all.size(), most));
    // Much to say makes it wider, so that it does not outgrow the screen.
    float letters = 0;
    for (const content::Explanation& explanation : all) {
        std::ranges::for_each(explanation.lines,
                              [&](const content::Line& line) { letters += static_cast<float>(line.text.size()); });
    }
    const float width = std::clamp(letters * 0.45F, 270.0F, 560.0F);
    for (const content::Explanation& explanation : all) {
        if (explanation.lines.empty()) {
            ui.text(inside, explanation.title, {.size = 13, .tone = Tone::faint});
        } else {
            ui.explanation(inside, explanation, width);
        }
    }
}

} // namespace game::window
