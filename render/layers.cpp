#include "render/layers.hpp"

#include <bit>

namespace render {
namespace {

/// Keys compare as their depths do, and then as their arrivals.
std::uint64_t key_of(float depth, std::uint32_t arrival) {
    constexpr std::uint32_t sign = 1U << 31U;
    const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F); // which is never minus zero
    return std::uint64_t{(bits & sign) != 0 ? ~bits : bits | sign} << 32U | arrival;
}

} // namespace

void Layers::put(ecs::Entity entity, Order order) {
    if (entity.index >= seats_.size()) {
        seats_.resize(entity.index + std::size_t{1});
    }
    Seat& seat = seats_[entity.index];
    const bool stays = seat_of(entity) != nullptr && seat.layer == order.layer;
    const std::uint64_t key = key_of(order.depth, stays ? static_cast<std::uint32_t>(seat.key) : ++arrivals_);
    if (stays && key == seat.key) {
        return;
    }
    if (seat.taken) {
        sequence(seat.layer).remove(seat.key);
    }
    seat = {key, entity.generation, order.layer, true};
    sequence(order.layer).add({key, entity});
}

void Layers::erase(ecs::Entity entity) {
    if (Seat* seat = seat_of(entity)) {
        sequence(seat->layer).remove(seat->key);
        seat->taken = false;
    }
}

void Layers::repair(ecs::Workers* workers) {
    // With fewer changes, waking a thread takes longer than the work. docs/benchmarks.md has the figures.
    constexpr std::size_t worth_sharing = 1500;
    std::size_t waiting = 0;
    for (const detail::Sequence& layer : sequences_) {
        waiting += layer.waiting();
    }
    const auto mend = [&](std::size_t layer) {
        // No two arrivals are the same, so neither are two keys.
        sequences_[layer].repair([&](const detail::Sequence::Entry& entry) {
            const Seat& seat = seats_[entry.entity.index];
            return seat.key == entry.key && seat.taken;
        });
    };
    if (workers != nullptr && waiting >= worth_sharing) {
        workers->run(layer_count, mend);
        return;
    }
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        mend(layer);
    }
}

void Layers::cover(ecs::Entity entity, Rect rect) {
    if (const Seat* seat = seat_of(entity)) {
        Rect& bounds = sequence(seat->layer).zone_of(seat->key).bounds;
        bounds = bounds.joined(rect);
    }
}

std::uint64_t Layers::comparisons() const {
    std::uint64_t count = 0;
    for (const detail::Sequence& layer : sequences_) {
        count += layer.comparisons();
    }
    return count;
}

void keep_order(ecs::View<const Order, ecs::Changed<Order>, ecs::EvenDisabled> moved,
                ecs::Reader<ecs::Removed<Order>> gone, Layers& layers, ecs::Workers* workers) {
    for (const auto& [entity] : gone) {
        layers.erase(entity);
    }
    moved.each([&](ecs::Entity entity, const Order& order) { layers.put(entity, order); });
    layers.repair(workers);
}

void keep_bounds(Touched<Order> orders, Touched<Position> positions, Touched<Sprite> sprites, Touched<Label> labels,
                 ecs::View<const Position, const Sprite, ecs::Without<Label>, ecs::EvenDisabled> shapes,
                 Layers& layers) {
    // A label's size in the world hangs on the zoom, so it might be anywhere. Positions are rounded when painted.
    const auto rect_of = [&](ecs::Entity entity) {
        const auto* sprite = shapes.find<const Sprite>(entity);
        return sprite == nullptr
                   ? everywhere
                   : Rect{shapes.get<const Position>(entity).at + sprite->rect.corner, sprite->rect.size}.grown(1);
    };
    const auto cover = [&](ecs::Entity entity) { layers.cover(entity, rect_of(entity)); };
    orders.each(cover);
    positions.each(cover);
    sprites.each(cover);
    labels.each(cover);
    layers.tighten(rect_of);
}

} // namespace render
