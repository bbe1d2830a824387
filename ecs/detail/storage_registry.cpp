#include "ecs/detail/storage_registry.hpp"

namespace ecs::detail {

StorageRegistry::StorageRegistry() {
    state.disabled = &pool<Disabled>().set();
}

StorageRegistry::~StorageRegistry() {
    // Destroy the components first, and then the resources from newest to oldest. A destructor can therefore still
    // use any resource that was created earlier.
    pools_.clear();
    while (!resources_.empty()) {
        resources_.pop_back();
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
