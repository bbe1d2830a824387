#pragma once

// A system is a function, and its parameter types declare which data it accesses:
//
//     View<...>, Group<...>    entities and their components
//     T&, const T&             the resource T; running the system throws if the world has none
//     T*, const T*             the resource T, or null if the world has none
//     Reader<E>, Writer<E>     events
//     Commands                 structural changes, which are applied later
//     Tree, Dirty<Channel>     the hierarchy
//     ComponentLookup          which components an entity has, of any type
//     Local<T>                 a private value that is kept between runs
//     InTurn<Queries...>       conflicting queries, used one at a time
//     World&                   everything: the system is exclusive, and runs alone
//
// To define your own parameter type, give it a static function `gather` that takes system parameters and returns an
// object of that type.

#include "ecs/world.hpp"

#include <tuple>

namespace ecs {

/// A system parameter for private state that is kept between runs. Use it like a pointer. The value starts as
/// `T{}`. If the same function is added twice, each copy has its own value.
template <class T>
class Local {
public:
    explicit Local(T& value) : value_{&value} {}
    T& operator*() const { return *value_; }
    T* operator->() const { return value_; }

private:
    T* value_;
};

/// A system parameter that tests whether an entity has a component, for any component type. It conflicts with no
/// other parameter, because it reads no values, and components are added and removed only at a flush.
class ComponentLookup {
public:
    explicit ComponentLookup(const World& world) : registry_{&detail::registry_of(world)} {}

    /// True if the entity is alive and has a component of type `C`. Takes constant time.
    template <Component C>
    [[nodiscard]] bool has(Entity entity) const {
        const auto* pool = registry_->find_pool<C>();
        return pool != nullptr && pool->find(entity) != detail::absent;
    }

private:
    const detail::StorageRegistry* registry_;
};

/// A system parameter that holds several queries which would otherwise conflict, because they access the same
/// component and one writes it. The system must use only one of them at a time; this is not checked.
template <class... Queries>
class InTurn {
public:
    explicit InTurn(Queries... queries) : queries_{queries...} {}

    /// Returns query number `N`, counting from 0.
    template <std::size_t N>
    [[nodiscard]] const auto& get() const {
        return std::get<N>(queries_);
    }

private:
    std::tuple<Queries...> queries_;
};

} // namespace ecs
