#pragma once

#include "ecs/detail/command_buffer.hpp"
#include "ecs/hierarchy.hpp"

namespace ecs {

/// A system parameter that records structural changes, such as creating an entity or adding a component, so that
/// they are applied later.
///
///     void explode(ecs::View<const Bomb> bombs, ecs::Commands commands) {
///         for (auto [entity, bomb] : bombs) {
///             commands.create(Fire{bomb.power});
///             commands.destroy(entity);
///         }
///     }
///
/// The dispatcher applies the commands at its next flush, in system order and then in call order. Recording a
/// command does not change the world, so it invalidates no references or iterators. An entity may be destroyed
/// before the flush; a command for a dead entity does nothing. Use a `Commands` object only while its system runs,
/// and from one thread.
class Commands {
public:
    Commands(const detail::EntityTable& entity_table, detail::IdReservation& reservation,
             detail::CommandBuffer& buffer)
        : entity_table_{&entity_table}, reservation_{&reservation}, buffer_{&buffer} {}

    /// Reserves an entity id, and records a command that adds the components to it. You can store the id or use it
    /// in other commands immediately, but the entity is alive only after the flush (when recorded commands are
    /// applied).
    template <Component... Cs>
    Entity create(Cs... components) const {
        const Entity entity = entity_table_->reserve_id(*reservation_);
        if constexpr (sizeof...(Cs) > 0) {
            add(entity, std::move(components)...);
        }
        return entity;
    }

    /// Records a command that will later call `World::destroy`, which destroys the entity and its descendants.
    void destroy(Entity entity) const {
        defer([entity](World& world) { world.destroy(entity); });
    }

    /// Records a command that will later call `World::add`. If the entity is dead by then, the components are
    /// discarded.
    template <Component... Cs>
    void add(Entity entity, Cs... components) const {
        defer([entity, ... components = std::move(components)](World& world) mutable {
            if (world.alive(entity)) {
                world.add(entity, std::move(components)...);
            }
        });
    }

    /// Records a command that will later call `World::remove`. Components that the entity does not have by then are
    /// ignored.
    template <Component... Cs>
    void remove(Entity entity) const {
        defer([entity](World& world) { world.remove<Cs...>(entity); });
    }

    /// Records a command that will later make `child` the last child of `parent`. If the parent is dead by then,
    /// the child is destroyed, just as if it had been attached before the parent died. Applying the command throws
    /// `Error` if attaching would create a cycle.
    void attach(Entity child, Entity parent) const {
        defer([child, parent](World& world) {
            if (!world.alive(parent)) {
                world.destroy(child);
            } else if (world.alive(child)) {
                ecs::attach(world, child, parent);
            }
        });
    }

    /// Records a command that will later detach `child` from its parent. The command does nothing if there is no
    /// parent.
    void detach(Entity child) const {
        defer([child](World& world) { ecs::detach(world, child); });
    }

    /// Records a custom command: the flush calls `command(world)`, which may change the world freely. Capture by
    /// value, and check that captured entities are still alive. If the command throws, the remaining commands are
    /// discarded.
    template <std::invocable<World&> Command>
    void defer(Command command) const {
        buffer_->push(std::move(command));
    }

private:
    const detail::EntityTable* entity_table_;
    detail::IdReservation* reservation_;
    detail::CommandBuffer* buffer_;
};

} // namespace ecs
