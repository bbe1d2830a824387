#pragma once

// The painter's layers. There is no global order: layers are painted one over another, and each
// keeps its own order from frame to frame and repairs only what moved.

#include "ecs/workers.hpp"
#include "render/detail/sequence.hpp"
#include "render/sprite.hpp"

#include <array>

namespace render {

enum class Layer : std::uint8_t { background, map, on_map, actors, above_actors, effects, ui };
inline constexpr std::size_t layer_count = 7;

/// The component that gets an entity painted. Within a layer, greater depths are painted later, and
/// equal ones in the order in which they joined it.
struct Order {
    static constexpr bool tracked = true;

    Layer layer = Layer::actors;
    float depth = 0;

    static constexpr ecs::About about{"order", "When it is painted."};
    static void fields(auto& list) {
        list.state(&Order::layer, "layer", "From 0, the background.");
        list.state(&Order::depth, "depth", "Within the layer.");
    }
};

/// The resource that holds every layer's order.
///
/// A move costs a binary search and a short shift, however far it goes, and a still layer makes no comparisons.
/// When so many have moved that it is cheaper, the layer is sorted afresh. Arrivals are counted in 32 bits, which
/// is seven weeks of a thousand new sprites a second.
class Layers {
public:
    void put(ecs::Entity entity, Order order);
    void erase(ecs::Entity entity);
    /// With workers, layers are repaired side by side if there is enough to do.
    void repair(ecs::Workers* workers = nullptr);

    /// Calls `visit(entity)` back to front, as of the last repair, but for zones that are known to be out of view.
    void each(Layer layer, Rect view, auto visit) const {
        const detail::Sequence& order = sequences_[static_cast<std::size_t>(layer)];
        for (const detail::Sequence::Zone& zone : order.zones()) {
            if (zone.bounds.overlaps(view)) {
                std::ranges::for_each(order.entries_of(zone), visit, &detail::Sequence::Entry::entity);
            }
        }
    }

    /// After a repair: says that the entity paints within this rectangle now.
    void cover(ecs::Entity entity, Rect rect);
    /// Asks `rect_of(entity)` about each member of a zone that has just been made.
    void tighten(auto rect_of) {
        for (detail::Sequence& layer : sequences_) {
            for (detail::Sequence::Zone& zone : layer.zones()) {
                for (std::size_t n = 0; zone.loose && n < zone.size; ++n) {
                    const Rect rect = rect_of(layer.entries_of(zone)[n].entity);
                    zone.bounds = n == 0 ? rect : zone.bounds.joined(rect);
                }
                zone.loose = zone.loose && zone.size == 0;
            }
        }
    }

    /// How many times two keys have been compared, ever.
    [[nodiscard]] std::uint64_t comparisons() const;

private:
    /// By entity index. The key is the depth, and under that the arrival.
    struct Seat {
        std::uint64_t key = 0;
        std::uint32_t generation = 0;
        Layer layer = Layer::background;
        bool taken = false;
    };

    detail::Sequence& sequence(Layer layer) { return sequences_[static_cast<std::size_t>(layer)]; }
    Seat* seat_of(ecs::Entity entity) {
        Seat* seat = entity.index < seats_.size() ? &seats_[entity.index] : nullptr;
        return seat != nullptr && seat->taken && seat->generation == entity.generation ? seat : nullptr;
    }

    std::array<detail::Sequence, layer_count> sequences_;
    std::vector<Seat> seats_;
    std::uint32_t arrivals_ = 0;
};

/// The system that keeps `Layers` in order. It shares the work if the world has `Workers` as a resource.
void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> gone, Layers& layers, ecs::Workers* workers);

template <class T>
using Touched = ecs::View<ecs::Changed<T>, ecs::EvenDisabled>;

/// The system, for after `keep_order`, that finds where each zone of a large layer lies, so that the painter can
/// pass over it. Without it nothing is passed over.
void keep_bounds(Touched<Order> orders, Touched<Position> positions, Touched<Sprite> sprites, Touched<Label> labels,
                 ecs::View<const Position, const Sprite, ecs::Without<Label>, ecs::EvenDisabled> shapes,
                 Layers& layers);

} // namespace render
