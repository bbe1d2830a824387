#pragma once

#include "ecs/hierarchy.hpp"

namespace ecs {
namespace detail {

/// The entities that are marked dirty (in need of recomputing). Each `Dirty<Channel>` type has its own set.
class DirtySet {
public:
    void mark(Entity entity);
    /// Clears all marks, and returns the marked entities that are alive and have no marked ancestor. The span is
    /// valid until the next call.
    std::span<const Entity> take_roots(const SharedWorldState& state, const Tree& tree);

private:
    /// Whether an entity or one of its ancestors is marked dirty (in need of recomputing). `clear` means that none
    /// of them is.
    enum class AncestorDirtyState : std::uint8_t { unknown, clear, marked };
    struct DirtyStateCacheEntry {
        std::uint32_t generation = 0;
        AncestorDirtyState path = AncestorDirtyState::unknown;
    };

    [[nodiscard]] AncestorDirtyState cached_path(Entity entity) const;
    void set_path(Entity entity, AncestorDirtyState path);

    /// The cached `AncestorDirtyState` of each entity, by entity index.
    std::vector<DirtyStateCacheEntry> cache_;
    /// The entities that have a cache entry, so that clearing the cache does not scan all of it.
    std::vector<Entity> cached_entities_;
    std::vector<Entity> roots_;
};

/// The object in which the world stores the dirty (changed) entities of one `Dirty<Channel>` type.
template <class Channel>
struct DirtyChannel final : ResourceBase {
    DirtySet marks;
    bool listening = false;
};

} // namespace detail

/// Dirty flags for the hierarchy: tracks which subtrees need recomputing. Also a system parameter.
///
///     dirty.mark(moved_entity);
///     dirty.propagate([&](ecs::Entity entity, ecs::Entity parent) { update_position(entity, parent); });
///
/// `Channel` is any type, and is used only as a name: each channel has its own marks. Attaching or detaching an
/// entity marks it in every channel that exists.
template <class Channel>
class Dirty {
public:
    /// Gives access to the world's dirty flags for the type `Channel`, and creates them on first use. The world
    /// stores the flags, so it must outlive this object.
    explicit Dirty(World& world) : state_{&detail::registry_of(world).state}, tree_{world} {
        auto& channel = detail::registry_of(world).resource<detail::DirtyChannel<Channel>>();
        marks_ = &channel.marks;
        if (!std::exchange(channel.listening, true)) {
            world.on_replace<detail::HierarchyNode>([marks = marks_](World&, Entity moved) { marks->mark(moved); });
        }
    }

    /// Marks the entity as dirty, so that the next `propagate` call visits it and its descendants. Marking twice,
    /// or marking a dead entity, has no effect.
    void mark(Entity entity) const { marks_->mark(entity); }

    /// Calls `visit(entity, parent)` exactly once for each marked entity and each of its descendants, parents
    /// first, and clears the marks. `parent` is `Entity{}` for a root. Marks that are made during the call are kept
    /// for the next call. `visit` must not call `propagate` on the same channel.
    template <class Visit>
    void propagate(Visit visit) const {
        for (const Entity root : marks_->take_roots(*state_, tree_)) {
            visit(root, tree_.parent(root));
            for (const Entity descendant : tree_.descendants(root)) {
                visit(descendant, tree_.parent(descendant));
            }
        }
    }

private:
    const detail::SharedWorldState* state_;
    Tree tree_;
    detail::DirtySet* marks_ = nullptr;
};

} // namespace ecs
