#pragma once

#include "ecs/entity.hpp"

#include <memory>

namespace ecs::detail {

/// A type-erased callback that takes an entity. Used instead of `std::function`, whose header is slow to compile
/// and which cannot hold move-only callables.
class EntityCallbackBase {
public:
    EntityCallbackBase() = default;
    EntityCallbackBase(const EntityCallbackBase&) = delete;
    EntityCallbackBase& operator=(const EntityCallbackBase&) = delete;
    virtual ~EntityCallbackBase() = default;
    virtual void call(Entity entity) = 0;
};

using EntityCallback = std::unique_ptr<EntityCallbackBase>;

template <class Function>
EntityCallback make_callback(Function function) {
    struct WrappedEntityCallback final : EntityCallbackBase {
        explicit WrappedEntityCallback(Function wrapped) : function{std::move(wrapped)} {}
        void call(Entity entity) override { function(entity); }
        Function function;
    };
    return EntityCallback{new WrappedEntityCallback{std::move(function)}};
}

} // namespace ecs::detail
