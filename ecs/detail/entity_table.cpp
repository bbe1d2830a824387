#include "ecs/detail/entity_table.hpp"

#include "ecs/error.hpp"

#include <algorithm>

namespace ecs::detail {

std::vector<Entity> EntityTable::all() const {
    std::vector<Entity> living;
    living.reserve(alive_count_);
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        if (slots_[index].generation % 2 == 1) {
            living.push_back(at(index));
        }
    }
    return living;
}

std::vector<std::uint32_t> EntityTable::free_list() const {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = free_head_; index != absent; index = slots_[index].mask_or_next) {
        indices.push_back(index);
    }
    return indices;
}

bool EntityTable::restore(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> free_list) {
    std::vector<bool> listed(generations.size());
    for (const std::uint32_t index : free_list) {
        if (index >= generations.size() || generations[index] % 2 == 1 || listed[index]) {
            return false;
        }
        listed[index] = true;
    }
    if (std::ranges::count(generations, 0) > 0) {
        return false;
    }
    slots_.push_copies({}, generations.size());
    std::ranges::transform(generations, slots_.data(), [](std::uint32_t generation) {
        return EntityTableSlot{generation, generation % 2 == 1 ? 0 : absent};
    });
    alive_count_ = static_cast<std::size_t>(
        std::ranges::count_if(generations, [](std::uint32_t generation) { return generation % 2 == 1; }));
    for (auto index = free_list.rbegin(); index != free_list.rend(); ++index) {
        slots_[*index].mask_or_next = std::exchange(free_head_, *index);
    }
    return true;
}

void EntityTable::create(std::span<Entity> entities) {
    while (free_head_ != absent && !entities.empty()) {
        entities.front() = create();
        entities = entities.subspan(1);
    }
    check_capacity(entities.size());
    auto index = static_cast<std::uint32_t>(slots_.size());
    slots_.push_copies({1, 0}, entities.size());
    alive_count_ += entities.size();
    for (Entity& entity : entities) {
        entity = {index++, 1};
    }
}

void EntityTable::release(std::span<const Entity> entities) {
    for (const std::span masks : extra_masks_) {
        for (const Entity entity : entities) {
            if (entity.index < masks.size() && alive(entity)) {
                masks[entity.index] = 0;
            }
        }
    }
    for (const Entity entity : entities) {
        if (alive(entity)) {
            release(entity.index);
        }
    }
}

bool EntityTable::add_all_to_pool(std::span<const Entity> entities, std::uint32_t pool) {
    std::uint32_t before = 0;
    for (const Entity entity : entities) {
        std::uint32_t& mask = mask_word(entity.index, pool);
        before |= std::exchange(mask, mask | bit(pool));
    }
    return (before & bit(pool)) == 0;
}

Entity EntityTable::reserve_id(IdReservation& reservation) const {
    const std::uint32_t steps = reservation.reserved++ == 0 ? reservation.offset + 1 : reservation.stride;
    for (std::uint32_t step = 0; step < steps; ++step) {
        reservation.last_index = next_index(reservation.last_index);
    }
    return {reservation.last_index,
            reservation.last_index < slots_.size() ? slots_[reservation.last_index].generation + 1 : 1};
}

void EntityTable::commit_reservations(std::span<IdReservation* const> reservations) {
    std::size_t remaining = 0;
    for (const IdReservation* reservation : reservations) {
        remaining += reservation->reserved;
    }
    // `reserve_id` gave out ids by predicting which ids `create` would return next. Now call `create` to get that
    // same sequence. Any id in the sequence that no system reserved is put back on the free list afterwards.
    std::uint32_t skipped = absent;
    std::uint32_t first_skipped = absent;
    for (std::size_t position = 0; remaining > 0; ++position) {
        const Entity entity = create();
        if (IdReservation& reservation = *reservations[position % reservations.size()]; reservation.reserved > 0) {
            --reservation.reserved;
            --remaining;
            reservation.last_index = absent;
            continue;
        }
        slots_[entity.index] = {std::max(entity.generation - 1, dead_generation), skipped};
        --alive_count_;
        skipped = entity.index;
        if (first_skipped == absent) {
            first_skipped = entity.index;
        }
    }
    if (skipped != absent) {
        slots_[first_skipped].mask_or_next = free_head_;
        free_head_ = skipped;
    }
}

std::uint32_t EntityTable::next_index(std::uint32_t index) const {
    if (index != absent && index >= slots_.size()) {
        return index + 1;
    }
    const std::uint32_t next = index == absent ? free_head_ : slots_[index].mask_or_next;
    return next == absent ? static_cast<std::uint32_t>(slots_.size()) : next;
}

void EntityTable::grow_extra_masks(std::size_t extra_word) {
    extra_masks_.resize(std::max(extra_masks_.size(), extra_word + 1));
    extra_masks_[extra_word].resize(slots_.size());
}

void EntityTable::check_capacity(std::size_t more) const {
    if (more > absent - slots_.size()) {
        throw_error({"the world is full: it holds at most 4,294,967,295 entities"});
    }
}

} // namespace ecs::detail
