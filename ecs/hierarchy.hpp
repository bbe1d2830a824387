#pragma once

// Parents and children, as linked lists threaded through one component. No node allocates, and
// nothing recurses, so depth has no limit. Destroying an entity destroys its descendants.
//
//        parent ── first ─▶ a ◀─▶ b ◀─▶ c ◀─ last ── parent

#include "ecs/world.hpp"

namespace ecs {
namespace detail {

struct Node {
    Entity parent;
    Entity first;
    Entity last;
    Entity previous;
    Entity next;
    std::uint32_t children = 0;
};

} // namespace detail

/// Reads the hierarchy. Also a system parameter. Any entity may be asked about: one that is dead
/// or was never attached has no relatives.
class Tree {
public:
    /// Children in order, or descendants with each parent before its children. The loop may detach
    /// or destroy the entity that it is on; if it loses its place in any other way, it throws.
    class Range {
    public:
        Range(detail::Pool<detail::Node>& nodes, Entity root, bool deep);

        [[nodiscard]] Range begin() const { return *this; }
        [[nodiscard]] std::default_sentinel_t end() const { return {}; }
        Entity operator*() const { return current_; }
        void operator++();
        bool operator==(std::default_sentinel_t /*end*/) const { return !current_; }

    private:
        void arrive(Entity entity);

        detail::Pool<detail::Node>* nodes_;
        Entity root_;
        Entity current_;
        /// Noted on arrival, since the current entity may be gone when it is time to move on.
        Entity parent_;
        Entity next_;
        bool deep_;
    };

    explicit Tree(const World& world) : nodes_{&detail::registry_of(world).pool<detail::Node>()} {}

    [[nodiscard]] Entity parent(Entity entity) const { return node(entity).parent; }
    [[nodiscard]] Entity first_child(Entity entity) const { return node(entity).first; }
    [[nodiscard]] Entity last_child(Entity entity) const { return node(entity).last; }
    [[nodiscard]] Entity previous_sibling(Entity entity) const { return node(entity).previous; }
    [[nodiscard]] Entity next_sibling(Entity entity) const { return node(entity).next; }
    [[nodiscard]] std::size_t child_count(Entity entity) const { return node(entity).children; }
    [[nodiscard]] Range children(Entity entity) const { return {*nodes_, entity, false}; }
    [[nodiscard]] Range descendants(Entity entity) const { return {*nodes_, entity, true}; }

private:
    [[nodiscard]] const detail::Node& node(Entity entity) const;

    detail::Pool<detail::Node>* nodes_;
};

/// Makes `child` the last child of `parent`, or puts it just before the child `before`. Throws if
/// either is dead or a cycle would result. Constant time for a leaf or within one parent; else the
/// check for a cycle costs the parent's depth or the child's subtree, whichever is smaller.
void attach(World& world, Entity child, Entity parent, Entity before = {});

/// Makes the entity a root. It keeps its children.
void detach(World& world, Entity child);

/// Reorders the children so that `key(child)` ascends. Equal keys keep their order.
template <class Key>
void sort_children(World& world, Entity parent, Key key) {
    std::vector<Entity> children;
    for (const Entity child : Tree{world}.children(parent)) {
        children.push_back(child);
    }
    std::stable_sort(children.begin(), children.end(), [&](Entity a, Entity b) { return key(a) < key(b); });
    for (const Entity child : children) {
        attach(world, child, parent);
    }
}

} // namespace ecs
