#include "ecs/hierarchy.hpp"

namespace ecs {
namespace {

using detail::HierarchyNode;
using detail::NodePool;

HierarchyNode& links_of(NodePool& nodes, Entity entity) {
    return nodes.storage()[nodes.position(entity)];
}

void link(NodePool& nodes, Entity child, Entity to, Entity before) {
    HierarchyNode& node = links_of(nodes, child);
    HierarchyNode& parent = links_of(nodes, to);
    node.parent = to;
    node.next = before;
    node.previous = std::exchange(before ? links_of(nodes, before).previous : parent.last, child);
    (node.previous ? links_of(nodes, node.previous).next : parent.first) = child;
    ++parent.children;
    ++nodes.state().hierarchy_version;
    if (std::exchange(node.former_parent, to) == to) {
        parent.reordered_at = nodes.state().last_sibling_reorder = nodes.state().hierarchy_version;
    }
}

/// True if `entity` is `root` or one of its descendants. Follows parent links from `entity`, for at most as many
/// steps as `root` has descendants.
bool is_in_subtree(NodePool& nodes, Entity entity, Entity root) {
    Tree::DescendantRange below{nodes, root, true};
    for (; entity && entity != root && below != below.end(); ++below) {
        entity = node_of(nodes, entity).parent;
    }
    return entity == root;
}

} // namespace

void detail::unlink(NodePool& nodes, Entity child) {
    if (!node_of(nodes, child).parent) {
        return;
    }
    HierarchyNode& node = links_of(nodes, child);
    HierarchyNode& parent = links_of(nodes, node.parent);
    (node.previous ? links_of(nodes, node.previous).next : parent.first) = node.next;
    (node.next ? links_of(nodes, node.next).previous : parent.last) = node.previous;
    --parent.children;
    node.parent = node.previous = node.next = {};
    ++nodes.state().hierarchy_version;
}

Tree::DescendantRange::DescendantRange(NodePool& nodes, Entity root, bool recursive)
    : nodes_{&nodes}, root_{root}, version_{nodes.state().hierarchy_version}, recursive_{recursive} {
    move_to(node_of(nodes, root).first);
}

void Tree::DescendantRange::move_to(Entity entity) {
    const HierarchyNode& node = node_of(*nodes_, entity);
    current_ = entity;
    parent_ = node.parent;
    next_ = node.next;
}

bool Tree::DescendantRange::is_disturbed() const {
    const Entity parent = node_of(*nodes_, current_).parent;
    if (recursive_ && parent && parent != parent_ && is_in_subtree(*nodes_, parent, root_)) {
        return true;
    }
    for (Entity above = parent_; nodes_->state().last_sibling_reorder > version_ && above;) {
        const HierarchyNode& node = node_of(*nodes_, above);
        if (node.reordered_at > version_) {
            return true;
        }
        above = above == root_ ? Entity{} : node.parent;
    }
    return false;
}

void Tree::DescendantRange::operator++() {
    const auto fail = [] {
        detail::throw_error({"a loop over the hierarchy may detach or destroy only the entity that it is on"});
    };
    if (version_ != nodes_->state().hierarchy_version && is_disturbed()) {
        fail();
    }
    version_ = nodes_->state().hierarchy_version;
    if (const HierarchyNode& node = node_of(*nodes_, current_);
        recursive_ && node.parent == parent_ && node.first) {
        move_to(node.first);
        return;
    }
    while (!next_ && parent_ && parent_ != root_) {
        move_to(parent_);
    }
    if (!parent_ || (next_ && node_of(*nodes_, next_).parent != parent_)) {
        fail();
    }
    move_to(next_);
}

void attach(World& world, Entity child, Entity parent, Entity before) {
    const Tree tree{world};
    NodePool& nodes = detail::registry_of(world).nodes();
    if (!world.alive(child) || !world.alive(parent)) {
        detail::throw_error({"cannot attach a dead entity, or to one"});
    }
    if (before && tree.parent(before) != parent) {
        detail::throw_error({"cannot attach before an entity that is not a child of the same parent"});
    }
    if (tree.parent(child) != parent && is_in_subtree(nodes, parent, child)) {
        detail::throw_error({"cannot attach an entity to itself or to one of its descendants"});
    }
    if (before == child) {
        return;
    }
    detail::registry_of(world).state.before_structural_change();
    for (const Entity entity : {parent, child}) {
        if (!world.has<HierarchyNode>(entity)) {
            world.add(entity, HierarchyNode{});
        }
    }
    unlink(nodes, child);
    link(nodes, child, parent, before);
    nodes.emit(detail::ComponentSignal::replaced, child);
}

void detach(World& world, Entity child) {
    if (Tree{world}.parent(child)) {
        NodePool& nodes = detail::registry_of(world).nodes();
        nodes.state().before_structural_change();
        unlink(nodes, child);
        nodes.emit(detail::ComponentSignal::replaced, child);
    }
}

} // namespace ecs
