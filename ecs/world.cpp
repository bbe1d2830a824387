#include "ecs/world.hpp"

namespace ecs {

void World::destroy_many(std::span<const Entity> entities) {
    // Few enough that they are still in the cache when the next pool comes to them.
    constexpr std::size_t batch = 128;
    for (std::size_t done = 0; done < entities.size(); done += batch) {
        const std::span some = entities.subspan(done, std::min(batch, entities.size() - done));
        if (!destroy_unwatched(some)) {
            for (const Entity entity : some) {
                destroy(entity);
            }
        }
    }
}

bool World::destroy_unwatched(std::span<const Entity> entities) {
    detail::Ids& ids = core().ids;
    core().before_change();
    touched_pools_.clear();
    for (std::size_t word = 0; word < ids.words(); ++word) {
        std::uint32_t bits = 0;
        for (const Entity entity : entities) {
            bits |= ids.alive(entity) ? ids.pools(entity.index, word) : 0;
        }
        for (; bits != 0; bits &= bits - 1) {
            const auto number = word * detail::Ids::word_bits + static_cast<std::size_t>(std::countr_zero(bits));
            touched_pools_.push_back(registry_.pools()[number].get());
        }
    }
    if (std::ranges::any_of(touched_pools_, &detail::AnyPool::watched)) {
        return false;
    }
    for (detail::AnyPool* pool : touched_pools_) {
        pool->erase_all(entities);
    }
    ids.release(entities);
    return true;
}

void World::disconnect(Connection connection) {
    for (const auto& pool : registry_.pools()) {
        pool->forget(static_cast<std::uint64_t>(connection));
    }
}

} // namespace ecs
