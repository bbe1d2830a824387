#pragma once

#include "ecs/detail/storage_registry.hpp"
#include "ecs/view.hpp"

namespace ecs {

class World;

namespace detail {

/// Gives the rest of the library access to a world's internal storage.
StorageRegistry& registry_of(const World& world);

} // namespace detail

/// A handle to a listener. Pass it to `World::disconnect` to remove the listener.
enum class Connection : std::uint64_t {};

/// The container for all entities, components, resources and events.
///
///     ecs::World world;
///     const ecs::Entity moth = world.create(Position{0, 0}, Velocity{1, 2});
///     world.get<Position>(moth).x = 5;
///     for (auto [entity, position, velocity] : world.view<Position, const Velocity>()) { ... }
///     world.destroy(moth);
///
/// Wherever a function takes component values, a `std::tuple` of components (a bundle) counts as its elements.
///
/// A reference to a component is valid until its pool next gains or loses a component, or is reordered by a sort or
/// an owning group, or until the end of a loop in which that happened. A checked build stops the program if it
/// finds a write through an invalid reference. A reference to a `stable` component is valid until that component is
/// removed, and so is one that a running loop handed out.
///
/// While a system that does not take `World&` is running, structural changes (create, destroy, add, remove,
/// reserve, sort, attach, detach) throw `Error`. Such a system must use `Commands`.
///
/// A world cannot be copied or moved. Worlds share no state, so different threads may use different worlds. To use
/// one world from several threads, use `Workers`.
class World {
public:
    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() { registry_.destroy_user_values(); }

    // Entities

    /// Creates an entity with the given components, in amortized constant time. Calls their `on_add` listeners, and
    /// invalidates references to other components of those types. If anything throws, the entity is destroyed.
    template <Component... Cs>
    Entity create(Cs... components) {
        state().before_structural_change();
        const Entity entity = state().entity_table.create();
        try {
            (add_or_replace(entity, std::move(components)), ...);
        } catch (...) {
            destroy(entity);
            throw;
        }
        return entity;
    }

    /// Creates one entity for each element of `entities`, and writes the new ids there. Each entity gets a copy of
    /// the components. Faster than repeated `create` if no listener or group observes those component types.
    template <Component... Cs>
    void create_many(std::span<Entity> entities, Cs... components) {
        state().before_structural_change();
        state().entity_table.create(entities);
        try {
            if ((can_insert_in_bulk<Cs, Cs...>() && ...)) {
                (add_copies(entities, components), ...);
                return;
            }
            for ([[maybe_unused]] const Entity entity : entities) {
                (add_or_replace(entity, Cs{components}), ...);
            }
        } catch (...) {
            destroy_many(entities);
            throw;
        }
    }

    /// Destroys the entity, its components and its descendants. Does nothing if the entity is already dead. Visits
    /// only the pools that contain the entities, and invalidates references into those pools.
    ///
    /// All of an entity's `on_remove` listeners are called first, then its children are destroyed, and only then
    /// does it lose its components. So a listener sees the whole of its entity, its ancestors and its descendants.
    void destroy(Entity entity);
    /// Destroys each entity as `destroy` does, and ignores dead entities and duplicates. Faster than repeated
    /// `destroy` for entities that are not in the hierarchy and whose components have no destructor, listener or
    /// group.
    void destroy_many(std::span<const Entity> entities);

    /// True if the entity exists. False for a destroyed entity and for `Entity{}`.
    [[nodiscard]] bool alive(Entity entity) const { return state().entity_table.alive(entity); }
    /// Returns the number of living entities, including disabled ones.
    [[nodiscard]] std::size_t size() const { return state().entity_table.size(); }
    /// Returns a new vector of all living entities, sorted by index. Scans every entity slot, including dead ones.
    [[nodiscard]] std::vector<Entity> entities() const { return state().entity_table.all(); }

    /// Reserves memory for a total of `count` entities, and for `count` components of each type in `Cs`. May
    /// invalidate references to components of those types.
    template <Component... Cs>
    void reserve(std::size_t count) {
        state().before_structural_change();
        state().entity_table.reserve(count);
        (registry_.pool<Cs>().reserve(count), ...);
    }

    // Components

    /// Adds each component to the entity and calls the `on_add` listeners. If the entity already has a component of
    /// that type, replaces its value and calls the `on_replace` listeners instead. Throws `Error` if the entity is
    /// dead. Takes amortized constant time. Adding invalidates references to other components of the same type.
    template <Component... Cs>
    void add(Entity entity, Cs... components) {
        before_adding_to(entity);
        (add_or_replace(entity, std::move(components)), ...);
    }

    /// Like `add`, but constructs the component in place from `arguments`, and returns it. It is the only way to
    /// add a component that cannot be moved. Also throws `Error` if a listener removes the component.
    template <Component C, class... Arguments>
    C& emplace(Entity entity, Arguments&&... arguments) {
        before_adding_to(entity);
        registry_.pool<C>().add_or_replace(entity, [&] {
            if constexpr (std::is_constructible_v<C, Arguments...>) {
                return C(std::forward<Arguments>(arguments)...);
            } else {
                return C{std::forward<Arguments>(arguments)...};
            }
        });
        if (!has<C>(entity)) {
            detail::throw_error({"a listener removed the ", detail::type_of<C>.name, " that emplace must return"});
        }
        return get<C>(entity);
    }

