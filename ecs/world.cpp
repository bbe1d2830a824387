#include "ecs/world.hpp"

namespace ecs {

void World::destroy(Entity entity) {
    detail::EntityTable& entity_table = state().entity_table;
    detail::NodePool& nodes = registry_.nodes();
    state().before_structural_change();
    // The walk has no recursion, so the depth is unlimited. A listener or a destructor may change anything, and may
    // even destroy these entities, so each step looks at the world again.
    for (Entity current = entity; alive(current) || alive(current = entity);) {
        registry_.for_each_pool_of(current,
                                   [&](detail::ComponentPoolBase& pool) { pool.announce_removal(current); });
        const Entity parent = current == entity ? Entity{} : detail::node_of(nodes, current).parent;
        while (alive(current) && !detail::node_of(nodes, current).last) {
            detail::unlink(nodes, current);
            if (const std::uint32_t pool = entity_table.first_pool(current.index); pool != detail::absent) {
                registry_.pools()[pool]->remove(current);
            } else {
                entity_table.release(current.index);
            }
        }
        current = alive(current) ? detail::node_of(nodes, current).last : parent;
    }
}

void World::destroy_many(std::span<const Entity> entities) {
    // Destroy the entities in small batches, so that their entries in the entity table stay in the CPU cache while
    // each component pool is processed.
    constexpr std::size_t batch = 128;
    for (std::size_t done = 0; done < entities.size(); done += batch) {
        const std::span part = entities.subspan(done, std::min(batch, entities.size() - done));
        if (!try_destroy_in_bulk(part)) {
            for (const Entity entity : part) {
                destroy(entity);
            }
        }
    }
}

bool World::try_destroy_in_bulk(std::span<const Entity> entities) {
    detail::EntityTable& entity_table = state().entity_table;
    state().before_structural_change();
    touched_pools_.clear();
    for (std::size_t word = 0; word < entity_table.mask_word_count(); ++word) {
        std::uint32_t bits = 0;
        for (const Entity entity : entities) {
            bits |= entity_table.alive(entity) ? entity_table.pool_mask(entity.index, word) : 0;
        }
        for (; bits != 0; bits &= bits - 1) {
            const auto number =
                word * detail::EntityTable::word_bits + static_cast<std::size_t>(std::countr_zero(bits));
            touched_pools_.push_back(registry_.pools()[number].get());
        }
    }
    if (std::ranges::any_of(touched_pools_, [&](const detail::ComponentPoolBase* pool) {
            return pool->has_observers() || pool->has_destructor() || pool == &registry_.nodes();
        })) {
        return false;
    }
    for (detail::ComponentPoolBase* pool : touched_pools_) {
        pool->erase_all(entities);
    }
    entity_table.release(entities);
    return true;
}

void World::disconnect(Connection connection) {
    for (const auto& pool : registry_.pools()) {
        pool->disconnect(static_cast<std::uint64_t>(connection));
    }
}

} // namespace ecs
