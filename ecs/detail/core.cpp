#include "ecs/detail/core.hpp"

#include "ecs/error.hpp"

#include <utility>

namespace ecs::detail {

std::vector<Entity> Core::borrow_list() {
    if (spare_lists_.empty()) {
        return {};
    }
    std::vector<Entity> list = std::move(spare_lists_.back());
    spare_lists_.pop_back();
    return list;
}

void Core::return_list(std::vector<Entity> list) {
    list.clear();
    spare_lists_.push_back(std::move(list));
}

void Core::interrupt() {
    if (frozen) {
        refuse({"the world's structure cannot change while a system runs: take ecs::Commands, or "
                "take only ecs::World&"});
    }
    for (; walks != nullptr; walks = walks->outer_) {
        walks->copy_ = borrow_list();
        for (const std::uint32_t index : walks->set_->indices().first(walks->size_)) {
            walks->copy_.push_back(ids.at(index));
        }
        walks->disturbed_ = true;
        walks->listed_ = false;
    }
}

Walk::Walk(Core& core, const SparseSet& set, std::size_t size)
    : core_{&core}, set_{&set}, size_{size}, listed_{!core.frozen} {
    if (listed_) {
        outer_ = std::exchange(core.walks, this);
    }
}

Walk::~Walk() {
    if (disturbed_) {
        core_->return_list(std::move(copy_));
    }
    if (listed_) {
        Walk** link = &core_->walks;
        while (*link != this) {
            link = &(*link)->outer_;
        }
        *link = outer_;
    }
}

} // namespace ecs::detail
