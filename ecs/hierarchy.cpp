#include "ecs/hierarchy.hpp"

namespace ecs {
namespace {

using detail::Node;
using Nodes = detail::Pool<Node>;

const Node& node_of(Nodes& nodes, Entity entity) {
    static constexpr Node unrelated;
    const std::uint32_t at = nodes.find(entity);
    return at == detail::absent ? unrelated : nodes.read(at);
}

void unlink(World& world, Entity child) {
    Node& node = world.get<Node>(child);
    if (!node.parent) {
        return;
    }
    Node& parent = world.get<Node>(node.parent);
    (node.previous ? world.get<Node>(node.previous).next : parent.first) = node.next;
    (node.next ? world.get<Node>(node.next).previous : parent.last) = node.previous;
    --parent.children;
    node.parent = node.previous = node.next = {};
}

void link(World& world, Entity child, Entity to, Entity before) {
    Node& node = world.get<Node>(child);
    Node& parent = world.get<Node>(to);
    node.parent = to;
    node.next = before;
    node.previous = std::exchange(before ? world.get<Node>(before).previous : parent.last, child);
    (node.previous ? world.get<Node>(node.previous).next : parent.first) = child;
    ++parent.children;
}

/// Leaves first, so that no destruction has a subtree of its own to recurse into.
void fell(World& world, Entity root) {
    detail::Core& core = detail::registry_of(world).core;
    const Tree tree{world};
    while (tree.first_child(root)) {
        std::vector<Entity> doomed = core.borrow_list();
        for (const Entity descendant : tree.descendants(root)) {
            doomed.push_back(descendant);
        }
        std::ranges::reverse(doomed);
        world.destroy_many(doomed);
        core.return_list(std::move(doomed));
    }
    if (world.has<Node>(root)) {
        unlink(world, root);
    }
}

/// Climbs from `entity`, but no more steps than `root` has descendants.
bool is_within(const Tree& tree, Entity entity, Entity root) {
    Tree::Range below = tree.descendants(root);
    for (; entity && entity != root && below != below.end(); ++below) {
        entity = tree.parent(entity);
    }
    return entity == root;
}

} // namespace

Tree::Range::Range(Nodes& nodes, Entity root, bool deep) : nodes_{&nodes}, root_{root}, deep_{deep} {
    arrive(node_of(nodes, root).first);
}

void Tree::Range::arrive(Entity entity) {
    const Node& node = node_of(*nodes_, entity);
    current_ = entity;
    parent_ = node.parent;
    next_ = node.next;
}

void Tree::Range::operator++() {
    const Node& node = node_of(*nodes_, current_);
    if (deep_ && node.parent == parent_ && node.first) {
        arrive(node.first);
        return;
    }
    while (!next_ && parent_ && parent_ != root_) {
        arrive(parent_);
    }
    if (!parent_ || (next_ && node_of(*nodes_, next_).parent != parent_)) {
        detail::refuse({"a loop over the hierarchy may detach or destroy only the entity that it is on"});
    }
    arrive(next_);
}

const Node& Tree::node(Entity entity) const {
    return node_of(*nodes_, entity);
}

void attach(World& world, Entity child, Entity parent, Entity before) {
    const Tree tree{world};
    if (!world.alive(child) || !world.alive(parent)) {
        detail::refuse({"cannot attach a dead entity, or to one"});
    }
    if (before && tree.parent(before) != parent) {
        detail::refuse({"cannot attach before an entity that is not a child of the same parent"});
    }
    if (tree.parent(child) != parent && is_within(tree, parent, child)) {
        detail::refuse({"cannot attach an entity to itself or to one of its descendants"});
    }
    if (before == child) {
        return;
    }
    detail::registry_of(world).core.before_change();
    Nodes& nodes = detail::registry_of(world).pool<Node>();
    if (!nodes.has_last_rites()) {
        nodes.set_last_rites(detail::callback([&world](Entity entity) { fell(world, entity); }));
    }
    for (const Entity entity : {parent, child}) {
        if (!world.has<Node>(entity)) {
            world.add(entity, Node{});
        }
    }
    unlink(world, child);
    link(world, child, parent, before);
    nodes.emit(detail::Signal::replaced, child);
}

void detach(World& world, Entity child) {
    if (Tree{world}.parent(child)) {
        detail::registry_of(world).core.before_change();
        unlink(world, child);
        detail::registry_of(world).pool<Node>().emit(detail::Signal::replaced, child);
    }
}

} // namespace ecs
