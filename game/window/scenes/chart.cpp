// All that is known of the level, at a glance. A click on it travels there, and so does a cursor.

#include "game/assist/landmarks.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// The widget that is the map.
struct Sheet {};

struct Chart {
    Area shown;
    Cell cursor;
};

/// All that is known, and a margin.
Area known_area(const Perception& now) {
    Cell first = now.you.cell;
    Cell last = first;
    for (const Cell cell : now.map.cells()) {
        if (now.map[cell].terrain) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        }
    }
    return Area{first, last - first + Cell{1, 1}}.grown(1);
}

void unroll_chart(const Perception& now, Chart& chart) {
    chart = {known_area(now), now.you.cell};
}

render::Color shade_of(const Spot& spot, const Catalog& catalog, const Hues& hues) {
    const Terrain& terrain = catalog[spot.terrain];
    return terrain.chasm ? color_of(hues.panel)
           : terrain.solid && terrain.opaque && terrain.face
               ? color_of(hues.faint)
               : color_of(terrain.color).faded(spot.in_view ? 0.6F : 0.36F);
}

void draw_chart(const Perception& now, const Chart& chart, Widgets ui) {
    const Catalog& catalog = ui.words.catalog();
    const Vec2 cells = vec_of(chart.shown.size);
    const Vec2 room = ui.screen() - Vec2{70, 190};
    const float side = std::clamp(std::floor(std::min(room.x / cells.x, room.y / cells.y)), 1.0F, 2.0F * tile_size);
    const ecs::Entity page = ui.dialog(whereabouts(ui.words, now));
    const ecs::Entity sheet = ui.box(page, {.least = cells * side}, color_of(ui.hues.darkness));
    ui.commands.add(sheet, Sheet{});
    const auto place = [&](Cell cell, float margin = 0) {
        const render::Rect rect = render::Rect{vec_of(cell - chart.shown.corner), {1, 1}}.grown(margin);
        const Vec2 part{1 / cells.x, 1 / cells.y};
        return Box{.over = render::Rect{rect.corner * part, rect.size * part}};
    };
    const auto pin = [&](Cell cell, Ref<Art> art, Rgb color) {
        if (art) {
            ui.picture(sheet, art, std::max(1.0F, std::floor(side / tile_size)), place(cell));
        } else {
            ui.box(sheet, place(cell), color_of(color));
        }
    };
    for (const bool pinned : {false, true}) {
        for (const Cell cell : now.map.cells()) {
            if (const Ref<Terrain> known = now.map[cell].terrain; known && !pinned) {
                ui.box(sheet, place(cell), shade_of(now.map[cell], catalog, ui.hues));
            } else if (known && (catalog[known].stairs || catalog[known].worked_to ||
                                 (catalog[known].hazard && !catalog[known].chasm))) {
                pin(cell, catalog[known].sprite, catalog[known].color);
            }
        }
    }
    for (const Thing& thing : now.things) {
        const Prototype& kind = catalog[thing.kind];
        pin(thing.cell, thing.shining && kind.lit_sprite ? kind.lit_sprite : kind.sprite, kind.color);
    }
    pin(now.you.cell, catalog[now.you.kind].sprite, catalog[now.you.kind].color);
    ui.edge(ui.box(sheet, place(chart.cursor, 0.5F)), Frame::focus);

    const std::vector<prose::Explanation> there = prose::explain(ui.words, now, chart.cursor);
    ui.text(page, there.empty() ? "" : there.front().title, {.size = type::small});
    const ecs::Entity buttons = ui.box(page, {.flow = Flow::row, .gap = 5});
    ui.key_button(buttons, Action::confirm, ui.words("chart_travel"));
    ui.key_button(buttons, Action::fight, ui.words("chart_next"));
    ui.key_button(buttons, Action::back, ui.words("menu_back"));
}

void travel_by_chart(ecs::Reader<Pressed> keys, ecs::Reader<Clicked> clicks, Pointing pointing,
                     ecs::View<ecs::With<Sheet>> sheets, const Perception& now, const Catalog& catalog,
                     Chart& chart, Session& session, Director& director, ecs::Writer<Redraw> redraw) {
    bool goes = false;
    for (const auto [action, held] : keys) {
        const Cell next = action == Action::fight ? assist::after(assist::landmarks(catalog, now), chart.cursor)
                                                  : chart.cursor + direction_of(action).value_or(Cell{});
        chart.cursor = chart.shown.grown(-1).contains(next) ? next : chart.cursor;
        goes = goes || (action == Action::confirm && !held);
        redraw.send({});
    }
    const bool clicked = clicks.skip();
    sheets.each([&](ecs::Entity sheet) {
        if (const Vec2 place = pointing.place_on(sheet); clicked && pointing.is_over(sheet)) {
            chart.cursor =
                chart.shown.corner + Cell{static_cast<int>(place.x * static_cast<float>(chart.shown.size.x)),
                                          static_cast<int>(place.y * static_cast<float>(chart.shown.size.y))};
            goes = true;
        }
    });
    if (goes) {
        session.errand.emplace(assist::Errand::Aim::travel, now, chart.cursor);
        director.pop();
    }
}

} // namespace

ecs::Scene chart_scene() {
    ecs::Scene scene = menu_scene<draw_chart, travel_by_chart, close_by<Action::map>, back_out>();
    scene.enter.add<provide<Chart>, unroll_chart>();
    return scene;
}

} // namespace game::window
