#pragma once

// Provides the arguments of systems. There is one `SystemParam` specialization for each kind of parameter, with
// three parts: `declare_access` records what the parameter reads and writes, the constructor looks up its data once
// when the system is bound to a world, and `fetch` returns the argument for each run.

#include "ecs/commands.hpp"
#include "ecs/detail/system_access.hpp"
#include "ecs/dirty.hpp"
#include "ecs/parameters.hpp"

namespace ecs::detail {

/// The state that every system keeps between runs, whatever its parameters are.
struct SystemContext {
    World* world = nullptr;
    std::string_view name;
    /// Empty outside a dispatcher, where queries use the world's ticks.
    std::optional<SystemTicks> ticks;
    IdReservation reservation;
    CommandBuffer commands;
    std::vector<std::pair<const EventQueueBase*, std::shared_ptr<EventCursor>>> cursors;

    [[nodiscard]] StorageRegistry& registry() const { return registry_of(*world); }
};

template <class T>
struct SystemParam;

/// True for a user-defined parameter: a type with a static function `gather`.
template <class T>
concept Gathered = std::is_function_v<std::remove_pointer_t<decltype(&T::gather)>>;

template <class T>
concept HasSystemParam = requires { sizeof(SystemParam<T>); };

/// Provides a resource that a system takes by reference. `fetch` throws `Error` if the resource is missing.
template <class T>
class ResourceParam {
public:
    static void declare_access(SystemAccess& access) {
        access.begin_parameter();
        access.add_access(SystemAccess::AccessedDataKind::resource, type_of<Stored>,
                          std::is_const_v<T> ? AccessMode::read : AccessMode::write);
    }
    explicit ResourceParam(SystemContext& context)
        : value_{&context.registry().resource<ResourceSlot<Stored>>().value} {}

    T& fetch(SystemContext& context) {
        if (!*value_) {
            throw_error({"system ", context.name, " needs the resource ", type_of<Stored>.name,
                         ", and the world has none"});
        }
        return **value_;
    }
    T* find() { return *value_ ? &**value_ : nullptr; }

private:
    using Stored = std::remove_const_t<T>;
    std::optional<Stored>* value_;
};

/// Selects the class that supplies the argument for a system parameter of type `P`. That is `SystemParam<P>` if it
/// is defined. Otherwise `P` is treated as a resource, and the class is `ResourceParam`.
template <class P>
auto select_param() {
    if constexpr (HasSystemParam<std::remove_cvref_t<P>>) {
        return std::type_identity<SystemParam<std::remove_cvref_t<P>>>{};
    } else {
        static_assert(std::is_lvalue_reference_v<P>, "not a system parameter: a resource is taken by reference");
        return std::type_identity<ResourceParam<std::remove_reference_t<P>>>{};
    }
}

template <class P>
using ParamFor = typename decltype(select_param<P>())::type;

template <std::size_t N, class P>
struct IndexedSystemParam {
    ParamFor<P> param;
};

template <class Numbers, class... Ps>
class BasicParamList;

/// Calls a function with arguments that come from the ECS world. For each parameter of the function, it holds an
/// object that fetches the argument.
template <std::size_t... N, class... Ps>
class BasicParamList<std::index_sequence<N...>, Ps...> : IndexedSystemParam<N, Ps>... {
public:
    static void declare_access([[maybe_unused]] SystemAccess& access) {
        (ParamFor<Ps>::declare_access(access), ...);
    }
    explicit BasicParamList([[maybe_unused]] SystemContext& context)
        : IndexedSystemParam<N, Ps>{ParamFor<Ps>(context)}... {}

    template <class Function, class... Args>
    decltype(auto) call(Function&& function, [[maybe_unused]] SystemContext& context, Args&&... args) {
        return function(std::forward<Args>(args)..., this->IndexedSystemParam<N, Ps>::param.fetch(context)...);
    }
};

template <class... Ps>
using ParamList = BasicParamList<std::index_sequence_for<Ps...>, Ps...>;

template <std::size_t ExplicitArgs, class... Ps>
struct InjectedParamList : std::type_identity<ParamList<Ps...>> {};
template <std::size_t ExplicitArgs, class P, class... Ps>
    requires(ExplicitArgs > 0)
struct InjectedParamList<ExplicitArgs, P, Ps...> : InjectedParamList<ExplicitArgs - 1, Ps...> {};

template <std::size_t ExplicitArgs, class R, class... Ps>
InjectedParamList<ExplicitArgs, Ps...> deduce_params(R (*)(Ps...));
template <std::size_t ExplicitArgs, class R, class C, class... Ps>
InjectedParamList<ExplicitArgs, Ps...> deduce_params(R (C::*)(Ps...));
template <std::size_t ExplicitArgs, class R, class C, class... Ps>
InjectedParamList<ExplicitArgs, Ps...> deduce_params(R (C::*)(Ps...) const);
template <std::size_t ExplicitArgs, class Closure>
auto deduce_params(const Closure&) -> decltype(deduce_params<ExplicitArgs>(&Closure::operator()));

/// The list of a function's or lambda's parameters whose arguments come from the ECS world. It leaves out the first
/// `ExplicitArgs` parameters, which the caller passes itself.
template <class Function, std::size_t ExplicitArgs = 0>
using ParamListOf = typename decltype(deduce_params<ExplicitArgs>(std::declval<std::decay_t<Function>>()))::type;

template <class T>
struct SystemParam<T*> : ResourceParam<T> {
    using ResourceParam<T>::ResourceParam;
    T* fetch(SystemContext& /*context*/) { return this->find(); }
};

template <>
struct SystemParam<World> {
    static void declare_access(SystemAccess& access) { access.set_exclusive(); }
    explicit SystemParam(SystemContext& /*context*/) {}
    static World& fetch(SystemContext& context) { return *context.world; }
};

template <class... Terms>
struct QueryParam {
    static void declare_access(SystemAccess& access) {
        access.begin_parameter();
        (access.add_access(SystemAccess::AccessedDataKind::component,
                           type_of<typename QueryTermTraits<Terms>::Stored>, QueryTermTraits<Terms>::mode),
         ...);
        (access.add_filter(type_of<typename QueryTermTraits<Terms>::Stored>, QueryTermTraits<Terms>::presence),
         ...);
    }
    explicit QueryParam(SystemContext& context) : pools{context.registry().pools_for<Terms...>()} {}

