#pragma once

#include "ecs/entity.hpp"

#include <memory>

namespace ecs::detail {

/// Something to call with an entity. `std::function` would do, but its header is slow to compile,
/// and it cannot hold what can only be moved.
class AnyCallback {
public:
    AnyCallback() = default;
    AnyCallback(const AnyCallback&) = delete;
    AnyCallback& operator=(const AnyCallback&) = delete;
    virtual ~AnyCallback() = default;
    virtual void call(Entity entity) = 0;
};

using Callback = std::unique_ptr<AnyCallback>;

template <class Function>
Callback callback(Function function) {
    struct Wrapped final : AnyCallback {
        explicit Wrapped(Function wrapped) : function{std::move(wrapped)} {}
        void call(Entity entity) override { function(entity); }
        Function function;
    };
    return Callback{new Wrapped{std::move(function)}};
}

} // namespace ecs::detail
