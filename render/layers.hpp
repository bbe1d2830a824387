#pragma once

// Draw order for the painter's algorithm (drawing back to front). There is no global sort. Layers are drawn one
// over another, and each layer stays sorted between frames, so only entities whose `Order` changed are re-sorted.

#include "render/detail/draw_order.hpp"
#include "render/sprite.hpp"

namespace render {
namespace detail {

/// A view of the entities whose component `T` has changed, including disabled entities.
template <class T>
using ChangedView = ecs::View<ecs::Changed<T>, ecs::EvenDisabled>;

} // namespace detail

/// The resource that stores the back-to-front draw order of each layer. The `keep_order` system updates it.
///
///     const Layers& layers = world.add_resource(Layers{});
///     const ecs::Entity rat = world.create(Order{Layer::actors, 22});
///     ecs::Dispatcher{}.add<keep_order>().run(world);
///     layers.each(Layer::actors, everywhere, [](ecs::Entity entity) { /* visits the rat */ });
class Layers {
public:
    /// Calls `visit(entity)` for the entities of one layer, back to front, as sorted by the last `keep_order`.
    /// Disabled entities are included, and so are any that were destroyed since then. `visit` must not run
    /// `keep_order`.
    ///
    /// `view` is in world pixels, or screen pixels for the `ui` layer. If `keep_bounds` is in use, groups of
    /// entities that are completely outside the view are skipped; other entities outside it are still visited.
    void each(Layer layer, Rect view, auto visit) const { draw_order_.each(layer, view, visit); }
    /// Returns the total number of sort-key comparisons made since construction, for benchmarks and tests.
    [[nodiscard]] std::uint64_t comparisons() const { return draw_order_.comparisons(); }

    /// Internal: gives `keep_order` and `keep_bounds` access to the sorted layers.
    [[nodiscard]] detail::DrawOrder& draw_order() { return draw_order_; }

private:
    detail::DrawOrder draw_order_;
};

/// The system that updates `Layers` for each `Order` component that was added, changed or removed. Run it once per
/// frame, before painting.
///
/// Each change costs a binary search and a shift of fewer than 32 entries. A layer with many changes is
/// radix-sorted instead. If the world has an `ecs::Workers` resource, large updates are shared between threads.
void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> removed, Layers& layers, ecs::Workers* workers);

/// The optional system that enables culling. It maintains a bounding box for each zone (a group of fewer than 32
/// entities that are adjacent in draw order), so that the painter can skip zones outside the view. A zone that
/// contains a label is never skipped.
///
/// If you use this system, run it every frame after `follow_parents` and `keep_order`; otherwise outdated boxes can
/// hide visible sprites. Its cost grows with the number of changed entities and newly created zones.
void keep_bounds(detail::ChangedView<Order> orders, detail::ChangedView<Position> positions,
                 detail::ChangedView<Sprite> sprites, detail::ChangedView<Label> labels,
                 ecs::View<const Position, const Sprite, ecs::Without<Label>, ecs::EvenDisabled> shapes,
                 Layers& layers);

} // namespace render
