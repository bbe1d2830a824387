#pragma once

#include "ecs/detail/component_pool.hpp"

namespace ecs::detail {

/// Tracks which entities belong to a `Group`, as components are added and removed. The members are kept at the
/// front of each owned pool, in the same order. A group that owns no pool lists its members in its own sparse set.
/// In this example of nested groups, the inner group has the members a to c, and the outer group has a to e:
///
///     Position   [ a b c | d e | f g ]
///     Velocity   [ a b c | d e | h ]
///     Sprite     [ a b c | i j ]
///                  inner ^     ^ outer
class GroupMembership {
public:
    /// The pools that a group owns, requires and excludes. Every owned pool is also listed in `required`.
    struct GroupPoolFilter {
        std::vector<ComponentPoolBase*> owned;
        std::vector<ComponentPoolBase*> required;
        std::vector<ComponentPoolBase*> excluded;
    };

    /// Adds all entities that already match, and registers with the pools to be notified of later changes.
    explicit GroupMembership(GroupPoolFilter filter);

    [[nodiscard]] bool has_filter(const GroupPoolFilter& filter) const;
    /// Throws `Error` if a new group with this filter would own one of this group's pools, and neither group is
    /// nested in the other.
    void check_compatible(const GroupPoolFilter& filter) const;

    [[nodiscard]] const SparseSet& set() const {
        return filter_.owned.empty() ? members_ : filter_.owned[0]->set();
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool owns(const ComponentPoolBase& pool) const;
    [[nodiscard]] bool excludes(const ComponentPoolBase& pool) const;
    /// A sort key for nested groups: an inner group always has a higher rank than the groups that contain it.
    [[nodiscard]] std::size_t nesting_rank() const;

    /// Adds the entity to the group if it matches the filter and is not already a member.
    void add_if_matching(std::uint32_t index);
    /// Removes the entity from the group if it is a member.
    void remove_if_member(std::uint32_t index);

private:
    /// Swaps the entity to position `size_` in each owned pool. That is the first position after the members.
    void swap_to_boundary(std::uint32_t index);

    GroupPoolFilter filter_;
    SparseSet members_;
    std::size_t size_ = 0;
};

} // namespace ecs::detail
