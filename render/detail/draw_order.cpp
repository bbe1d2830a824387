#include "render/detail/draw_order.hpp"

#include <bit>

namespace render::detail {
namespace {

/// Packs a depth and a serial number into one integer that sorts by depth first and by serial number second. The
/// float's bits are flipped so that unsigned integer order matches float order.
std::uint64_t make_sort_key(float depth, std::uint32_t serial) {
    constexpr std::uint32_t sign = 1U << 31U;
    const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F); // adding zero turns -0.0 into +0.0
    return std::uint64_t{(bits & sign) != 0 ? ~bits : bits | sign} << 32U | serial;
}

} // namespace

void DrawOrder::insert_or_update(ecs::Entity entity, Order order) {
    if (entity.index >= records_.size()) {
        records_.resize(entity.index + std::size_t{1});
    }
    EntityLayerAndSortKey& record = records_[entity.index];
    const bool same_layer = find_record(entity) != nullptr && record.layer == order.layer;
    const std::uint64_t key =
        make_sort_key(order.depth, same_layer ? static_cast<std::uint32_t>(record.key) : ++last_serial_);
    if (same_layer && key == record.key) {
        return;
    }
    if (record.in_use) {
        sorted_layer(record.layer).remove(record.key);
    }
    record = {key, entity.generation, order.layer, true};
    sorted_layer(order.layer).add({key, entity});
}

void DrawOrder::erase(ecs::Entity entity) {
    if (EntityLayerAndSortKey* record = find_record(entity)) {
        sorted_layer(record->layer).remove(record->key);
        record->in_use = false;
    }
}

void DrawOrder::apply_changes(ecs::Workers* workers) {
    // Use worker threads only if at least this many draw-order changes are queued. With fewer, waking a thread
    // takes longer than doing the work. See docs/benchmarks.md.
    constexpr std::size_t min_changes_for_threads = 1500;
    std::size_t change_count = 0;
    for (const SortedLayer& layer : layers_) {
        change_count += layer.pending_changes();
    }
    const auto update_layer = [&](std::size_t layer) {
        // Tell the layer which entries of its draw list are still up to date: those whose sort key equals the key
        // now recorded for their entity. Comparing keys is enough, because each key contains a unique serial
        // number.
        layers_[layer].apply_changes([&](const SortedLayer::DrawOrderEntry& entry) {
            const EntityLayerAndSortKey& record = records_[entry.entity.index];
            return record.key == entry.key && record.in_use;
        });
    };
    if (workers != nullptr && change_count >= min_changes_for_threads) {
        workers->run(layer_count, update_layer);
        return;
    }
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        update_layer(layer);
    }
}

void DrawOrder::expand_bounds(ecs::Entity entity, Rect rect) {
    if (const EntityLayerAndSortKey* record = find_record(entity)) {
        Rect& bounds = sorted_layer(record->layer).zone_of(record->key).bounds;
        bounds = bounds.joined(rect);
    }
}

std::uint64_t DrawOrder::comparisons() const {
    std::uint64_t count = 0;
    for (const SortedLayer& layer : layers_) {
        count += layer.comparisons();
    }
    return count;
}

} // namespace render::detail
