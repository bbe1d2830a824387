#include "ecs/clone.hpp"

namespace ecs::detail {
namespace {

void copy_components(World& world, Entity from, Entity to, std::span<const ComponentCopier> copiers) {
    StorageRegistry& registry = registry_of(world);
    registry.for_each_pool_of(from, [&](ComponentPoolBase& pool) {
        if (&pool == &registry.nodes() || !world.alive(to)) {
            return;
        }
        if (const auto copier = std::ranges::find(copiers, &pool, &ComponentCopier::pool);
            copier != copiers.end()) {
            copier->copy(world, from, to);
        } else if (!pool.copy_if_trivial(from, to)) {
            throw_error({"cannot clone a ", pool.type().name, " unless it is listed: ecs::clone<", pool.type().name,
                         ">(world, entity)"});
        }
    });
}

} // namespace

Entity clone(World& world, Entity original, std::span<const ComponentCopier> copiers) {
    if (!world.alive(original)) {
        throw_error({"cannot clone a dead entity"});
    }
    // The whole tree is built first, so that each `on_add` listener sees all of it.
    const Tree tree{world};
    std::vector<std::pair<Entity, Entity>> copies{{original, world.create()}};
    try {
        if (const Entity parent = tree.parent(original)) {
            attach(world, copies.front().second, parent);
        }
        for (std::size_t n = 0; n < copies.size(); ++n) {
            for (const Entity child : tree.children(copies[n].first)) {
                copies.emplace_back(child, world.create());
                attach(world, copies.back().second, copies[n].second);
            }
        }
        for (const auto& [from, to] : copies) {
            copy_components(world, from, to, copiers);
        }
    } catch (...) {
        world.destroy(copies.front().second);
        throw;
    }
    return copies.front().second;
}

} // namespace ecs::detail
