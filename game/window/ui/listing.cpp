#include "game/window/ui/listing.hpp"

namespace game::window {

void draw_pager(const Widgets& ui, ecs::Entity parent, int number, int count) {
    const ecs::Entity pager = ui.box(parent, {.flow = Flow::row, .gap = 6, .align = 0.5F});
    ui.text(ui.shortcut(pager, Action::up, {.padding = {14, 4}}), ui.words("menu_previous"));
    ui.text(ui.shortcut(pager, Action::down, {.padding = {14, 4}}), ui.words("menu_next"));
    ui.text(pager, ui.words("list_place", {{"number", number}, {"count", count}}),
            {.size = 13, .tone = content::Tone::faint});
}

void draw_listing(const Widgets& ui, const Listing& listing, Menu& menu) {
    using content::Tone;
    constexpr int page_length = 8;
    constexpr float list_width = 320;
    constexpr float details_width = 360;
    menu.length = static_cast<int>(listing.rows.size());
    const ecs::Entity page = ui.dialog(listing.title);
    const ecs::Entity columns = ui.box(page, {.flow = Flow::row, .gap = 16, .least = {0, 330}});

    const ecs::Entity list = ui.box(columns, {.gap = 2, .least = {list_width, 0}});
    const int first = menu.focus / page_length * page_length;
    for (int number = first; number < std::min(first + page_length, menu.length); ++number) {
        const auto& [name, note, kind] = listing.rows[number];
        const ecs::Entity row =
            ui.button(list, {number, true}, {.flow = Flow::row, .gap = 8, .padding = {8, 7}, .align = 0.5F});
        if (kind) {
            ui.portrait(row, kind, 1, {24, 18});
        }
        ui.text(row, shortened(name, 27));
        ui.box(row, {.grows = true});
        ui.text(row, note.text, {.size = 13, .tone = note.tone});
    }
    if (listing.rows.empty()) {
        ui.text(list, ui.words("card_none"), {.tone = Tone::faint});
    }
    ui.box(list, {.grows = true});
    if (menu.length > page_length) {
        draw_pager(ui, list, menu.focus + 1, menu.length);
    }
    ui.box(columns, {.least = {2, 0}}, color_of(ui.theme().highlight));
    const ecs::Entity details = ui.box(columns, {.gap = 10, .least = {details_width, 0}});
    if (menu.focus < menu.length && listing.rows[menu.focus].kind) {
        ui.portrait(details, listing.rows[menu.focus].kind, 3, {details_width, 84});
    }
    ui.explanation(details, listing.details, details_width);
    ui.box(details, {.grows = true});
    const ecs::Entity actions = ui.box(details, {.flow = Flow::row, .gap = 6});
    if (!listing.verb.empty()) {
        ui.key_button(actions, Action::confirm, listing.verb);
    }
    ui.key_button(actions, Action::back, ui.words("menu_back"));
    if (!listing.footer.empty()) {
        ui.text(page, listing.footer, {.size = 13, .tone = Tone::faint, .width = list_width + details_width});
    }
}

} // namespace game::window
