#include "render/layers.hpp"

namespace render {

void Layers::put(ecs::Entity entity, Order order) {
    if (entity.index >= seats_.size()) {
        seats_.resize(entity.index + std::size_t{1});
    }
    Seat& seat = seats_[entity.index];
    const bool stays = seat.entity == entity && seat.order.layer == order.layer;
    if (stays && seat.order.depth == order.depth) {
        return;
    }
    erase(seat.entity);
    seat = {entity, order, stays ? seat.arrival : ++arrivals_, seat.version};
    list(order.layer).queued.push_back({order.depth, seat.arrival, entity, seat.version});
}

void Layers::erase(ecs::Entity entity) {
    if (entity && entity.index < seats_.size() && seats_[entity.index].entity == entity) {
        Seat& seat = seats_[entity.index];
        seat.entity = {};
        ++seat.version;
        list(seat.order.layer).has_stale = true;
    }
}

void Layers::repair() {
    for (List& each : lists_) {
        repair(each);
    }
}

void Layers::repair(List& list) {
    auto& [sorted, queued, has_stale] = list;
    if (std::exchange(has_stale, false)) {
        const auto stale = [&](const Entry& entry) { return entry.version != seats_[entry.entity.index].version; };
        std::erase_if(sorted, stale);
        std::erase_if(queued, stale);
    }
    const auto behind = [&](const Entry& a, const Entry& b) {
        ++comparisons_;
        return a.depth != b.depth ? a.depth < b.depth : a.arrival < b.arrival;
    };
    std::ranges::sort(queued, behind);

    // From the back, so that each run of entries that stayed moves once, as a block.
    const auto stayed = static_cast<std::ptrdiff_t>(sorted.size());
    sorted.resize(sorted.size() + queued.size());
    auto unplaced = sorted.begin() + stayed;
    for (auto gap = sorted.end(); !queued.empty(); queued.pop_back()) {
        const auto place = std::upper_bound(sorted.begin(), unplaced, queued.back(), behind);
        gap = std::move_backward(place, unplaced, gap);
        *--gap = queued.back();
        unplaced = place;
    }
}

void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> gone, Layers& layers) {
    for (const auto& [entity] : gone) {
        layers.erase(entity);
    }
    moved.each([&](ecs::Entity entity, const Order& order) { layers.put(entity, order); });
    layers.repair();
}

} // namespace render
