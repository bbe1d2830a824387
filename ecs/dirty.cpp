#include "ecs/dirty.hpp"

namespace ecs::detail {

void Marks::mark(Entity entity) {
    // A dead id must not take the place of the entity that has its index now.
    const bool superseded = entity.index < notes_.size() && notes_[entity.index].generation > entity.generation;
    if (entity && !superseded && path_of(entity) != Path::marked) {
        note(entity, Path::marked);
    }
}

std::span<const Entity> Marks::take_roots(const Core& core, const Tree& tree) {
    roots_.clear();
    const std::size_t marked = noted_.size();
    for (std::size_t n = 0; n < marked; ++n) {
        const Entity entity = noted_[n];
        if (!core.ids.alive(entity)) {
            continue;
        }
        // Each ancestor is noted on the way, so no stretch of the tree is climbed for two entities.
        Entity known = tree.parent(entity);
        while (known && path_of(known) == Path::unknown) {
            known = tree.parent(known);
        }
        const Path path = known ? path_of(known) : Path::clear;
        for (Entity between = tree.parent(entity); between != known; between = tree.parent(between)) {
            note(between, path);
        }
        if (path == Path::clear) {
            roots_.push_back(entity);
        }
    }
    for (const Entity entity : noted_) {
        notes_[entity.index] = {};
    }
    noted_.clear();
    return roots_;
}

Marks::Path Marks::path_of(Entity entity) const {
    const bool noted = entity.index < notes_.size() && notes_[entity.index].generation == entity.generation;
    return noted ? notes_[entity.index].path : Path::unknown;
}

void Marks::note(Entity entity, Path path) {
    if (entity.index >= notes_.size()) {
        notes_.resize(entity.index + std::size_t{1});
    }
    notes_[entity.index] = {entity.generation, path};
    noted_.push_back(entity);
}

} // namespace ecs::detail
