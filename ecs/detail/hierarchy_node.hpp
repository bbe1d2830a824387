#pragma once

#include "ecs/detail/component_pool.hpp"

namespace ecs::detail {

/// The component that stores an entity's hierarchy links: its parent, first and last child, and previous and next
/// sibling. An entity gets it when it first becomes a parent or a child.
struct HierarchyNode {
    Entity parent;
    Entity first;
    Entity last;
    Entity previous;
    Entity next;
    std::uint32_t children = 0;
    /// The most recent parent, even if the entity was detached since. Attaching to it again reorders its children.
    Entity former_parent;
    /// The hierarchy's version when this entity's children were last reordered.
    std::uint64_t reordered_at = 0;
};

using NodePool = ComponentPool<HierarchyNode>;

/// Returns an entity's links. A dead or never attached entity has a node in which every link is null.
inline const HierarchyNode& node_of(NodePool& nodes, Entity entity) {
    static constexpr HierarchyNode no_links;
    const std::uint32_t at = nodes.find(entity);
    return at == absent ? no_links : nodes.read(at);
}

/// Takes the entity out of its parent's list of children. Does nothing if it has no parent.
void unlink(NodePool& nodes, Entity child);

} // namespace ecs::detail
