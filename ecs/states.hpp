#pragma once

#include "ecs/component.hpp"

#include <utility>

namespace ecs {

/// A state machine for one entity: it has one of these components at a time, and the systems of a
/// state are those whose views require it. `on_add` and `on_remove` are its enter and exit.
template <Component... All>
struct States {
    /// `target` is a `World` or `Commands`.
    template <class Target, class State>
        requires(std::is_same_v<State, All> || ...)
    static void enter(Target&& target, Entity entity, State state) {
        ((std::is_same_v<State, All> ? void() : target.template remove<All>(entity)), ...);
        target.add(entity, std::move(state));
    }
};

} // namespace ecs
