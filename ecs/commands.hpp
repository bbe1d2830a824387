#pragma once

#include "ecs/detail/command_buffer.hpp"
#include "ecs/hierarchy.hpp"

namespace ecs {

/// A system parameter that records changes of structure. They are made at the dispatcher's next
/// flush, in the order of the systems and then of the calls. By then an entity may have died: a
/// command for a dead entity does nothing.
class Commands {
public:
    Commands(const detail::Ids& ids, detail::Lane& lane, detail::CommandBuffer& buffer)
        : ids_{&ids}, lane_{&lane}, buffer_{&buffer} {}

    /// The id can be stored and used in other commands at once. It is alive after the flush.
    template <Component... Cs>
    Entity create(Cs... components) const {
        const Entity entity = ids_->promise(*lane_);
        if constexpr (sizeof...(Cs) > 0) {
            add(entity, std::move(components)...);
        }
        return entity;
    }

    void destroy(Entity entity) const {
        defer([entity](World& world) { world.destroy(entity); });
    }

    template <Component... Cs>
    void add(Entity entity, Cs... components) const {
        defer([entity, ... components = std::move(components)](World& world) mutable {
            if (world.alive(entity)) {
                world.add(entity, std::move(components)...);
            }
        });
    }

    template <Component... Cs>
    void remove(Entity entity) const {
        defer([entity](World& world) { world.remove<Cs...>(entity); });
    }

    /// If the parent has died, the child is destroyed, as it would have been a moment earlier.
    void attach(Entity child, Entity parent) const {
        defer([child, parent](World& world) {
            if (!world.alive(parent)) {
                world.destroy(child);
            } else if (world.alive(child)) {
                ecs::attach(world, child, parent);
            }
        });
    }

    void detach(Entity child) const {
        defer([child](World& world) { ecs::detach(world, child); });
    }

    /// Anything else.
    template <std::invocable<World&> Command>
    void defer(Command command) const {
        buffer_->push(std::move(command));
    }

private:
    const detail::Ids* ids_;
    detail::Lane* lane_;
    detail::CommandBuffer* buffer_;
};

} // namespace ecs
