#pragma once

// The painter's layers. There is no global order: layers are painted one over another, and each
// keeps its own order from frame to frame and repairs only what moved.

#include "ecs/describe.hpp"
#include "ecs/system.hpp"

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
/// A move leaves the old entry behind and queues a new one. `repair` drops the old entries, sorts
/// only the queue and merges it in: n + k log k for k moves, however far, and nothing for none.
class Layers {
public:
    struct Entry {
        float depth;
        std::uint64_t arrival;
        ecs::Entity entity;
        std::uint32_t version;
    };

    void put(ecs::Entity entity, Order order);
    void erase(ecs::Entity entity);
    void repair();

    /// Back to front, as of the last repair.
    [[nodiscard]] std::span<const Entry> in(Layer layer) const {
        return lists_[static_cast<std::size_t>(layer)].sorted;
    }
    /// How many times two entries have been compared, ever.
    [[nodiscard]] std::uint64_t comparisons() const { return comparisons_; }

private:
    struct List {
        std::vector<Entry> sorted;
        std::vector<Entry> queued;
        bool has_stale = false;
    };
    /// By entity index. An entry is stale once its version is not its seat's.
    struct Seat {
        ecs::Entity entity;
        Order order;
        std::uint64_t arrival = 0;
        std::uint32_t version = 0;
    };

    List& list(Layer layer) { return lists_[static_cast<std::size_t>(layer)]; }
    void repair(List& list);

    std::array<List, layer_count> lists_;
    std::vector<Seat> seats_;
    std::uint64_t arrivals_ = 0;
    std::uint64_t comparisons_ = 0;
};

/// The system that keeps `Layers` up to date.
void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> gone, Layers& layers);

} // namespace render
