#include "game/window/ui/tooltip.hpp"

namespace game::window {
namespace {

using messages::EntityDescription;
using render::Vec2;

std::vector<EntityDescription> describe_cell(const content::Localizer& localizer, const Perception& perception,
                                             const EnemySightings& enemies, Cell cell) {
    std::vector<EntityDescription> descriptions = messages::build_description(localizer, perception, cell);
    for (const auto& [enemy, turn, is_in_view] : enemies.sightings) {
        if (!is_in_view && enemy.cell == cell && enemy.info) {
            EntityDescription remembered = messages::build_description(localizer, enemy.instance());
            remembered.title = localizer("last_seen_title", {{"name", localizer.entity_name(enemy.instance())}});
            remembered.lines.insert(remembered.lines.begin(),
                                    {localizer(perception.turn == turn ? "last_seen_now" : "last_seen_here",
                                               {{"turns", perception.turn - turn},
                                                {"mood", messages::condition_text(localizer, *enemy.info)}}),
                                     content::MessageTone::notable});
            descriptions.insert(descriptions.end() - std::min(std::ssize(descriptions), std::ptrdiff_t{1}),
                                remembered);
        }
    }
    return descriptions;
}

} // namespace

void draw_tooltip(ecs::Reader<WidgetRebuildRequest> rebuilds, const MapCursor& cursor,
                  ecs::Local<ShownTooltip> shown, TooltipPage& page, ScreenMap screen_map,
                  const EnemySightings& enemies, const HudTip& tip, PointerHitTest hit_test,
                  ecs::View<const WidgetTooltip> widgets, WidgetBuilder ui) {
    ecs::Entity hovered;
    for (const auto [widget, tooltip] : widgets) {
        hovered = !cursor.cell && hit_test.is_over(widget) ? widget : hovered;
    }
    if ((shown->cell || shown->widget) && (cursor.cell != shown->cell || hovered != shown->widget)) {
        page = {};
    }
    const Perception& perception = screen_map.perception;
    const ShownTooltip wanted{cursor.cell, hovered, page.number,
                              screen_map.camera_control.goal(perception, ui.camera),
                              hit_test.pointer.position.has_value()};
    if (const bool stale = rebuilds.skip(); std::exchange(*shown, wanted) == wanted && !stale) {
        return;
    }
    ui.clear_layer(UiLayer::tooltip);
    // While a finger aims, a tooltip would hide the cells to aim at, so it needs a long press.
    if (ui.uses_touch() && tip.is_aiming && !wanted.is_pointed_at) {
        return;
    }
    const std::vector<EntityDescription> descriptions =
        cursor.cell ? describe_cell(ui.localizer, perception, enemies, *cursor.cell)
        : hovered   ? std::vector{widgets.get<const WidgetTooltip>(hovered).description}
                    : std::vector<EntityDescription>{};
    if (descriptions.empty()) {
        return;
    }
    // The tooltip prefers the side of its subject that is away from the player.
    const render::Rect subject = cursor.cell ? screen_map.rect_of(*cursor.cell) : hit_test.rect_of(hovered);
    std::vector<ScreenObstacle> obstacles = screen_map.obstacles(cursor);
    obstacles.push_back({subject, 1000});
    const bool is_to_right = !cursor.cell || cursor.cell->x >= perception.player.cell.x;
    const Vec2 beside = subject.corner + Vec2{is_to_right ? subject.size.x + 16 : -16, 0};
    PageSize size = tooltip_size;
    if (ui.has_touch_layout()) {
        size = {std::min(ui.screen_size().x * (ui.is_portrait() ? 1 : 0.44F) - 28, size.width),
                ui.is_portrait() ? size.later_lines : size.first_lines};
    }
    const ecs::Entity root =
        ui.create_panel({UiLayer::tooltip, {is_to_right ? 0.0F : 1.0F, 0.2F}, beside, std::move(obstacles)}, {});
    add_page(ui, ui.add_framed_box(root, WidgetFrameStyle::panel, {.gap = 2, .padding = {12, 9}}),
             split_into_pages(ui, descriptions, size), page.number,
             hit_test.pointer.position ? "description_more_mouse" : "description_more");
}

} // namespace game::window
