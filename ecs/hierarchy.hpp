#pragma once

// The parent-child hierarchy. Destroying an entity also destroys its descendants.
//
//     ecs::attach(world, sword, hero);
//     for (const ecs::Entity item : ecs::Tree{world}.children(hero)) { ... }
//
// The children of an entity form a doubly linked list, whose links are stored in one component. So a node needs no
// allocation of its own. No function is recursive, so the depth is unlimited.
//
//        parent ── first ─▶ a ◀─▶ b ◀─▶ c ◀─ last ── parent

#include "ecs/world.hpp"

namespace ecs {

/// Read-only access to the hierarchy. Also a system parameter. Every function accepts any entity: a dead or never
/// attached entity has no parent, children or siblings. Each call takes constant time.
class Tree {
public:
    /// A range over an entity's children or descendants. The loop body may detach or destroy the current entity. If
    /// it reorders the siblings that the loop is among, or makes the loop lose its position in another way,
    /// advancing throws `Error`.
    class DescendantRange {
    public:
        DescendantRange(detail::NodePool& nodes, Entity root, bool recursive);

        [[nodiscard]] DescendantRange begin() const { return *this; }
        [[nodiscard]] std::default_sentinel_t end() const { return {}; }
        Entity operator*() const { return current_; }
        [[nodiscard]] Entity parent() const { return parent_; }
        void operator++();
        bool operator==(std::default_sentinel_t /*end*/) const { return !current_; }

    private:
        void move_to(Entity entity);
        /// True if the body made a change after which the loop could skip an entity or visit one twice.
        [[nodiscard]] bool is_disturbed() const;

        detail::NodePool* nodes_;
        Entity root_;
        Entity current_;
        /// The current entity's parent and next sibling. They are saved in advance, because the loop body may
        /// destroy the current entity.
        Entity parent_;
        Entity next_;
        /// The hierarchy's version at the last step.
        std::uint64_t version_;
        bool recursive_;
    };

    /// The tree always shows the world's current hierarchy. The world must outlive it.
    explicit Tree(const World& world) : nodes_{&detail::registry_of(world).nodes()} {}

    /// Returns the entity's parent, or `Entity{}` if it has none.
    [[nodiscard]] Entity parent(Entity entity) const { return node(entity).parent; }
    /// Returns the entity's first child, or `Entity{}` if it has no children.
    [[nodiscard]] Entity first_child(Entity entity) const { return node(entity).first; }
    /// Returns the entity's last child, or `Entity{}` if it has no children.
    [[nodiscard]] Entity last_child(Entity entity) const { return node(entity).last; }
    /// Returns the previous child of the same parent, or `Entity{}` if there is none.
    [[nodiscard]] Entity previous_sibling(Entity entity) const { return node(entity).previous; }
    /// Returns the next child of the same parent, or `Entity{}` if there is none.
    [[nodiscard]] Entity next_sibling(Entity entity) const { return node(entity).next; }
    /// Returns the number of direct children.
    [[nodiscard]] std::size_t child_count(Entity entity) const { return node(entity).children; }
    /// Returns a range over the direct children, in order.
    [[nodiscard]] DescendantRange children(Entity entity) const { return {*nodes_, entity, false}; }
    /// Returns a range over all descendants, depth first, with each parent before its children. The entity itself
    /// is not included.
    [[nodiscard]] DescendantRange descendants(Entity entity) const { return {*nodes_, entity, true}; }

private:
    [[nodiscard]] const detail::HierarchyNode& node(Entity entity) const { return node_of(*nodes_, entity); }

    detail::NodePool* nodes_;
};

/// Moves `child`, with its subtree, under `parent`: to the end of the children, or just before the child `before`.
/// Marks `child` as dirty in every `Dirty<Channel>`, which is a set of dirty flags.
///
/// Throws `Error` if `child` or `parent` is dead, if `before` is not a child of `parent`, or if a cycle would
/// result. Takes constant time if `child` has no children or keeps the same parent. Otherwise the cycle check costs
/// the depth of `parent` or the size of the subtree, whichever is smaller.
void attach(World& world, Entity child, Entity parent, Entity before = {});

/// Detaches `child` from its parent and marks it as dirty in every `Dirty<Channel>`, which is a set of dirty flags.
/// The child keeps its own children. Does nothing if `child` is dead or has no parent. Takes constant time.
void detach(World& world, Entity child);

/// Sorts the children of `parent` by ascending `key(child)`. The sort is stable. Allocates a temporary list, and
/// marks every child as dirty in every `Dirty<Channel>`, which is a set of dirty flags. Does nothing if `parent` is
/// dead.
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
