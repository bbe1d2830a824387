#include "ecs/detail/component_pool.hpp"

#include "ecs/detail/group_membership.hpp"

#include <algorithm>

namespace ecs::detail {
namespace {

/// A scope guard: calls a function when the scope ends, including by an exception.
template <class Call>
class ScopeGuard {
public:
    explicit ScopeGuard(Call call) : call_{call} {}
    ScopeGuard(const ScopeGuard&) = delete;
    ScopeGuard& operator=(const ScopeGuard&) = delete;
    ~ScopeGuard() { call_(); }

private:
    Call call_;
};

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
    ++emit_depth_;
    const ScopeGuard done{[&] { --emit_depth_; }};
    // Loop by index, because a listener may add another listener and reallocate the vector.
    for (std::size_t n = 0; n < listeners_.size(); ++n) {
        if (const ComponentListener& listener = listeners_[n];
            listener.signal == signal && listener.id != disconnected_id && find(entity) != absent) {
            listener.call->call(entity);
        }
    }
}

void ComponentPoolBase::set_pre_erase_hook(EntityCallback call) {
    pre_erase_hook_ = std::move(call);
    has_observers_ = true;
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

void ComponentPoolBase::remove_and_notify(Entity entity) {
    if (!listeners_.empty() && std::ranges::find(being_removed_, entity) == being_removed_.end()) {
        being_removed_.push_back(entity);
        const ScopeGuard done{[&] { being_removed_.pop_back(); }};
        emit(ComponentSignal::removing, entity);
    }
    if (pre_erase_hook_ && find(entity) != absent) {
        pre_erase_hook_->call(entity);
    }
    if (find(entity) == absent) {
        return;
    }
    for (auto inner = groups_.rbegin(); inner != groups_.rend(); ++inner) {
        (*inner)->remove_if_member(entity.index);
    }
    erase(entity);
    for (GroupMembership* group : groups_) {
        if (group->excludes(*this)) {
            group->add_if_matching(entity.index);
        }
    }
}

} // namespace ecs::detail
