#pragma once

#include "ecs/detail/query.hpp"

#include <optional>

namespace ecs::detail {

/// Where a resource lives. It stays put while the value comes and goes, so systems can keep it.
template <class T>
struct Holder final : AnyResource {
    std::optional<T> value;
};

/// Owns a world's pools, groups, resources and queues, and makes each when it is first asked for.
class Registry {
public:
    Registry();
    ~Registry();

    Core core;

    template <Component T>
    Pool<T>& pool() {
        void* pool = pools_by_type_.find(type_of<T>);
        return pool != nullptr ? *static_cast<Pool<T>*>(pool) : make_pool<T>();
    }
    [[nodiscard]] const std::vector<std::unique_ptr<AnyPool>>& pools() const { return pools_; }

    /// A `Holder`, a `Queue`, or anything else that a world has one of.
    template <class R>
    R& resource() {
        void* resource = resources_by_type_.find(type_of<R>);
        return resource != nullptr ? *static_cast<R*>(resource) : make_resource<R>();
    }

    template <class... Terms>
    std::array<AnyPool*, sizeof...(Terms)> pools_for() {
        return {&pool<typename Term<Terms>::Stored>()...};
    }

    template <class... Terms>
    const Grouping& grouping() {
        const Type& type = type_of<Query<Terms...>>;
        if (const void* known = groupings_by_type_.find(type)) {
            return *static_cast<const Grouping*>(known);
        }
        const std::array terms{
            GroupTerm{&pool<typename Term<Terms>::Stored>(), Term<Terms>::need, Term<Terms>::owned}...};
        return make_grouping(type, terms, Query<Terms...>::hides_disabled);
    }

    void end_frame();

private:
    struct GroupTerm {
        AnyPool* pool;
        Need need;
        bool owned;
    };

    template <class T>
    [[gnu::noinline, gnu::cold]] Pool<T>& make_pool() {
        check_thawed(type_of<T>);
        auto* pool = new Pool<T>{core, static_cast<std::uint32_t>(pools_.size())};
        adopt(pool, pool);
        if constexpr (Tracked<T>) {
            pool->report_removals_to(resource<Queue<Removed<T>>>());
        }
        return *pool;
    }

    template <class R>
    [[gnu::noinline, gnu::cold]] R& make_resource() {
        check_thawed(type_of<R>);
        auto* resource = new R;
        adopt(type_of<R>, resource, resource);
        return *resource;
    }

    void check_thawed(const Type& type) const;
    // These take ownership. They are out of line so that each type instantiates as little as it can.
    void adopt(AnyPool* pool, void* exact);
    void adopt(const Type& type, AnyResource* resource, void* exact);
    const Grouping& make_grouping(const Type& type, std::span<const GroupTerm> terms, bool hides_disabled);

    TypeMap pools_by_type_;
    TypeMap resources_by_type_;
    TypeMap groupings_by_type_;
    std::vector<std::unique_ptr<AnyResource>> resources_;
    std::vector<std::unique_ptr<AnyPool>> pools_;
    std::vector<std::unique_ptr<Grouping>> groupings_;
};

} // namespace ecs::detail
