#pragma once

#include "ecs/detail/hierarchy_node.hpp"
#include "ecs/detail/query.hpp"

#include <optional>

namespace ecs::detail {

/// The storage for one resource. Its address never changes, even when the resource is removed or replaced, so
/// systems can cache a pointer to it.
template <class T>
struct ResourceSlot final : ResourceBase {
    std::optional<T> value;

    void clear() override { value.reset(); }
};

/// Owns a world's pools, groups, resources and event queues, and creates each of them on first use.
class StorageRegistry {
public:
    StorageRegistry();

    SharedWorldState state;

    template <Component T>
    ComponentPool<T>& pool() {
        void* pool = pools_by_type_.find(type_of<T>);
        return pool != nullptr ? *static_cast<ComponentPool<T>*>(pool) : make_pool<T>();
    }
    /// Returns null if the pool does not exist yet. Unlike `pool`, this is safe to call from several threads.
    template <Component T>
    [[nodiscard]] const ComponentPool<T>* find_pool() const {
        return static_cast<const ComponentPool<T>*>(pools_by_type_.find(type_of<T>));
    }
    [[nodiscard]] const std::vector<std::unique_ptr<ComponentPoolBase>>& pools() const { return pools_; }
    [[nodiscard]] NodePool& nodes() const { return *nodes_; }

    /// Calls `visit(pool)` for each pool that contains the entity. `visit` may change the world.
    template <class Visit>
    void for_each_pool_of(Entity entity, Visit visit) const {
        for (std::uint32_t pool = 0; state.entity_table.alive(entity) &&
                                     (pool = state.entity_table.first_pool(entity.index, pool)) != absent;
             ++pool) {
            visit(*pools_[pool]);
        }
    }

    /// Returns the world's single object of type `R`, such as a `ResourceSlot` or an `EventQueue`. Creates it on
    /// first use.
    template <class R>
    R& resource() {
        void* resource = resources_by_type_.find(type_of<R>);
        return resource != nullptr ? *static_cast<R*>(resource) : make_resource<R>();
    }

    template <class... Terms>
    std::array<ComponentPoolBase*, sizeof...(Terms)> pools_for() {
        return {&pool<typename QueryTermTraits<Terms>::Stored>()...};
    }

    template <class... Terms>
    const GroupMembership& membership() {
        const TypeInfo& type = type_of<Query<Terms...>>;
        if (const void* known = groups_by_type_.find(type)) {
            return *static_cast<const GroupMembership*>(known);
        }
        const std::array terms{GroupQueryTerm{&pool<typename QueryTermTraits<Terms>::Stored>(),
                                              QueryTermTraits<Terms>::presence, QueryTermTraits<Terms>::owned}...};
        return make_group(type, terms, Query<Terms...>::hides_disabled);
    }

    void end_frame();
    /// Destroys the listeners, then the components, and then the resources from newest to oldest. All else stays,
    /// so their destructors may use the world.
    void destroy_user_values();

private:
    struct GroupQueryTerm {
        ComponentPoolBase* pool;
        ComponentRequirement presence;
        bool owned;
    };

    template <class T>
    [[gnu::noinline, gnu::cold]] ComponentPool<T>& make_pool() {
        check_unlocked(type_of<T>);
        auto* pool = new ComponentPool<T>{state, static_cast<std::uint32_t>(pools_.size())};
        take_ownership(pool, pool);
        if constexpr (Tracked<T>) {
            pool->report_removals_to(resource<EventQueue<Removed<T>>>());
        }
        return *pool;
    }

    template <class R>
    [[gnu::noinline, gnu::cold]] R& make_resource() {
        check_unlocked(type_of<R>);
        auto* resource = new R;
        take_ownership(type_of<R>, resource, resource);
        return *resource;
    }

    /// Throws `Error` if changes to the world's structure are forbidden now, because systems may be running in
    /// parallel. Creating a component pool or a resource is not thread-safe.
    void check_unlocked(const TypeInfo& type) const;
    // The `take_ownership` functions are not templates and not inline, to minimize the code compiled for each type.
    void take_ownership(ComponentPoolBase* pool, void* typed_pointer);
    void take_ownership(const TypeInfo& type, ResourceBase* resource, void* typed_pointer);
    const GroupMembership& make_group(const TypeInfo& type, std::span<const GroupQueryTerm> terms,
                                      bool hides_disabled);

    TypeMap pools_by_type_;
    TypeMap resources_by_type_;
    TypeMap groups_by_type_;
    std::vector<std::unique_ptr<ResourceBase>> resources_;
    std::vector<std::unique_ptr<ComponentPoolBase>> pools_;
    std::vector<std::unique_ptr<GroupMembership>> groups_;
    NodePool* nodes_;
};

} // namespace ecs::detail
