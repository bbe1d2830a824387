#include "render/layers.hpp"

namespace render {

void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> removed, Layers& layers, ecs::Workers* workers) {
    detail::DrawOrder& draw_order = layers.draw_order();
    for (const auto& [entity] : removed) {
        draw_order.erase(entity);
    }
    moved.each([&](ecs::Entity entity, const Order& order) { draw_order.insert_or_update(entity, order); });
    draw_order.apply_changes(workers);
}

void keep_bounds(detail::ChangedView<Order> orders, detail::ChangedView<Position> positions,
                 detail::ChangedView<Sprite> sprites, detail::ChangedView<Label> labels,
                 ecs::View<const Position, const Sprite, ecs::Without<Label>, ecs::EvenDisabled> shapes,
                 Layers& layers) {
    detail::DrawOrder& draw_order = layers.draw_order();
    // A label's size in the world depends on the zoom, so treat labels as visible everywhere. A sprite's bounds get
    // a one-pixel margin, because its position is rounded for drawing.
    const auto bounds_of = [&](ecs::Entity entity) {
        const auto* sprite = shapes.find<const Sprite>(entity);
        return sprite == nullptr
                   ? infinite_rect
                   : Rect{shapes.get<const Position>(entity).at + sprite->rect.corner, sprite->rect.size}.grown(1);
    };
    const auto expand_bounds = [&](ecs::Entity entity) { draw_order.expand_bounds(entity, bounds_of(entity)); };
    orders.each(expand_bounds);
    positions.each(expand_bounds);
    sprites.each(expand_bounds);
    labels.each(expand_bounds);
    draw_order.compute_new_zone_bounds(bounds_of);
}

} // namespace render