    std::array<ComponentPoolBase*, sizeof...(Terms)> pools;
};

template <class... Terms>
struct SystemParam<View<Terms...>> : QueryParam<Terms...> {
    using QueryParam<Terms...>::QueryParam;
    View<Terms...> fetch(SystemContext& context) { return {context.registry().state, this->pools, context.ticks}; }
};

template <class... Terms>
struct SystemParam<Group<Terms...>> : QueryParam<Terms...> {
    explicit SystemParam(SystemContext& context)
        : QueryParam<Terms...>{context}, membership{&context.registry().membership<Terms...>()} {}
    Group<Terms...> fetch(SystemContext& context) {
        return {context.registry().state, this->pools, context.ticks, membership};
    }

    const GroupMembership* membership;
};

template <class... Queries>
struct SystemParam<InTurn<Queries...>> : ParamList<Queries...> {
    static void declare_access(SystemAccess& access) {
        access.begin_in_turn();
        ParamList<Queries...>::declare_access(access);
        access.end_in_turn();
    }
    explicit SystemParam(SystemContext& context) : ParamList<Queries...>{context} {}
    InTurn<Queries...> fetch(SystemContext& context) {
        return this->call([](Queries... queries) { return InTurn<Queries...>{queries...}; }, context);
    }
};

template <class E>
struct SystemParam<Writer<E>> {
    static void declare_access(SystemAccess& access) {
        access.begin_parameter();
        access.add_access(SystemAccess::AccessedDataKind::event, type_of<E>, AccessMode::write);
    }
    explicit SystemParam(SystemContext& context) : queue{&context.registry().resource<EventQueue<E>>()} {}
    Writer<E> fetch(SystemContext& /*context*/) { return Writer<E>{*queue}; }

    EventQueue<E>* queue;
};

template <class E>
inline constexpr bool can_be_sent = true;
template <class T>
inline constexpr bool can_be_sent<Removed<T>> = Tracked<T>;

template <class E>
struct SystemParam<Reader<E>> {
    static_assert(can_be_sent<E>, "Removed needs `static constexpr bool tracked = true;` in the component");

    static void declare_access(SystemAccess& access) {
        access.begin_parameter();
        access.add_access(SystemAccess::AccessedDataKind::event, type_of<E>, AccessMode::read);
    }
    explicit SystemParam(SystemContext& context)
        : queue{&context.registry().resource<EventQueue<E>>()},
          cursor{context.cursors.emplace_back(queue, queue->subscribe()).second.get()} {}
    Reader<E> fetch(SystemContext& /*context*/) { return {*queue, *cursor}; }

    EventQueue<E>* queue;
    EventCursor* cursor;
};

template <>
struct SystemParam<Commands> {
    static void declare_access(SystemAccess& access) { access.set_uses_commands(); }
    explicit SystemParam(SystemContext& /*context*/) {}
    static Commands fetch(SystemContext& context) {
        return {context.registry().state.entity_table, context.reservation, context.commands};
    }
};

template <class T>
struct SystemParam<Local<T>> {
    static void declare_access(SystemAccess& /*access*/) {}
    explicit SystemParam(SystemContext& /*context*/) {}
    Local<T> fetch(SystemContext& /*context*/) { return Local<T>{value}; }

    T value{};
};

/// Supplies the `Tree` parameter, a system's read-only access to the entity hierarchy. It reports no reads or
/// writes to the scheduler, because the hierarchy cannot change while systems may be running in parallel.
template <>
struct SystemParam<Tree> {
    static void declare_access(SystemAccess& /*access*/) {}
    explicit SystemParam(SystemContext& context) : tree{*context.world} {}
    [[nodiscard]] Tree fetch(SystemContext& /*context*/) const { return tree; }

    Tree tree;
};

template <>
struct SystemParam<ComponentLookup> {
    static void declare_access(SystemAccess& /*access*/) {}
    explicit SystemParam(SystemContext& /*context*/) {}
    static ComponentLookup fetch(SystemContext& context) { return ComponentLookup{*context.world}; }
};

template <class Channel>
struct SystemParam<Dirty<Channel>> {
    static void declare_access(SystemAccess& access) { ResourceParam<Dirty<Channel>>::declare_access(access); }
    explicit SystemParam(SystemContext& context) : dirty{*context.world} {}
    Dirty<Channel> fetch(SystemContext& /*context*/) { return dirty; }

    Dirty<Channel> dirty;
};

/// Supplies a system parameter of a user-defined type, by calling the type's static `gather` function. The
/// arguments of `gather` are fetched from the world, in the same way as the arguments of a system.
template <Gathered T>
struct SystemParam<T> : ParamListOf<decltype(&T::gather)> {
    explicit SystemParam(SystemContext& context) : ParamListOf<decltype(&T::gather)>{context} {}
    T fetch(SystemContext& context) { return this->call(&T::gather, context); }
};

} // namespace ecs::detail
