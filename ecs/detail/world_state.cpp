#include "ecs/detail/world_state.hpp"

#include "ecs/error.hpp"

#include <utility>

namespace ecs::detail {

std::vector<Entity> SharedWorldState::borrow_list() {
    if (spare_lists_.empty()) {
        return {};
    }
    std::vector<Entity> list = std::move(spare_lists_.back());
    spare_lists_.pop_back();
    return list;
}

void SharedWorldState::return_list(std::vector<Entity> list) {
    list.clear();
    spare_lists_.push_back(std::move(list));
}

void SharedWorldState::check_lock_and_copy_loops() {
    if (structure_locked) {
        throw_error({"the world's structure cannot change while a system runs: take ecs::Commands, or "
                     "take only ecs::World&"});
    }
    for (; active_loops != nullptr; active_loops = active_loops->outer_) {
        active_loops->copy_ = borrow_list();
        for (const std::uint32_t index : active_loops->set_->indices().first(active_loops->size_)) {
            active_loops->copy_.push_back(entity_table.at(index));
        }
        active_loops->uses_copy_ = true;
        active_loops->registered_ = false;
    }
}

QueryLoop::QueryLoop(SharedWorldState& state, const SparseSet& set, std::size_t size)
    : state_{&state}, set_{&set}, size_{size}, registered_{!state.structure_locked} {
    if (registered_) {
        outer_ = std::exchange(state.active_loops, this);
    }
}

QueryLoop::~QueryLoop() {
    if (uses_copy_) {
        state_->return_list(std::move(copy_));
    }
    if (registered_) {
        QueryLoop** link = &state_->active_loops;
        while (*link != this) {
            link = &(*link)->outer_;
        }
        *link = outer_;
    }
}

} // namespace ecs::detail
