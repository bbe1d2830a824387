#pragma once

// How each kind of parameter is supplied. A `Supply` declares its access, looks up what it needs
// when the system is bound to a world, and hands over the argument at each run.

#include "ecs/commands.hpp"
#include "ecs/detail/access.hpp"
#include "ecs/dirty.hpp"
#include "ecs/parameters.hpp"

namespace ecs::detail {

/// What one system keeps between runs, whatever its parameters.
struct Context {
    World* world = nullptr;
    std::string_view name;
    Ticks ticks;
    Lane lane;
    CommandBuffer commands;
    std::vector<std::pair<const AnyQueue*, std::shared_ptr<Cursor>>> cursors;

    [[nodiscard]] Registry& registry() const { return registry_of(*world); }
};

template <class T>
struct Supply;

template <class T>
concept Supplied = requires { sizeof(Supply<T>); };

template <class T>
class ResourceSupply {
public:
    static void declare(Access& access) {
        access.begin_parameter();
        access.claim(Access::Realm::resource, type_of<Stored>, std::is_const_v<T> ? Use::read : Use::write);
    }
    explicit ResourceSupply(Context& context) : value_{&context.registry().resource<Holder<Stored>>().value} {}

    T& fetch(Context& context) {
        if (!*value_) {
            refuse({"system ", context.name, " needs the resource ", type_of<Stored>.name,
                    ", and the world has none"});
        }
        return **value_;
    }
    T* find() { return *value_ ? &**value_ : nullptr; }

private:
    using Stored = std::remove_const_t<T>;
    std::optional<Stored>* value_;
};

template <class P>
auto choose_supply() {
    if constexpr (Supplied<std::remove_cvref_t<P>>) {
        return std::type_identity<Supply<std::remove_cvref_t<P>>>{};
    } else {
        static_assert(std::is_lvalue_reference_v<P>, "not a system parameter: a resource is taken by reference");
        return std::type_identity<ResourceSupply<std::remove_reference_t<P>>>{};
    }
}

template <class P>
using SupplyFor = typename decltype(choose_supply<P>())::type;

template <std::size_t N, class P>
struct NumberedSupply {
    SupplyFor<P> supply;
};

template <class Numbers, class... Ps>
class BasicSupplies;

/// The supplies for a list of parameters.
template <std::size_t... N, class... Ps>
class BasicSupplies<std::index_sequence<N...>, Ps...> : NumberedSupply<N, Ps>... {
public:
    static void declare([[maybe_unused]] Access& access) { (SupplyFor<Ps>::declare(access), ...); }
    explicit BasicSupplies([[maybe_unused]] Context& context) : NumberedSupply<N, Ps>{SupplyFor<Ps>(context)}... {}

    template <class Function, class... Given>
    decltype(auto) call(Function&& function, [[maybe_unused]] Context& context, Given&&... given) {
        return function(std::forward<Given>(given)..., this->NumberedSupply<N, Ps>::supply.fetch(context)...);
    }
};

template <class... Ps>
using Supplies = BasicSupplies<std::index_sequence_for<Ps...>, Ps...>;

template <std::size_t Given, class... Ps>
struct SuppliesAfter : std::type_identity<Supplies<Ps...>> {};
template <std::size_t Given, class P, class... Ps>
    requires(Given > 0)
struct SuppliesAfter<Given, P, Ps...> : SuppliesAfter<Given - 1, Ps...> {};

template <std::size_t Given, class R, class... Ps>
SuppliesAfter<Given, Ps...> supplies_of(R (*)(Ps...));
template <std::size_t Given, class R, class C, class... Ps>
SuppliesAfter<Given, Ps...> supplies_of(R (C::*)(Ps...));
template <std::size_t Given, class R, class C, class... Ps>
SuppliesAfter<Given, Ps...> supplies_of(R (C::*)(Ps...) const);
template <std::size_t Given, class Closure>
auto supplies_of(const Closure&) -> decltype(supplies_of<Given>(&Closure::operator()));

/// The supplies for the parameters of a function or closure, after the first `Given`.
template <class Function, std::size_t Given = 0>
using SuppliesOf = typename decltype(supplies_of<Given>(std::declval<std::decay_t<Function>>()))::type;

template <class T>
struct Supply<T*> : ResourceSupply<T> {
    using ResourceSupply<T>::ResourceSupply;
    T* fetch(Context& /*context*/) { return this->find(); }
};

template <>
struct Supply<World> {
    static void declare(Access& access) { access.claim_world(); }
    explicit Supply(Context& /*context*/) {}
    static World& fetch(Context& context) { return *context.world; }
};

template <class... Terms>
struct QuerySupply {
    static void declare(Access& access) {
        access.begin_parameter();
        (access.claim(Access::Realm::component, type_of<typename Term<Terms>::Stored>, Term<Terms>::use), ...);
        (access.narrow(type_of<typename Term<Terms>::Stored>, Term<Terms>::need), ...);
    }
    explicit QuerySupply(Context& context) : pools{context.registry().pools_for<Terms...>()} {}

