#pragma once

#include "ecs/hierarchy.hpp"

namespace ecs {
namespace detail {

/// The entities that are marked dirty (in need of recomputing). Each `Dirty<Channel>` type has its own set.
class DirtySet {
public:
    struct Link {
        Entity entity;
        Entity parent;
    };

    explicit DirtySet(World& world);

    void mark(Entity entity) {
        // A destroyed entity's id must not overwrite the mark of a newer entity that has the same index.
        if (entity && (entity.index >= states_.size() || states_[entity.index].generation < entity.generation)) {
            set_state(entity, State::marked);
        }
    }
    /// Clears the marks, and returns the marked entities and their descendants, parents first.
    std::span<const Link> take_dirty();
    /// Returns all entities that have a parent or a child, parents first. The list is kept until the hierarchy
    /// changes.
    std::span<const Link> whole_hierarchy();

    /// Calls `visit(entity, parent)` for each link. `visit` may change the world.
    template <class Visit>
    void visit_links(std::span<const Link> links, Visit& visit) const {
        const SharedWorldState& state = registry_->state;
        const std::uint64_t version = state.hierarchy_version;
        for (const auto [entity, parent] : links) {
            if (state.entity_table.alive(entity)) {
                visit(entity, state.hierarchy_version == version ? parent : tree_.parent(entity));
            }
        }
    }

private:
    /// Whether an entity or one of its ancestors is marked. `clear` means that none of them is, and `listed` that
    /// the entity is already in the result.
    enum class State : std::uint8_t { unknown, clear, marked, listed };
    struct CachedState {
        std::uint32_t generation = 0;
        State state = State::unknown;
    };

    [[nodiscard]] State state_of(Entity entity) const {
        const bool is_known =
            entity.index < states_.size() && states_[entity.index].generation == entity.generation;
        return is_known ? states_[entity.index].state : State::unknown;
    }
    void set_state(Entity entity, State state) {
        if (entity.index >= states_.size()) {
            states_.resize(entity.index + std::size_t{1});
        }
        states_[entity.index] = {entity.generation, state};
        known_.push_back(entity);
    }
    State state_at_or_above(Entity entity);
    /// Appends an entity and its descendants, depth first.
    void add_subtree(std::vector<Link>& links, Link root) const;

    StorageRegistry* registry_;
    Tree tree_;
    /// The state of each entity, by index. `known_` lists those that have one, so that clearing is quick.
    std::vector<CachedState> states_;
    std::vector<Entity> known_;
    std::vector<Entity> roots_;
    std::vector<Link> dirty_;
    std::vector<Link> hierarchy_;
    /// The hierarchy's version when `hierarchy_` was made, and at the last `take_dirty`.
    std::uint64_t listed_version_ = 0;
    std::uint64_t taken_version_ = 0;
};

template <class Channel>
struct DirtyChannel final : ResourceBase {
    std::optional<DirtySet> marks;
};

} // namespace detail

/// Dirty flags for the hierarchy: tracks which subtrees need recomputing. Also a system parameter.
///
///     dirty.mark(moved_entity);
///     dirty.propagate([&](ecs::Entity entity, ecs::Entity parent) { update_position(entity, parent); });
///
/// `Channel` is any type, and is used only as a name: each channel has its own marks. Attaching or detaching an
/// entity marks it in every channel. A new channel starts with the whole hierarchy marked.
template <class Channel>
class Dirty {
public:
    /// Gives access to the world's dirty flags for the type `Channel`, and creates them on first use. The world
    /// stores the flags, so it must outlive this object.
    explicit Dirty(World& world) {
        auto& marks = detail::registry_of(world).resource<detail::DirtyChannel<Channel>>().marks;
        marks_ = marks ? &*marks : &marks.emplace(world);
    }

    /// Marks the entity as dirty, so that the next `propagate` call visits it and its descendants. Marking twice,
    /// or marking a dead entity, has no effect.
    void mark(Entity entity) const { marks_->mark(entity); }

    /// Calls `visit(entity, parent)` exactly once for each marked entity and each of its descendants, parents
    /// first, and clears the marks. `parent` is `Entity{}` for a root. Marks that are made during the call are kept
    /// for the next call. `visit` must not call `propagate` on the same channel.
    template <class Visit>
    void propagate(Visit visit) const {
        marks_->visit_links(marks_->take_dirty(), visit);
    }

    /// Calls `visit(entity, parent)` for every entity that has a parent or a child, parents first. It neither reads
    /// nor clears the marks. Use it instead of `mark` and `propagate` if most entities change in every frame: while
    /// the hierarchy keeps its shape, it is one pass over an array.
    template <class Visit>
    void propagate_all(Visit visit) const {
        marks_->visit_links(marks_->whole_hierarchy(), visit);
    }

private:
    detail::DirtySet* marks_ = nullptr;
};

} // namespace ecs
