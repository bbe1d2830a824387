#include "ecs/hierarchy.hpp"

namespace ecs {
namespace {

using detail::HierarchyNode;
using NodePool = detail::ComponentPool<HierarchyNode>;

const HierarchyNode& node_of(NodePool& nodes, Entity entity) {
    static constexpr HierarchyNode no_links;
    const std::uint32_t at = nodes.find(entity);
    return at == detail::absent ? no_links : nodes.read(at);
}

void unlink(World& world, Entity child) {
    HierarchyNode& node = world.get<HierarchyNode>(child);
    if (!node.parent) {
        return;
    }
    HierarchyNode& parent = world.get<HierarchyNode>(node.parent);
    (node.previous ? world.get<HierarchyNode>(node.previous).next : parent.first) = node.next;
    (node.next ? world.get<HierarchyNode>(node.next).previous : parent.last) = node.previous;
    --parent.children;
    node.parent = node.previous = node.next = {};
}

void link(World& world, Entity child, Entity to, Entity before) {
    HierarchyNode& node = world.get<HierarchyNode>(child);
    HierarchyNode& parent = world.get<HierarchyNode>(to);
    node.parent = to;
    node.next = before;
    node.previous = std::exchange(before ? world.get<HierarchyNode>(before).previous : parent.last, child);
    (node.previous ? world.get<HierarchyNode>(node.previous).next : parent.first) = child;
    ++parent.children;
}

/// Runs just before an entity's hierarchy node is removed: destroys the descendants, and unlinks the entity from
/// its parent. Children are destroyed before their parents, so this function does not recurse.
void destroy_descendants_and_unlink(World& world, Entity root) {
    detail::SharedWorldState& state = detail::registry_of(world).state;
    const Tree tree{world};
    while (tree.first_child(root)) {
        std::vector<Entity> descendants = state.borrow_list();
        for (const Entity descendant : tree.descendants(root)) {
            descendants.push_back(descendant);
        }
        std::ranges::reverse(descendants);
        world.destroy_many(descendants);
        state.return_list(std::move(descendants));
    }
    if (world.has<HierarchyNode>(root)) {
        unlink(world, root);
    }
}

/// True if `entity` is `root` or one of its descendants. Follows parent links from `entity`, for at most as many
/// steps as `root` has descendants.
bool is_in_subtree(const Tree& tree, Entity entity, Entity root) {
    Tree::DescendantRange below = tree.descendants(root);
    for (; entity && entity != root && below != below.end(); ++below) {
        entity = tree.parent(entity);
    }
    return entity == root;
}

} // namespace

Tree::DescendantRange::DescendantRange(NodePool& nodes, Entity root, bool recursive)
    : nodes_{&nodes}, root_{root}, recursive_{recursive} {
    move_to(node_of(nodes, root).first);
}

void Tree::DescendantRange::move_to(Entity entity) {
    const HierarchyNode& node = node_of(*nodes_, entity);
    current_ = entity;
    parent_ = node.parent;
    next_ = node.next;
}

void Tree::DescendantRange::operator++() {
    const HierarchyNode& node = node_of(*nodes_, current_);
    if (recursive_ && node.parent == parent_ && node.first) {
        move_to(node.first);
        return;
    }
    while (!next_ && parent_ && parent_ != root_) {
        move_to(parent_);
    }
    if (!parent_ || (next_ && node_of(*nodes_, next_).parent != parent_)) {
        detail::throw_error({"a loop over the hierarchy may detach or destroy only the entity that it is on"});
    }
    move_to(next_);
}

const HierarchyNode& Tree::node(Entity entity) const {
    return node_of(*nodes_, entity);
}

void attach(World& world, Entity child, Entity parent, Entity before) {
    const Tree tree{world};
    if (!world.alive(child) || !world.alive(parent)) {
        detail::throw_error({"cannot attach a dead entity, or to one"});
    }
    if (before && tree.parent(before) != parent) {
        detail::throw_error({"cannot attach before an entity that is not a child of the same parent"});
    }
    if (tree.parent(child) != parent && is_in_subtree(tree, parent, child)) {
        detail::throw_error({"cannot attach an entity to itself or to one of its descendants"});
    }
    if (before == child) {
        return;
    }
    detail::registry_of(world).state.before_structural_change();
    NodePool& nodes = detail::registry_of(world).pool<HierarchyNode>();
    if (!nodes.has_pre_erase_hook()) {
        nodes.set_pre_erase_hook(
            detail::make_callback([&world](Entity entity) { destroy_descendants_and_unlink(world, entity); }));
    }
    for (const Entity entity : {parent, child}) {
        if (!world.has<HierarchyNode>(entity)) {
            world.add(entity, HierarchyNode{});
        }
    }
    unlink(world, child);
    link(world, child, parent, before);
    nodes.emit(detail::ComponentSignal::replaced, child);
}

void detach(World& world, Entity child) {
    if (Tree{world}.parent(child)) {
        detail::registry_of(world).state.before_structural_change();
        unlink(world, child);
        detail::registry_of(world).pool<HierarchyNode>().emit(detail::ComponentSignal::replaced, child);
    }
}

} // namespace ecs