    std::array<AnyPool*, sizeof...(Terms)> pools;
};

template <class... Terms>
struct Supply<View<Terms...>> : QuerySupply<Terms...> {
    using QuerySupply<Terms...>::QuerySupply;
    View<Terms...> fetch(Context& context) { return {context.registry().core, this->pools, context.ticks}; }
};

template <class... Terms>
struct Supply<Group<Terms...>> : QuerySupply<Terms...> {
    explicit Supply(Context& context)
        : QuerySupply<Terms...>{context}, grouping{&context.registry().grouping<Terms...>()} {}
    Group<Terms...> fetch(Context& context) {
        return {context.registry().core, this->pools, context.ticks, grouping};
    }

    const Grouping* grouping;
};

template <class... Queries>
struct Supply<InTurn<Queries...>> : Supplies<Queries...> {
    static void declare(Access& access) {
        access.begin_turns();
        Supplies<Queries...>::declare(access);
        access.end_turns();
    }
    explicit Supply(Context& context) : Supplies<Queries...>{context} {}
    InTurn<Queries...> fetch(Context& context) {
        return this->call([](Queries... queries) { return InTurn<Queries...>{queries...}; }, context);
    }
};

template <class E>
struct Supply<Writer<E>> {
    static void declare(Access& access) {
        access.begin_parameter();
        access.claim(Access::Realm::event, type_of<E>, Use::write);
    }
    explicit Supply(Context& context) : queue{&context.registry().resource<Queue<E>>()} {}
    Writer<E> fetch(Context& /*context*/) { return Writer<E>{*queue}; }

    Queue<E>* queue;
};

template <class E>
inline constexpr bool can_be_sent = true;
template <class T>
inline constexpr bool can_be_sent<Removed<T>> = Tracked<T>;

template <class E>
struct Supply<Reader<E>> {
    static_assert(can_be_sent<E>, "Removed needs `static constexpr bool tracked = true;` in the component");

    static void declare(Access& access) {
        access.begin_parameter();
        access.claim(Access::Realm::event, type_of<E>, Use::read);
    }
    explicit Supply(Context& context)
        : queue{&context.registry().resource<Queue<E>>()},
          cursor{context.cursors.emplace_back(queue, queue->subscribe()).second.get()} {}
    Reader<E> fetch(Context& /*context*/) { return {*queue, *cursor}; }

    Queue<E>* queue;
    Cursor* cursor;
};

template <>
struct Supply<Commands> {
    static void declare(Access& access) { access.claim_commands(); }
    explicit Supply(Context& /*context*/) {}
    static Commands fetch(Context& context) {
        return {context.registry().core.ids, context.lane, context.commands};
    }
};

template <class T>
struct Supply<Local<T>> {
    static void declare(Access& /*access*/) {}
    explicit Supply(Context& /*context*/) {}
    Local<T> fetch(Context& /*context*/) { return Local<T>{value}; }

    T value{};
};

/// Links change only at a flush, so reading them conflicts with nothing.
template <>
struct Supply<Tree> {
    static void declare(Access& /*access*/) {}
    explicit Supply(Context& context) : tree{*context.world} {}
    [[nodiscard]] Tree fetch(Context& /*context*/) const { return tree; }

    Tree tree;
};

template <class Channel>
struct Supply<Dirty<Channel>> {
    static void declare(Access& access) { ResourceSupply<Dirty<Channel>>::declare(access); }
    explicit Supply(Context& context) : dirty{*context.world} {}
    Dirty<Channel> fetch(Context& /*context*/) { return dirty; }

    Dirty<Channel> dirty;
};

template <class T>
    requires requires { &T::gather; }
struct Supply<T> : SuppliesOf<decltype(&T::gather)> {
    explicit Supply(Context& context) : SuppliesOf<decltype(&T::gather)>{context} {}
    T fetch(Context& context) { return this->call(&T::gather, context); }
};

} // namespace ecs::detail
