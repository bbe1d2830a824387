#include "ecs/detail/group_membership.hpp"

#include <algorithm>

namespace ecs::detail {
namespace {

bool has(const std::vector<ComponentPoolBase*>& pools, const ComponentPoolBase* pool) {
    return std::ranges::find(pools, pool) != pools.end();
}

bool has_all(const std::vector<ComponentPoolBase*>& pools, const std::vector<ComponentPoolBase*>& wanted) {
    return std::ranges::all_of(wanted, [&](const ComponentPoolBase* pool) { return has(pools, pool); });
}

bool nests_in(const GroupMembership::GroupPoolFilter& inner, const GroupMembership::GroupPoolFilter& outer) {
    return has_all(inner.owned, outer.owned) && has_all(inner.required, outer.required) &&
           has_all(inner.excluded, outer.excluded);
}

} // namespace

GroupMembership::GroupMembership(GroupPoolFilter filter) : filter_{std::move(filter)} {
    // Add the entities that already match the new group. If the group owns (may reorder) a component pool, scan
    // that pool from front to back. A more restrictive group may already keep its members at the front of the pool,
    // and this order leaves them in place.
    const SparseSet& source = (filter_.owned.empty() ? filter_.required : filter_.owned).front()->set();
    for (std::size_t at = 0; at < source.size(); ++at) {
        add_if_matching(source.indices()[at]);
    }
    for (const auto* pools : {&filter_.required, &filter_.excluded}) {
        for (ComponentPoolBase* pool : *pools) {
            pool->register_group(*this);
        }
    }
}

bool GroupMembership::has_filter(const GroupPoolFilter& filter) const {
    return nests_in(filter, filter_) && nests_in(filter_, filter);
}

void GroupMembership::check_compatible(const GroupPoolFilter& filter) const {
    for (const ComponentPoolBase* pool : filter.owned) {
        if (owns(*pool) && !nests_in(filter, filter_) && !nests_in(filter_, filter)) {
            throw_error({"two groups cannot both own ", pool->type().name,
                         " unless one has every term of the other, and owns all that the other owns"});
        }
    }
}

bool GroupMembership::owns(const ComponentPoolBase& pool) const {
    return has(filter_.owned, &pool);
}

bool GroupMembership::excludes(const ComponentPoolBase& pool) const {
    return has(filter_.excluded, &pool);
}

std::size_t GroupMembership::nesting_rank() const {
    return filter_.owned.size() + filter_.required.size() + filter_.excluded.size();
}

void GroupMembership::add_if_matching(std::uint32_t index) {
    const auto contains_entity = [index](const ComponentPoolBase* pool) { return pool->set().contains(index); };
    if (set().find(index) < size_ || !std::ranges::all_of(filter_.required, contains_entity) ||
        std::ranges::any_of(filter_.excluded, contains_entity)) {
        return;
    }
    if (filter_.owned.empty()) {
        members_.make_room_for(index);
        members_.insert(index);
    }
    swap_to_boundary(index);
    ++size_;
}

void GroupMembership::remove_if_member(std::uint32_t index) {
    if (set().find(index) >= size_) {
        return;
    }
    --size_;
    swap_to_boundary(index);
    if (filter_.owned.empty()) {
        members_.swap_and_pop(index);
    }
}

void GroupMembership::swap_to_boundary(std::uint32_t index) {
    for (ComponentPoolBase* pool : filter_.owned) {
        if (const std::uint32_t at = pool->set().position(index); at != size_) {
            pool->swap(at, static_cast<std::uint32_t>(size_));
        }
    }
}

} // namespace ecs::detail
