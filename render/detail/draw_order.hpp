#pragma once

#include "ecs/workers.hpp"
#include "render/detail/sorted_layer.hpp"
#include "render/order.hpp"

namespace render::detail {

/// The sorted entity list of every layer, plus a table that maps each entity to its layer and sort key.
///
/// Changing an entity's depth costs a binary search and a short shift, however large the change is. A layer with no
/// changes needs no comparisons. A layer with many changes is fully re-sorted, because that is cheaper.
///
/// Ties in depth are broken by a 32-bit serial number, which an entity gets when it joins a layer. At a thousand
/// new sprites per second, the serial number wraps around after seven weeks.
class DrawOrder {
public:
    /// Queues a change to the draw order: adds the entity, or gives it a new layer or depth. Does nothing if the
    /// entity already has this layer and depth.
    void insert_or_update(ecs::Entity entity, Order order);
    /// Queues removing an entity. Does nothing if the entity is not in any layer.
    void erase(ecs::Entity entity);
    /// Applies the queued changes to all layers. If `workers` is given and there are many changes, the layers are
    /// processed in parallel.
    void apply_changes(ecs::Workers* workers = nullptr);

    /// Calls `visit(entity)` for a layer's entities, back to front, in the order set by the last `apply_changes`.
    /// Skips each zone (a group of entities that are adjacent in draw order) whose bounding box is outside the
    /// view.
    void each(Layer layer, Rect view, auto visit) const {
        const SortedLayer& sorted = layers_[static_cast<std::size_t>(layer)];
        for (const SortedLayer::DrawOrderZone& zone : sorted.zones()) {
            if (zone.bounds.overlaps(view)) {
                std::ranges::for_each(sorted.entries_of(zone), visit, &SortedLayer::DrawOrderEntry::entity);
            }
        }
    }

    /// Enlarges the bounding box of the entity's zone (its group of neighbours in draw order) to include `rect`.
    /// Call this only after `apply_changes`.
    void expand_bounds(ecs::Entity entity, Rect rect);
    /// Computes the bounding box of each newly created zone (a group of entities that are adjacent in draw order),
    /// by calling `bounds_of(entity)` for each entity in it.
    void compute_new_zone_bounds(auto bounds_of) {
        for (SortedLayer& layer : layers_) {
            for (SortedLayer::DrawOrderZone& zone : layer.zones()) {
                for (std::size_t n = 0; zone.needs_bounds && n < zone.size; ++n) {
                    const Rect rect = bounds_of(layer.entries_of(zone)[n].entity);
                    zone.bounds = n == 0 ? rect : zone.bounds.joined(rect);
                }
                zone.needs_bounds = zone.needs_bounds && zone.size == 0;
            }
        }
    }

    /// Returns the total number of sort-key comparisons made in all layers since construction.
    [[nodiscard]] std::uint64_t comparisons() const;

private:
    /// One entity's current layer and sort key. The key has the depth in its high 32 bits and the serial number in
    /// its low 32 bits.
    struct EntityLayerAndSortKey {
        std::uint64_t key = 0;
        std::uint32_t generation = 0;
        Layer layer = Layer::background;
        bool in_use = false;
    };

    SortedLayer& sorted_layer(Layer layer) { return layers_[static_cast<std::size_t>(layer)]; }
    EntityLayerAndSortKey* find_record(ecs::Entity entity) {
        EntityLayerAndSortKey* record = entity.index < records_.size() ? &records_[entity.index] : nullptr;
        return record != nullptr && record->in_use && record->generation == entity.generation ? record : nullptr;
    }

    std::array<SortedLayer, layer_count> layers_;
    /// The current layer and sort key of each entity, indexed by `Entity::index`.
    std::vector<EntityLayerAndSortKey> records_;
    std::uint32_t last_serial_ = 0;
};

} // namespace render::detail
