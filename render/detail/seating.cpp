#include "render/detail/seating.hpp"

#include <bit>

namespace render::detail {
namespace {

/// Keys compare as their depths do, and then as their arrivals.
std::uint64_t key_of(float depth, std::uint32_t arrival) {
    constexpr std::uint32_t sign = 1U << 31U;
    const auto bits = std::bit_cast<std::uint32_t>(depth + 0.0F); // which is never minus zero
    return std::uint64_t{(bits & sign) != 0 ? ~bits : bits | sign} << 32U | arrival;
}

} // namespace

void Seating::put(ecs::Entity entity, Order order) {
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

void Seating::erase(ecs::Entity entity) {
    if (Seat* seat = seat_of(entity)) {
        sequence(seat->layer).remove(seat->key);
        seat->taken = false;
    }
}

void Seating::repair(ecs::Workers* workers) {
    // With fewer changes, waking a thread takes longer than the work. docs/benchmarks.md has the figures.
    constexpr std::size_t worth_sharing = 1500;
    std::size_t waiting = 0;
    for (const Sequence& layer : sequences_) {
        waiting += layer.waiting();
    }
    const auto mend = [&](std::size_t layer) {
        // No two arrivals are the same, so neither are two keys.
        sequences_[layer].repair([&](const Sequence::Entry& entry) {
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

void Seating::cover(ecs::Entity entity, Rect rect) {
    if (const Seat* seat = seat_of(entity)) {
        Rect& bounds = sequence(seat->layer).zone_of(seat->key).bounds;
        bounds = bounds.joined(rect);
    }
}

std::uint64_t Seating::comparisons() const {
    std::uint64_t count = 0;
    for (const Sequence& layer : sequences_) {
        count += layer.comparisons();
    }
    return count;
}

} // namespace render::detail
