#include "ecs/dirty.hpp"

namespace ecs::detail {

DirtySet::DirtySet(World& world) : registry_{&registry_of(world)}, tree_{world} {
    // Entities that were attached before this set existed have not been propagated yet.
    for (const Link& link : whole_hierarchy()) {
        mark(link.entity);
    }
    world.on_replace<HierarchyNode>([this](World&, Entity moved) { mark(moved); });
}

std::span<const DirtySet::Link> DirtySet::whole_hierarchy() {
    if (std::exchange(listed_version_, registry_->state.hierarchy_version) != registry_->state.hierarchy_version) {
        // The order of the pool of nodes is not saved in a snapshot, so the roots are sorted.
        roots_.clear();
        for (const std::uint32_t index : registry_->nodes().set().indices()) {
            if (const Entity entity = registry_->state.entity_table.at(index);
                !tree_.parent(entity) && tree_.first_child(entity)) {
                roots_.push_back(entity);
            }
        }
        std::ranges::sort(roots_);
        hierarchy_.clear();
        for (const Entity root : roots_) {
            add_subtree(hierarchy_, {root, {}});
        }
    }
    return hierarchy_;
}

std::span<const DirtySet::Link> DirtySet::take_dirty() {
    dirty_.clear();
    // If much is marked, and the hierarchy keeps its shape, scanning its list is quicker than following links.
    const bool is_same_shape =
        std::exchange(taken_version_, registry_->state.hierarchy_version) == registry_->state.hierarchy_version;
    const std::size_t marked = known_.size();
    if (is_same_shape && 4 * marked > registry_->nodes().set().size()) {
        for (const Link& link : whole_hierarchy()) {
            if (state_of(link.entity) == State::marked) {
                states_[link.entity.index].state = State::listed;
                dirty_.push_back(link);
            } else if (state_of(link.parent) == State::listed) {
                set_state(link.entity, State::listed);
                dirty_.push_back(link);
            }
        }
    }
    for (std::size_t n = 0; n < marked; ++n) {
        if (const Entity entity = known_[n];
            state_of(entity) == State::marked && registry_->state.entity_table.alive(entity)) {
            if (const Entity parent = tree_.parent(entity); state_at_or_above(parent) == State::clear) {
                add_subtree(dirty_, {entity, parent});
            }
        }
    }
    for (const Entity entity : known_) {
        states_[entity.index] = {};
    }
    known_.clear();
    return dirty_;
}

DirtySet::State DirtySet::state_at_or_above(Entity entity) {
    // Cache the answer for each ancestor on the way, so that later calls do not search the same ancestors again.
    Entity known = entity;
    while (known && state_of(known) == State::unknown) {
        known = tree_.parent(known);
    }
    const State state = known ? state_of(known) : State::clear;
    for (; entity != known; entity = tree_.parent(entity)) {
        set_state(entity, state);
    }
    return state;
}

void DirtySet::add_subtree(std::vector<Link>& links, Link root) const {
    links.push_back(root);
    for (auto below = tree_.descendants(root.entity); below != below.end(); ++below) {
        links.push_back({*below, below.parent()});
    }
}

} // namespace ecs::detail
