#pragma once

// A system is a function, and its parameters say what it needs:
//
//     View<...>, Group<...>    entities and their components
//     T&, const T&             the resource T; the system throws if there is none
//     T*, const T*             the resource T, or null
//     Reader<E>, Writer<E>     events
//     Commands                 changes of structure, made later
//     Tree, Dirty<Channel>     the hierarchy
//     Local<T>                 a value of its own that lasts between runs
//     InTurn<Queries...>       queries that overlap
//     World&                   everything: the system is exclusive, and runs alone
//
// A type of your own is a parameter if it has a static function `gather` that takes parameters and
// returns one.

#include <tuple>

namespace ecs {

/// Starts as `T{}`, and belongs to one system in one dispatcher.
template <class T>
class Local {
public:
    explicit Local(T& value) : value_{&value} {}
    T& operator*() const { return *value_; }
    T* operator->() const { return value_; }

private:
    T* value_;
};

/// Queries that could reach the same component, which a system promises to use one at a time.
template <class... Queries>
class InTurn {
public:
    explicit InTurn(Queries... queries) : queries_{queries...} {}

    template <std::size_t N>
    [[nodiscard]] const auto& get() const {
        return std::get<N>(queries_);
    }

private:
    std::tuple<Queries...> queries_;
};

} // namespace ecs
