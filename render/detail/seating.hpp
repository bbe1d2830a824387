#pragma once

#include "ecs/workers.hpp"
#include "render/detail/sequence.hpp"
#include "render/order.hpp"

namespace render::detail {

/// Every layer's sequence, and each entity's seat in one of them.
///
/// A move costs a binary search and a short shift, however far it goes, and a still layer makes no comparisons.
/// When so many have moved that it is cheaper, the layer is sorted afresh. Arrivals are counted in 32 bits, which
/// is seven weeks of a thousand new sprites a second.
class Seating {
public:
    void put(ecs::Entity entity, Order order);
    void erase(ecs::Entity entity);
    /// With workers, layers are repaired side by side if there is enough to do.
    void repair(ecs::Workers* workers = nullptr);

    /// Calls `visit(entity)` back to front, as of the last repair, but for zones that are known to be out of view.
    void each(Layer layer, Rect view, auto visit) const {
        const Sequence& order = sequences_[static_cast<std::size_t>(layer)];
        for (const Sequence::Zone& zone : order.zones()) {
            if (zone.bounds.overlaps(view)) {
                std::ranges::for_each(order.entries_of(zone), visit, &Sequence::Entry::entity);
            }
        }
    }

    /// After a repair: says that the entity paints within this rectangle now.
    void cover(ecs::Entity entity, Rect rect);
    /// Asks `rect_of(entity)` about each member of a zone that has just been made.
    void tighten(auto rect_of) {
        for (Sequence& layer : sequences_) {
            for (Sequence::Zone& zone : layer.zones()) {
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

    Sequence& sequence(Layer layer) { return sequences_[static_cast<std::size_t>(layer)]; }
    Seat* seat_of(ecs::Entity entity) {
        Seat* seat = entity.index < seats_.size() ? &seats_[entity.index] : nullptr;
        return seat != nullptr && seat->taken && seat->generation == entity.generation ? seat : nullptr;
    }

    std::array<Sequence, layer_count> sequences_;
    std::vector<Seat> seats_;
    std::uint32_t arrivals_ = 0;
};

} // namespace render::detail
