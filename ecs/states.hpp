#pragma once

#include "ecs/component.hpp"

#include <utility>

namespace ecs {

/// A state machine for one entity. Each state is a component, and the entity has one of them at a time. A system
/// handles a state by requiring that component in its view. Use `on_add` and `on_remove` as enter and exit hooks.
///
///     using Mood = ecs::States<Asleep, Hunting>;
///     Mood::enter(commands, monster, Hunting{});
template <Component... All>
struct States {
    /// Removes the entity's other state components, and then adds or replaces `state`. `target` is a `World` or
    /// `Commands`. For a dead entity, a `World` throws `Error` and `Commands` does nothing.
    template <class Target, class State>
        requires(std::is_same_v<State, All> || ...)
    static void enter(Target&& target, Entity entity, State state) {
        ((std::is_same_v<State, All> ? void() : target.template remove<All>(entity)), ...);
        target.add(entity, std::move(state));
    }
};

} // namespace ecs
