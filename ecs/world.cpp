#include "ecs/world.hpp"

namespace ecs {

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
    if (std::ranges::any_of(touched_pools_, &detail::ComponentPoolBase::has_observers)) {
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
