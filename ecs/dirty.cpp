#include "ecs/dirty.hpp"

namespace ecs::detail {

void DirtySet::mark(Entity entity) {
    // Ignore the id of a destroyed entity if a newer entity with the same index has a cache entry. Marking the old
    // id would overwrite that entry.
    const bool superseded = entity.index < cache_.size() && cache_[entity.index].generation > entity.generation;
    if (entity && !superseded && cached_path(entity) != AncestorDirtyState::marked) {
        set_path(entity, AncestorDirtyState::marked);
    }
}

std::span<const Entity> DirtySet::take_roots(const SharedWorldState& state, const Tree& tree) {
    roots_.clear();
    const std::size_t marked = cached_entities_.size();
    for (std::size_t n = 0; n < marked; ++n) {
        const Entity entity = cached_entities_[n];
        if (!state.entity_table.alive(entity)) {
            continue;
        }
        // Walk up the hierarchy to find out whether any ancestor is marked dirty. Cache the answer for each
        // ancestor on the way, so that later entities do not search the same ancestors again.
        Entity known = tree.parent(entity);
        while (known && cached_path(known) == AncestorDirtyState::unknown) {
            known = tree.parent(known);
        }
        const AncestorDirtyState path = known ? cached_path(known) : AncestorDirtyState::clear;
        for (Entity between = tree.parent(entity); between != known; between = tree.parent(between)) {
            set_path(between, path);
        }
        if (path == AncestorDirtyState::clear) {
            roots_.push_back(entity);
        }
    }
    for (const Entity entity : cached_entities_) {
        cache_[entity.index] = {};
    }
    cached_entities_.clear();
    return roots_;
}

DirtySet::AncestorDirtyState DirtySet::cached_path(Entity entity) const {
    const bool cached = entity.index < cache_.size() && cache_[entity.index].generation == entity.generation;
    return cached ? cache_[entity.index].path : AncestorDirtyState::unknown;
}

void DirtySet::set_path(Entity entity, AncestorDirtyState path) {
    if (entity.index >= cache_.size()) {
        cache_.resize(entity.index + std::size_t{1});
    }
    cache_[entity.index] = {entity.generation, path};
    cached_entities_.push_back(entity);
}

} // namespace ecs::detail
