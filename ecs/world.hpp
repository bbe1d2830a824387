#pragma once

#include "ecs/detail/registry.hpp"
#include "ecs/view.hpp"

namespace ecs {

class World;

namespace detail {

Registry& registry_of(const World& world);

template <class T>
inline constexpr bool is_bundle = false;
template <class... Parts>
inline constexpr bool is_bundle<std::tuple<Parts...>> = true;

} // namespace detail

/// Names a listener, so that it can be disconnected.
enum class Connection : std::uint64_t {};

/// Entities, their components, and the resources and events that belong to no entity.
///
/// Wherever components are given, a `std::tuple` of them is a bundle and stands for its parts.
/// A world stays where it was made. Worlds share nothing, so each may have a thread of its own; one
/// world is used from several only through `Workers`.
class World {
public:
    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    // Entities

    template <Component... Cs>
    Entity create(Cs... components) {
        core().before_change();
        const Entity entity = core().ids.create();
        (put(entity, std::move(components)), ...);
        return entity;
    }

    /// Fills `entities` with new ones, each with a copy of the components.
    template <Component... Cs>
    void create_many(std::span<Entity> entities, Cs... components) {
        core().before_change();
        core().ids.create(entities);
        if ((is_plain<Cs, Cs...>() && ...)) {
            (put_copies(entities, components), ...);
            return;
        }
        for ([[maybe_unused]] const Entity entity : entities) {
            (put(entity, Cs{components}), ...);
        }
    }

    /// Destroys the entity, its components and its descendants. A dead one is left as it is.
    void destroy(Entity entity) {
        detail::Ids& ids = core().ids;
        core().before_change();
        // A listener may do anything, even destroy this entity, so each step looks afresh.
        while (ids.alive(entity)) {
            if (const std::uint32_t pool = ids.first_pool(entity.index); pool != detail::absent) {
                registry_.pools()[pool]->remove(entity);
            } else {
                ids.release(entity.index);
                return;
            }
        }
    }
    void destroy_many(std::span<const Entity> entities);

    [[nodiscard]] bool alive(Entity entity) const { return core().ids.alive(entity); }
    [[nodiscard]] std::size_t size() const { return core().ids.size(); }
    /// Every living entity, by index.
    [[nodiscard]] std::vector<Entity> entities() const { return core().ids.all(); }

    /// Makes room for this many entities in all, and for as many of each of `Cs`.
    template <Component... Cs>
    void reserve(std::size_t count) {
        core().before_change();
        core().ids.reserve(count);
        (registry_.pool<Cs>().reserve(count), ...);
    }

    // Components

    /// Adds each component, or replaces the one that the entity has. Throws if it is dead.
    template <Component... Cs>
    void add(Entity entity, Cs... components) {
        if (!alive(entity)) [[unlikely]] {
            detail::refuse({"cannot add a component to a dead entity"});
        }
        core().before_change();
        (put(entity, std::move(components)), ...);
    }

    /// Removes those of `Cs` that the entity has.
    template <Component... Cs>
    void remove(Entity entity) {
        core().before_change();
        const auto take = [entity](auto& pool) {
            if (pool.find(entity) != detail::absent) {
                pool.take(entity);
            }
        };
        (take(registry_.pool<Cs>()), ...);
    }

    template <Component C>
    [[nodiscard]] bool has(Entity entity) const {
        return registry_.pool<C>().find(entity) != detail::absent;
    }

    /// A component that the entity must have; debug builds check. Ask for `const T` to only read.
    template <class T>
    [[nodiscard]] T& get(Entity entity) {
        auto& pool = registry_.pool<std::remove_const_t<T>>();
        return pool.template access<T>(pool.position(entity), core().clock);
    }
    template <class T>
    [[nodiscard]] const T& get(Entity entity) const {
        auto& pool = registry_.pool<std::remove_const_t<T>>();
        return pool.read(pool.position(entity));
    }

    /// The component, or null if the entity is dead or has none.
    template <class T>
    [[nodiscard]] T* find(Entity entity) {
        return has<std::remove_const_t<T>>(entity) ? &get<T>(entity) : nullptr;
    }
    template <class T>
    [[nodiscard]] const T* find(Entity entity) const {
        return has<std::remove_const_t<T>>(entity) ? &get<T>(entity) : nullptr;
    }

    // Queries. Outside a system there is no last run, so everything counts as added and changed.

