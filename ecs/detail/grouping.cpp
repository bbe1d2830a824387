#include "ecs/detail/grouping.hpp"

#include <algorithm>

namespace ecs::detail {
namespace {

bool has(const std::vector<AnyPool*>& pools, const AnyPool* pool) {
    return std::ranges::find(pools, pool) != pools.end();
}

bool has_all(const std::vector<AnyPool*>& pools, const std::vector<AnyPool*>& wanted) {
    return std::ranges::all_of(wanted, [&](const AnyPool* pool) { return has(pools, pool); });
}

bool nests_in(const Grouping::Rule& inner, const Grouping::Rule& outer) {
    return has_all(inner.owned, outer.owned) && has_all(inner.required, outer.required) &&
           has_all(inner.excluded, outer.excluded);
}

} // namespace

Grouping::Grouping(Rule rule) : rule_{std::move(rule)} {
    // Front to back in an owned pool, so that the members of an inner group keep their places.
    const SparseSet& source = (rule_.owned.empty() ? rule_.required : rule_.owned).front()->set();
    for (std::size_t at = 0; at < source.size(); ++at) {
        admit(source.indices()[at]);
    }
    for (const auto* pools : {&rule_.required, &rule_.excluded}) {
        for (AnyPool* pool : *pools) {
            pool->watch(*this);
        }
    }
}

bool Grouping::follows(const Rule& rule) const {
    return nests_in(rule, rule_) && nests_in(rule_, rule);
}

void Grouping::check_beside(const Rule& rule) const {
    for (const AnyPool* pool : rule.owned) {
        if (owns(*pool) && !nests_in(rule, rule_) && !nests_in(rule_, rule)) {
            refuse({"two groups cannot both own ", pool->type().name,
                    " unless one has every term of the other, and owns all that the other owns"});
        }
    }
}

bool Grouping::owns(const AnyPool& pool) const {
    return has(rule_.owned, &pool);
}

bool Grouping::excludes(const AnyPool& pool) const {
    return has(rule_.excluded, &pool);
}

std::size_t Grouping::strictness() const {
    return rule_.owned.size() + rule_.required.size() + rule_.excluded.size();
}

void Grouping::admit(std::uint32_t index) {
    const auto holds = [index](const AnyPool* pool) { return pool->set().contains(index); };
    if (set().find(index) < size_ || !std::ranges::all_of(rule_.required, holds) ||
        std::ranges::any_of(rule_.excluded, holds)) {
        return;
    }
    if (rule_.owned.empty()) {
        members_.insert(index, members_.cell_for(index));
    }
    move_to_edge(index);
    ++size_;
}

void Grouping::expel(std::uint32_t index) {
    if (set().find(index) >= size_) {
        return;
    }
    --size_;
    move_to_edge(index);
    if (rule_.owned.empty()) {
        members_.erase(index);
    }
}

void Grouping::move_to_edge(std::uint32_t index) {
    for (AnyPool* pool : rule_.owned) {
        if (const std::uint32_t at = pool->set().position(index); at != size_) {
            pool->swap(at, static_cast<std::uint32_t>(size_));
        }
    }
}

} // namespace ecs::detail
