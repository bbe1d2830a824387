#include "ecs/detail/storage_registry.hpp"

namespace ecs::detail {

StorageRegistry::StorageRegistry() : nodes_{&pool<HierarchyNode>()} {
    state.disabled = &pool<Disabled>().set();
}

void StorageRegistry::destroy_user_values() {
    // These loops use indices, because a destructor may create a pool or a resource.
    for (std::size_t n = pools_.size(); n > 0; --n) {
        pools_[n - 1]->disconnect_all();
    }
    for (std::size_t n = 0; n < pools_.size(); ++n) { // NOLINT(modernize-loop-convert)
        for (ComponentPoolBase& pool = *pools_[n]; pool.has_destructor() && !pool.set().empty();) {
            pool.remove(state.entity_table.at(pool.set().indices().back()));
        }
    }
    for (std::size_t n = resources_.size(); n > 0; --n) {
        resources_[n - 1]->clear();
    }
}

void StorageRegistry::end_frame() {
    for (const auto& resource : resources_) {
        resource->end_frame();
    }
}

void StorageRegistry::check_unlocked(const TypeInfo& type) const {
    if (state.structure_locked) {
        throw_error({"a system reached for ", type.name, " other than through its parameters"});
    }
}

void StorageRegistry::take_ownership(ComponentPoolBase* pool, void* typed_pointer) {
    pools_.emplace_back(pool);
    pools_by_type_.insert(pool->type(), typed_pointer);
}

void StorageRegistry::take_ownership(const TypeInfo& type, ResourceBase* resource, void* typed_pointer) {
    resources_.emplace_back(resource);
    resources_by_type_.insert(type, typed_pointer);
}

const GroupMembership& StorageRegistry::make_group(const TypeInfo& type, std::span<const GroupQueryTerm> terms,
                                                   bool hides_disabled) {
    GroupMembership::GroupPoolFilter filter;
    for (const auto& [pool, presence, owned] : terms) {
        if (owned) {
            filter.owned.push_back(pool);
        }
        if (presence != ComponentRequirement::optional) {
            (presence == ComponentRequirement::required ? filter.required : filter.excluded).push_back(pool);
        }
    }
    if (hides_disabled) {
        filter.excluded.push_back(&pool<Disabled>());
    }

    auto same = std::ranges::find_if(groups_, [&](const auto& other) { return other->has_filter(filter); });
    if (same == groups_.end()) {
        for (const auto& other : groups_) {
            other->check_compatible(filter);
        }
        state.before_structural_change();
        same = groups_.insert(same, std::make_unique<GroupMembership>(std::move(filter)));
    }
    groups_by_type_.insert(type, same->get());
    return **same;
}

} // namespace ecs::detail
