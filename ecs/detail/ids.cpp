#include "ecs/detail/ids.hpp"

#include "ecs/error.hpp"

#include <algorithm>

namespace ecs::detail {

std::vector<Entity> Ids::all() const {
    std::vector<Entity> living;
    living.reserve(living_);
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        if (slots_[index].generation % 2 == 1) {
            living.push_back(at(index));
        }
    }
    return living;
}

std::vector<std::uint32_t> Ids::free_list() const {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = free_; index != absent; index = slots_[index].link) {
        indices.push_back(index);
    }
    return indices;
}

bool Ids::restore(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> free_list) {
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
        return Slot{generation, generation % 2 == 1 ? 0 : absent};
    });
    living_ = static_cast<std::size_t>(
        std::ranges::count_if(generations, [](std::uint32_t generation) { return generation % 2 == 1; }));
    for (auto index = free_list.rbegin(); index != free_list.rend(); ++index) {
        slots_[*index].link = std::exchange(free_, *index);
    }
    return true;
}

void Ids::create(std::span<Entity> entities) {
    while (free_ != absent && !entities.empty()) {
        entities.front() = create();
        entities = entities.subspan(1);
    }
    check_room(entities.size());
    auto index = static_cast<std::uint32_t>(slots_.size());
    slots_.push_copies({1, 0}, entities.size());
    living_ += entities.size();
    for (Entity& entity : entities) {
        entity = {index++, 1};
    }
}

void Ids::release(std::span<const Entity> entities) {
    for (const std::span plane : planes_) {
        for (const Entity entity : entities) {
            if (entity.index < plane.size() && alive(entity)) {
                plane[entity.index] = 0;
            }
        }
    }
    for (const Entity entity : entities) {
        if (alive(entity)) {
            release(entity.index);
        }
    }
}

bool Ids::join_anew(std::span<const Entity> entities, std::uint32_t pool) {
    std::uint32_t before = 0;
    for (const Entity entity : entities) {
        std::uint32_t& pools = word(entity.index, pool);
        before |= std::exchange(pools, pools | bit(pool));
    }
    return (before & bit(pool)) == 0;
}

Entity Ids::promise(Lane& lane) const {
    const std::uint32_t steps = lane.taken++ == 0 ? lane.number + 1 : lane.count;
    for (std::uint32_t step = 0; step < steps; ++step) {
        lane.last = successor(lane.last);
    }
    return {lane.last, lane.last < slots_.size() ? slots_[lane.last].generation + 1 : 1};
}

void Ids::settle(std::span<Lane* const> lanes) {
    std::size_t owed = 0;
    for (const Lane* lane : lanes) {
        owed += lane->taken;
    }
    // Deal the same sequence again. What no lane took goes back on the free list afterwards.
    std::uint32_t passed_over = absent;
    std::uint32_t first_passed_over = absent;
    for (std::size_t turn = 0; owed > 0; ++turn) {
        const Entity entity = create();
        if (Lane& lane = *lanes[turn % lanes.size()]; lane.taken > 0) {
            --lane.taken;
            --owed;
            lane.last = absent;
            continue;
        }
        slots_[entity.index] = {std::max(entity.generation - 1, unissued), passed_over};
        --living_;
        passed_over = entity.index;
        if (first_passed_over == absent) {
            first_passed_over = entity.index;
        }
    }
    if (passed_over != absent) {
        slots_[first_passed_over].link = free_;
        free_ = passed_over;
    }
}

std::uint32_t Ids::successor(std::uint32_t index) const {
    if (index != absent && index >= slots_.size()) {
        return index + 1;
    }
    const std::uint32_t next = index == absent ? free_ : slots_[index].link;
    return next == absent ? static_cast<std::uint32_t>(slots_.size()) : next;
}

void Ids::widen(std::size_t plane) {
    planes_.resize(std::max(planes_.size(), plane + 1));
    planes_[plane].resize(slots_.size());
}

void Ids::check_room(std::size_t more) const {
    if (more > absent - slots_.size()) {
        refuse({"the world is full: it holds at most 4,294,967,295 entities"});
    }
}

} // namespace ecs::detail