    template <class... Terms>
    [[nodiscard]] View<Terms...> view() {
        return {core(), registry_.pools_for<Terms...>(), core().live_ticks()};
    }
    template <class... Terms>
    [[nodiscard]] View<Terms...> view() const {
        static_assert(((detail::Term<Terms>::use != detail::Use::write) && ...),
                      "a const world gives const components");
        return {core(), registry_.pools_for<Terms...>(), core().live_ticks()};
    }

    /// The first call makes the group, which lasts as long as the world.
    template <class... Terms>
    [[nodiscard]] Group<Terms...> group() {
        return {core(), registry_.pools_for<Terms...>(), core().live_ticks(), &registry_.grouping<Terms...>()};
    }

    // Signals. A listener is called at once, while the entity has the component, and may do anything.

    template <Component C, std::invocable<World&, Entity> Listener>
    Connection on_add(Listener listener) {
        return listen(registry_.pool<C>(), detail::Signal::added, std::move(listener));
    }
    template <Component C, std::invocable<World&, Entity> Listener>
    Connection on_replace(Listener listener) {
        return listen(registry_.pool<C>(), detail::Signal::replaced, std::move(listener));
    }
    template <Component C, std::invocable<World&, Entity> Listener>
    Connection on_remove(Listener listener) {
        return listen(registry_.pool<C>(), detail::Signal::removing, std::move(listener));
    }
    void disconnect(Connection connection);

    // Resources: at most one value of a type.

    template <class R>
    R& add_resource(R value) {
        return holder<R>().emplace(std::move(value));
    }
    template <class R>
    void remove_resource() {
        holder<R>().reset();
    }
    template <class R>
    [[nodiscard]] R* find_resource() {
        return holder<R>() ? &*holder<R>() : nullptr;
    }
    template <class R>
    [[nodiscard]] const R* find_resource() const {
        return holder<R>() ? &*holder<R>() : nullptr;
    }
    /// Throws if there is none.
    template <class R>
    [[nodiscard]] R& resource() {
        return required<R>();
    }
    template <class R>
    [[nodiscard]] const R& resource() const {
        return required<R>();
    }

    // Events

    template <class E>
    void send(E event) {
        registry_.resource<detail::Queue<E>>().send(std::move(event));
    }

    /// Swaps the event buffers, dropping what was sent before this frame and has been read by all.
    void end_frame() { registry_.end_frame(); }

private:
    friend detail::Registry& detail::registry_of(const World& world);

    [[nodiscard]] detail::Core& core() const { return registry_.core; }

    template <class R>
    [[nodiscard]] std::optional<R>& holder() const {
        return registry_.resource<detail::Holder<R>>().value;
    }

    template <class R>
    [[nodiscard]] R& required() const {
        std::optional<R>& value = holder<R>();
        if (!value) {
            detail::refuse({"the world has no resource ", detail::type_of<R>.name});
        }
        return *value;
    }

    template <class C>
    void put(Entity entity, C&& component) {
        if constexpr (detail::is_bundle<C>) {
            std::apply([&](auto&... parts) { (put(entity, std::move(parts)), ...); }, component);
        } else if (alive(entity)) [[likely]] { // a listener to an earlier component may have destroyed it
            registry_.pool<C>().put(entity, std::forward<C>(component));
        }
    }

    /// Whether the type's pool can take a batch with nobody to tell, and gets only the one.
    template <class C, class... All>
    [[nodiscard]] bool is_plain() const {
        if constexpr (detail::is_bundle<C> || (int{std::is_same_v<C, All>} + ...) > 1) {
            return false;
        } else {
            return !registry_.pool<C>().watched();
        }
    }

    template <class C>
    void put_copies(std::span<const Entity> entities, const C& component) {
        if constexpr (!detail::is_bundle<C>) {
            registry_.pool<C>().put_copies(entities, component);
        }
    }

    template <class Listener>
    Connection listen(detail::AnyPool& pool, detail::Signal signal, Listener listener) {
        pool.listen(
            signal, ++connections_,
            detail::callback([this, call = std::move(listener)](Entity entity) mutable { call(*this, entity); }));
        return Connection{connections_};
    }

    /// False, with nothing done, if one of them is in a pool that somebody watches.
    bool destroy_unwatched(std::span<const Entity> entities);

    /// Mutable because asking after a type for the first time makes its empty pool.
    mutable detail::Registry registry_;
    std::uint64_t connections_ = 0;
    /// Kept so that `destroy_many` allocates nothing.
    std::vector<detail::AnyPool*> touched_pools_;
};

inline detail::Registry& detail::registry_of(const World& world) {
    return world.registry_;
}

} // namespace ecs
