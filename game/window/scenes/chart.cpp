// All that is known of the level, at a glance. A click on it travels there.
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

using render::Vec2;

struct Chart {
    Area shown;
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

render::Color shade_of(const Spot& spot, const Catalog& catalog) {
    const Theme& theme = catalog.theme();
    if (!spot.terrain || catalog[spot.terrain].chasm) {
        return color_of(spot.terrain ? theme.panel : theme.darkness);
    }
    const Terrain& terrain = catalog[spot.terrain];
    return terrain.solid && terrain.opaque && terrain.face
               ? color_of(theme.faint)
               : color_of(terrain.color).faded(spot.in_view ? 0.75F : 0.45F);
}

void draw_chart(const Perception& now, Widgets ui) {
    const Catalog& catalog = ui.words.catalog();
    const Area shown = known_area(now);
    const Vec2 cells{static_cast<float>(shown.size.x), static_cast<float>(shown.size.y)};
    const Vec2 room = (ui.screen() - Vec2{90, 170}) * ui.scale();
    const float side =
        std::clamp(std::floor(std::min(room.x / cells.x, room.y / cells.y)), 1.0F, 2 * tile_size * ui.scale());
    const Ref<Region> region = catalog.region_at(now.depth);
    const ecs::Entity page =
        ui.dialog(ui.words("hud_depth", {{"region", region ? catalog[region].name : ""}, {"depth", now.depth}}));
    const ecs::Entity sheet = ui.box(page, {.least = cells * (side / ui.scale())}, color_of(ui.theme().darkness));
    ui.commands.add(sheet, Chart{shown});
    const auto corner_of = [&](Cell cell) {
        return Vec2{static_cast<float>(cell.x - shown.corner.x), static_cast<float>(cell.y - shown.corner.y)} *
               side;
    };
    const auto lay = [&](render::Sprite sprite) { ui.commands.add(ui.box(sheet, {}), sprite); };
    const auto pin = [&](Cell cell, Ref<Art> art, Rgb color) {
        const render::Region picture = ui.gallery.frame(art);
        const Vec2 extent = picture.size() * std::max(1.0F, std::floor(side / tile_size));
        lay(art ? render::Sprite{picture,
                                 {(corner_of(cell) + Vec2{(side - extent.x) / 2, side - extent.y}).rounded(),
                                  extent}}
                : render::Sprite{ui.gallery.white(), {corner_of(cell), {side, side}}, color_of(color)});
    };
    for (const Cell cell : now.map.cells()) {
        if (const Ref<Terrain> known = now.map[cell].terrain;
            known && (catalog[known].stairs || catalog[known].worked_to)) {
            pin(cell, catalog[known].sprite, catalog[known].color);
        } else if (known) {
            lay({ui.gallery.white(), {corner_of(cell), {side, side}}, shade_of(now.map[cell], catalog)});
        }
    }
    for (const Thing& thing : now.things) {
        const Prototype& kind = catalog[thing.kind];
        pin(thing.cell, thing.shining && kind.lit_sprite ? kind.lit_sprite : kind.sprite, kind.color);
    }
    lay({ui.gallery.white(),
         {corner_of(now.you.cell) - Vec2{2, 2}, {side + 4, side + 4}},
         color_of(ui.theme().accent)});
    pin(now.you.cell, catalog[now.you.kind].sprite, catalog[now.you.kind].color);
    ui.text(ui.shortcut(page, Action::back, {.padding = {12, 3}}), ui.words("chart_advice"),
            {.size = 13, .tone = content::Tone::faint});
}

void travel_by_chart(ecs::Reader<Clicked> clicks, const Pointer& pointer,
                     ecs::View<const render::Position, const Extent, const Chart> charts, const Perception& now,
                     Session& session, Director& director) {
    const bool clicked = clicks.skip();
    for (const auto [sheet, position, extent, chart] : charts) {
        if (clicked && pointer.at && render::Rect{position.at, extent.size}.contains(*pointer.at)) {
            const Vec2 place =
                (*pointer.at - position.at) * (static_cast<float>(chart.shown.size.x) / extent.size.x);
            session.errand.emplace(assist::Errand::Aim::travel, now,
                                   chart.shown.corner + Cell{static_cast<int>(place.x), static_cast<int>(place.y)});
            director.pop();
        }
    }
}

} // namespace

ecs::Scene chart_scene() {
    return menu_scene<draw_chart, travel_by_chart, close_by<Action::map>, back_out>();
}

} // namespace game::window