    /// Removes the components or bundles `Cs` from the entity, in constant time. Calls the `on_remove` listeners
    /// first. Ignores missing components and dead entities. The pool's last component moves into the gap, which
    /// changes the iteration order and invalidates references to components of that type.
    template <Component... Cs>
    void remove(Entity entity) {
        state().before_structural_change();
        (remove_one(entity, std::type_identity<Cs>{}), ...);
    }

    /// True if the entity is alive and has a component of type `C`. Takes constant time.
    template <Component C>
    [[nodiscard]] bool has(Entity entity) const {
        return registry_.pool<C>().find(entity) != detail::absent;
    }

    /// Returns the entity's component, in constant time. The entity must be alive and have the component. If not,
    /// debug builds and builds with `ECS_CHECKED` throw `Error`; in other builds the behavior is undefined. Marks a
    /// tracked component as changed, unless you ask for `const T`.
    template <class T>
    [[nodiscard]] T& get(Entity entity) {
        auto& pool = registry_.pool<std::remove_const_t<T>>();
        return pool.template read_or_write<T>(pool.position(entity), state().current_tick);
    }
    /// Read-only version of `get`. Never marks the component as changed.
    template <class T>
    [[nodiscard]] const T& get(Entity entity) const {
        auto& pool = registry_.pool<std::remove_const_t<T>>();
        return pool.read(pool.position(entity));
    }

    /// Returns a pointer to the entity's component, or null if the entity is dead or has no such component. Marks a
    /// tracked component as changed, unless you ask for `const T`.
    template <class T>
    [[nodiscard]] T* find(Entity entity) {
        return has<std::remove_const_t<T>>(entity) ? &get<T>(entity) : nullptr;
    }
    /// Read-only version of `find`. Never marks the component as changed.
    template <class T>
    [[nodiscard]] const T* find(Entity entity) const {
        return has<std::remove_const_t<T>>(entity) ? &get<T>(entity) : nullptr;
    }

    // Queries

    /// Returns a view of the entities that match `Terms`, in constant time. The view is valid as long as the world.
    /// In a dispatcher's system that takes `World&`, `Added` and `Changed` compare with that system's last run.
    /// Anywhere else there is no last run, so they match every component.
    template <class... Terms>
    [[nodiscard]] View<Terms...> view() {
        return {state(), registry_.pools_for<Terms...>(), std::nullopt};
    }
    /// Read-only version of `view`. Every component that the view yields must be `const`.
    template <class... Terms>
    [[nodiscard]] View<Terms...> view() const {
        static_assert(((detail::QueryTermTraits<Terms>::mode != detail::AccessMode::write) && ...),
                      "a const world gives const components");
        return {state(), registry_.pools_for<Terms...>(), std::nullopt};
    }

    /// Returns the group of entities that match `Terms`. The first call builds the group in linear time and
    /// reorders the pools that it owns. The group then exists as long as the world. Throws `Error` if another group
    /// owns one of the same components and neither group has all the terms of the other.
    template <class... Terms>
    [[nodiscard]] Group<Terms...> group() {
        return {state(), registry_.pools_for<Terms...>(), std::nullopt, &registry_.membership<Terms...>()};
    }

    // Listeners. A listener is called immediately, inside the call that triggers it, while the entity has the
    // component. It may change the world freely, and may even destroy the entity.

    /// Calls `listener(world, entity)` each time an entity gains a `C`, just after it is added. Returns a handle
    /// for `disconnect`.
    template <Component C, std::invocable<World&, Entity> Listener>
    Connection on_add(Listener listener) {
        return connect(registry_.pool<C>(), detail::ComponentSignal::added, std::move(listener));
    }
    /// Calls `listener(world, entity)` each time `add` has overwritten an existing `C`. Writing through a reference
    /// does not call it. Returns a handle for `disconnect`.
    template <Component C, std::invocable<World&, Entity> Listener>
    Connection on_replace(Listener listener) {
        return connect(registry_.pool<C>(), detail::ComponentSignal::replaced, std::move(listener));
    }
    /// Calls `listener(world, entity)` just before a `C` is removed or its entity is destroyed. Destroying the
    /// world does not call it. Returns a handle for `disconnect`.
    template <Component C, std::invocable<World&, Entity> Listener>
    Connection on_remove(Listener listener) {
        return connect(registry_.pool<C>(), detail::ComponentSignal::removing, std::move(listener));
    }
    /// Removes a listener. Safe to call twice, or from inside a listener. Searches the listeners of every pool.
    void disconnect(Connection connection);

    // Resources. A resource is a value that belongs to the world and not to an entity. There is at most one of each
    // type.

