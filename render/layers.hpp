#pragma once

// The painter's layers. There is no global order: layers are painted one over another, and each
// keeps its own order from frame to frame and repairs only what moved.

#include "render/detail/seating.hpp"
#include "render/sprite.hpp"

namespace render {
namespace detail {

template <class T>
using Touched = ecs::View<ecs::Changed<T>, ecs::EvenDisabled>;

} // namespace detail

/// The resource that holds every layer's order.
class Layers {
public:
    /// Calls `visit(entity)` back to front, as of the last `keep_order`, but for some that are out of view.
    void each(Layer layer, Rect view, auto visit) const { seating_.each(layer, view, visit); }
    /// How many times two depths have been compared, ever.
    [[nodiscard]] std::uint64_t comparisons() const { return seating_.comparisons(); }

    /// For the two systems.
    [[nodiscard]] detail::Seating& seating() { return seating_; }

private:
    detail::Seating seating_;
};

/// The system that keeps `Layers` in order. It shares the work if the world has `Workers` as a resource.
void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> gone, Layers& layers, ecs::Workers* workers);

/// The system, for after `keep_order`, that finds where each zone of a large layer lies, so that the painter can
/// pass over it. Without it nothing is passed over.
void keep_bounds(detail::Touched<Order> orders, detail::Touched<Position> positions,
                 detail::Touched<Sprite> sprites, detail::Touched<Label> labels,
                 ecs::View<const Position, const Sprite, ecs::Without<Label>, ecs::EvenDisabled> shapes,
                 Layers& layers);

} // namespace render
