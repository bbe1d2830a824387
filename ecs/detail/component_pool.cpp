#include "ecs/detail/component_pool.hpp"

#include "ecs/detail/group_membership.hpp"

#include <algorithm>

namespace ecs::detail {
namespace {

constexpr std::uint64_t disconnected_id = 0;

} // namespace

ComponentPoolBase::~ComponentPoolBase() = default;

void ComponentPoolBase::before_sort() {
    if (std::ranges::any_of(groups_, [&](const GroupMembership* group) { return group->owns(*this); })) {
        throw_error({"cannot sort ", type_->name, ": a group owns its order"});
    }
    state_->before_structural_change();
}

void ComponentPoolBase::connect(ComponentSignal signal, std::uint64_t id, EntityCallback call) {
    listeners_.push_back({signal, id, std::move(call)});
    has_observers_ = true;
}

void ComponentPoolBase::disconnect(std::uint64_t id) {
    // The listener to remove may be running now, so first only mark it as disconnected. Marked listeners are erased
    // only when no listener of this component pool is running.
    for (ComponentListener& listener : listeners_) {
        if (listener.id == id) {
            listener.id = disconnected_id;
        }
    }
    if (emit_depth_ == 0) {
        std::erase_if(listeners_, [](const ComponentListener& listener) { return listener.id == disconnected_id; });
    }
}

void ComponentPoolBase::emit(ComponentSignal signal, Entity entity) {
    const ScopedValue depth{emit_depth_, emit_depth_ + 1};
    // Loop by index, because a listener may add another listener and reallocate the vector.
    for (std::size_t n = 0; n < listeners_.size(); ++n) {
        if (const ComponentListener& listener = listeners_[n];
            listener.signal == signal && listener.id != disconnected_id && find(entity) != absent) {
            listener.call->call(entity);
        }
    }
}

void ComponentPoolBase::register_group(GroupMembership& group) {
    const auto inner = std::ranges::upper_bound(groups_, group.nesting_rank(), {}, &GroupMembership::nesting_rank);
    groups_.insert(inner, &group);
    has_observers_ = true;
}

// Entity groups can be nested: the members of the inner group are then the first members of the outer group, in the
// same array. To keep that layout, an entity must join nested groups from outermost to innermost, and leave them in
// the opposite order.

void ComponentPoolBase::notify_added(Entity entity) {
    for (auto inner = groups_.rbegin(); inner != groups_.rend(); ++inner) {
        if ((*inner)->excludes(*this)) {
            (*inner)->remove_if_member(entity.index);
        }
    }
    for (GroupMembership* group : groups_) {
        group->add_if_matching(entity.index);
    }
    emit(ComponentSignal::added, entity);
}

void ComponentPoolBase::announce_removal(Entity entity) {
    if (listeners_.empty() || announced_.contains(entity.index)) {
        return;
    }
    announced_.make_room_for(entity.index);
    announced_.insert(entity.index);
    try {
        emit(ComponentSignal::removing, entity);
    } catch (...) {
        forget_announcement(entity);
        throw;
    }
}

void ComponentPoolBase::forget_announcement(Entity entity) {
    if (announced_.contains(entity.index)) {
        announced_.swap_and_pop(entity.index);
    }
}

bool ComponentPoolBase::notify_removing(Entity entity) {
    announce_removal(entity);
    if (find(entity) == absent) {
        return false;
    }
    forget_announcement(entity);
    for (auto inner = groups_.rbegin(); inner != groups_.rend(); ++inner) {
        (*inner)->remove_if_member(entity.index);
    }
    return true;
}

void ComponentPoolBase::notify_removed(Entity entity) {
    for (GroupMembership* group : groups_) {
        if (group->excludes(*this)) {
            group->add_if_matching(entity.index);
        }
    }
}

} // namespace ecs::detail
