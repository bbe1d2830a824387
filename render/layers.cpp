#include "render/layers.hpp"

namespace render {

void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> gone, Layers& layers, ecs::Workers* workers) {
    detail::Seating& seating = layers.seating();
    for (const auto& [entity] : gone) {
        seating.erase(entity);
    }
    moved.each([&](ecs::Entity entity, const Order& order) { seating.put(entity, order); });
    seating.repair(workers);
}

void keep_bounds(detail::Touched<Order> orders, detail::Touched<Position> positions,
                 detail::Touched<Sprite> sprites, detail::Touched<Label> labels,
                 ecs::View<const Position, const Sprite, ecs::Without<Label>, ecs::EvenDisabled> shapes,
                 Layers& layers) {
    detail::Seating& seating = layers.seating();
    // A label's size in the world hangs on the zoom, so it might be anywhere. Positions are rounded when painted.
    const auto rect_of = [&](ecs::Entity entity) {
        const auto* sprite = shapes.find<const Sprite>(entity);
        return sprite == nullptr
                   ? everywhere
                   : Rect{shapes.get<const Position>(entity).at + sprite->rect.corner, sprite->rect.size}.grown(1);
    };
    const auto cover = [&](ecs::Entity entity) { seating.cover(entity, rect_of(entity)); };
    orders.each(cover);
    positions.each(cover);
    sprites.each(cover);
    labels.each(cover);
    seating.tighten(rect_of);
}

} // namespace render