    /// Stores `value` as the resource of type `R`, replacing any existing one, and returns a reference to it. The
    /// reference is valid until `remove_resource<R>`; a replacement has the same address.
    template <class R>
    R& add_resource(R value) {
        return resource_slot<R>().emplace(std::move(value));
    }
    /// Destroys the resource of type `R`. Does nothing if there is none.
    template <class R>
    void remove_resource() {
        resource_slot<R>().reset();
    }
    /// Returns a pointer to the resource of type `R`, or null if there is none.
    template <class R>
    [[nodiscard]] R* find_resource() {
        return resource_slot<R>() ? &*resource_slot<R>() : nullptr;
    }
    /// Read-only version of `find_resource`.
    template <class R>
    [[nodiscard]] const R* find_resource() const {
        return resource_slot<R>() ? &*resource_slot<R>() : nullptr;
    }
    /// Returns the resource of type `R`. Throws `Error` if there is none.
    template <class R>
    [[nodiscard]] R& resource() {
        return require_resource<R>();
    }
    /// Read-only version of `resource`.
    template <class R>
    [[nodiscard]] const R& resource() const {
        return require_resource<R>();
    }

    // Events

    /// Sends an event to every `Reader<E>`, as `Writer::send` does. Invalidates references to earlier events of
    /// this type.
    template <class E>
    void send(E event) {
        registry_.resource<detail::EventQueue<E>>().send(std::move(event));
    }

    /// Swaps the event buffers; call it once per frame, or the queues grow without limit. Drops the events from
    /// earlier frames that every active reader has read. Invalidates references to events.
    void end_frame() { registry_.end_frame(); }

private:
    friend detail::StorageRegistry& detail::registry_of(const World& world);

    [[nodiscard]] detail::SharedWorldState& state() const { return registry_.state; }

    template <class R>
    [[nodiscard]] std::optional<R>& resource_slot() const {
        return registry_.resource<detail::ResourceSlot<R>>().value;
    }

    template <class R>
    [[nodiscard]] R& require_resource() const {
        std::optional<R>& value = resource_slot<R>();
        if (!value) {
            detail::throw_error({"the world has no resource ", detail::type_of<R>.name});
        }
        return *value;
    }

    void before_adding_to(Entity entity) {
        if (!alive(entity)) [[unlikely]] {
            detail::throw_error({"cannot add a component to a dead entity"});
        }
        state().before_structural_change();
    }

    template <class C>
    void remove_one(Entity entity, std::type_identity<C> /*type*/) {
        if (auto& pool = registry_.pool<C>(); pool.find(entity) != detail::absent) {
            pool.remove(entity);
        }
    }
    template <class... Parts>
    void remove_one(Entity entity, std::type_identity<std::tuple<Parts...>> /*bundle*/) {
        remove<Parts...>(entity);
    }

    template <class C>
    void add_or_replace(Entity entity, C&& component) {
        if constexpr (detail::is_bundle<C>) {
            std::apply([&](auto&... parts) { (add_or_replace(entity, std::move(parts)), ...); }, component);
        } else if (alive(entity)) [[likely]] { // an earlier component's listener may have destroyed the entity
            registry_.pool<C>().add_or_replace(entity, [&] { return std::forward<C>(component); });
        }
    }

    /// True if `create_many` can add the component `C` to all the new entities at once. That requires that `C` is
    /// not a tuple of components, that it appears only once in `All`, and that no listener or group must be
    /// notified when a `C` is added.
    template <class C, class... All>
    [[nodiscard]] bool can_insert_in_bulk() const {
        if constexpr (detail::is_bundle<C> || (int{std::is_same_v<C, All>} + ...) > 1) {
            return false;
        } else {
            return !registry_.pool<C>().has_observers();
        }
    }

    template <class C>
    void add_copies(std::span<const Entity> entities, const C& component) {
        if constexpr (!detail::is_bundle<C>) {
            registry_.pool<C>().add_each(entities, [&](std::size_t) { return component; });
        }
    }

    template <class Listener>
    Connection connect(detail::ComponentPoolBase& pool, detail::ComponentSignal signal, Listener listener) {
        pool.connect(signal, ++connections_,
                     detail::make_callback(
                         [this, call = std::move(listener)](Entity entity) mutable { call(*this, entity); }));
        return Connection{connections_};
    }

    /// The fast path of `destroy_many`, which destroys the entities without sending notifications. Returns false
    /// and destroys nothing if any of them is in the hierarchy, or has a component that has a destructor, a
    /// listener or a group.
    bool try_destroy_in_bulk(std::span<const Entity> entities);

    /// Mutable because the first use of a component type creates its empty pool, even in a const function.
    mutable detail::StorageRegistry registry_;
    std::uint64_t connections_ = 0;
    /// A scratch list for `destroy_many`, kept here to avoid an allocation in each call.
    std::vector<detail::ComponentPoolBase*> touched_pools_;
};

inline detail::StorageRegistry& detail::registry_of(const World& world) {
    return world.registry_;
}

} // namespace ecs
