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
    /// The component pools that define an entity group: the components that a member must have (`required`) and
    /// must not have (`excluded`), and the pools that the group may reorder (`owned`). Every owned pool is also
    /// listed in `required`.
    struct GroupPoolFilter {
        std::vector<ComponentPoolBase*> owned;
        std::vector<ComponentPoolBase*> required;
        std::vector<ComponentPoolBase*> excluded;
    };

    /// Creates the group: adds all entities that already match the filter, and asks the component pools to notify
    /// the group when components are added or removed.
    explicit GroupMembership(GroupPoolFilter filter);

    [[nodiscard]] bool has_filter(const GroupPoolFilter& filter) const;
    /// Checks that a new group with the given filter can exist together with this group. Throws `Error` if both
    /// would own (control the order of) the same component pool, unless one group's conditions include all those of
    /// the other.
    void check_compatible(const GroupPoolFilter& filter) const;

    [[nodiscard]] const SparseSet& set() const {
        return filter_.owned.empty() ? members_ : filter_.owned[0]->set();
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool owns(const ComponentPoolBase& pool) const;
    [[nodiscard]] bool excludes(const ComponentPoolBase& pool) const;
    /// Returns a number for sorting nested entity groups. An inner group, whose members are a subset of an outer
    /// group's members, always has a higher number than the outer group.
    [[nodiscard]] std::size_t nesting_rank() const;

    /// Adds the entity to the group if it matches the filter and is not already a member.
    void add_if_matching(std::uint32_t index);
    /// Removes the entity from the group if it is a member.
    void remove_if_member(std::uint32_t index);

private:
    /// In each component pool that this group owns (keeps in order), swaps the entity to position `size_`. The
    /// group's members are at the front of the pool, and this is the first position after them.
    void swap_to_boundary(std::uint32_t index);

    GroupPoolFilter filter_;
    SparseSet members_;
    std::size_t size_ = 0;
};

} // namespace ecs::detail
