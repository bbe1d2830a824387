#include "ecs/detail/registry.hpp"

namespace ecs::detail {

Registry::Registry() {
    core.disabled = &pool<Disabled>().set();
}

Registry::~Registry() {
    // Components go first, then resources from the newest, so each may refer to what came before it.
    pools_.clear();
    while (!resources_.empty()) {
        resources_.pop_back();
    }
}

void Registry::end_frame() {
    for (const auto& resource : resources_) {
        resource->end_frame();
    }
}

void Registry::check_thawed(const Type& type) const {
    if (core.frozen) {
        refuse({"a system reached for ", type.name, " other than through its parameters"});
    }
}

void Registry::adopt(AnyPool* pool, void* exact) {
    pools_.emplace_back(pool);
    pools_by_type_.insert(pool->type(), exact);
}

void Registry::adopt(const Type& type, AnyResource* resource, void* exact) {
    resources_.emplace_back(resource);
    resources_by_type_.insert(type, exact);
}

const Grouping& Registry::make_grouping(const Type& type, std::span<const GroupTerm> terms, bool hides_disabled) {
    Grouping::Rule rule;
    for (const auto& [pool, need, owned] : terms) {
        if (owned) {
            rule.owned.push_back(pool);
        }
        if (need != Need::either) {
            (need == Need::present ? rule.required : rule.excluded).push_back(pool);
        }
    }
    if (hides_disabled) {
        rule.excluded.push_back(&pool<Disabled>());
    }

    auto same = std::ranges::find_if(groupings_, [&](const auto& other) { return other->follows(rule); });
    if (same == groupings_.end()) {
        for (const auto& other : groupings_) {
            other->check_beside(rule);
        }
        core.before_change();
        same = groupings_.insert(same, std::make_unique<Grouping>(std::move(rule)));
    }
    groupings_by_type_.insert(type, same->get());
    return **same;
}

} // namespace ecs::detail
