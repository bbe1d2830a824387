#include "game/window/ui/listing.hpp"

#include "game/content/unicode.hpp"

namespace game::window {

void draw_pager(const Widgets& ui, ecs::Entity parent, int number, int count) {
    const ecs::Entity pager = ui.box(parent, {.flow = Flow::row, .gap = 6, .align = 0.5F});
    ui.text(ui.control(pager, Shortcut{Action::up_right}, {.padding = {14, 4}}), ui.words("menu_previous"));
    ui.text(ui.control(pager, Shortcut{Action::down_right}, {.padding = {14, 4}}), ui.words("menu_next"));
    ui.text(pager, ui.words("list_place", {{"number", number}, {"count", count}}),
            {.size = type::small, .tone = content::Tone::faint});
}

void draw_verbs(const Widgets& ui, ecs::Entity parent, const std::vector<VerbLabel>& verbs, Menu& menu) {
    menu.verbs = static_cast<int>(verbs.size());
    menu.verb = std::clamp(menu.verb, 0, std::max(menu.verbs - 1, 0));
    const ecs::Entity row = ui.box(parent, {.flow = Flow::row, .gap = 5});
    for (int number = 0; const auto& [text, key] : verbs) {
        ui.key_button(row, Verb{number}, text,
                      number == menu.verb ? ui.keymap.key_for(Action::confirm)
                      : key               ? ui.keymap.key_for(*key)
                                          : "");
        ++number;
    }
    ui.key_button(row, Action::back, ui.words("menu_back"));
}

void draw_listing(const Widgets& ui, const Listing& listing, Menu& menu) {
    using content::Tone;
    constexpr int page_length = 8;
    constexpr float list_width = 330;
    constexpr float details_width = 370;
    menu.length = static_cast<int>(listing.rows.size());
    const ecs::Entity page = ui.dialog(listing.title);
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 14, .least = {0, 330}});

    const ecs::Entity list = ui.box(columns, {.gap = 2, .least = {list_width, 0}});
    const int first = menu.focus / page_length * page_length;
    for (int number = first; number < std::min(first + page_length, menu.length); ++number) {
        const auto& [name, note, kind] = listing.rows[number];
        const ecs::Entity row =
            ui.row(list, {number, true},
                   {.flow = Flow::row, .gap = 8, .padding = {10, 0}, .least = {0, 34}, .align = 0.5F});
        if (kind) {
            ui.portrait(row, kind, 1, {24, 24});
        }
        ui.text(row, content::shortened(name, 40), {.width = note.text.empty() ? 270.0F : 190.0F});
        ui.spring(row);
        ui.text(row, note.text, {.size = type::tiny, .tone = note.tone, .width = 130});
    }
    if (listing.rows.empty()) {
        ui.text(list, ui.words("card_none"), {.tone = Tone::faint});
    }
    ui.spring(list);
    if (menu.length > page_length) {
        draw_pager(ui, list, menu.focus + 1, menu.length);
    }
    ui.box(columns, {.least = {2, 0}}, color_of(ui.hues.border));
    const ecs::Entity details = ui.box(columns, {.gap = 10, .least = {details_width, 0}});
    if (menu.focus < menu.length && listing.rows[menu.focus].kind) {
        ui.portrait(details, listing.rows[menu.focus].kind, 3, {details_width, 72});
    }
    ui.explanation(details, listing.details, details_width);
    ui.spring(details);
    draw_verbs(ui, details, listing.verbs, menu);
    if (!listing.footer.empty()) {
        ui.text(page, listing.footer,
                {.size = type::small, .tone = Tone::faint, .width = list_width + details_width});
    }
}

} // namespace game::window
