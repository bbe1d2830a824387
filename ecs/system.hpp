#pragma once

#include "ecs/detail/system_param.hpp"

#include <string>

namespace ecs {

/// An error that a system returns to stop its dispatcher.
struct Failure {
    std::string message;
    /// The name of the system that failed. The dispatcher fills it in.
    std::string system{};
};

/// The return type of a dispatcher, and of a system that can fail. Empty means success.
using Outcome = std::optional<Failure>;

namespace detail {

/// A function or lambda, together with the state of its system parameters. The caller passes the first
/// `ExplicitArgs` arguments, and the world provides the rest.
template <class Function, std::size_t ExplicitArgs = 0>
class SystemWithParamState {
public:
    explicit SystemWithParamState(Function function) : function_{std::move(function)} {}

    /// Returns the data that the system reads and writes. Throws `Error` if its parameters conflict.
    static SystemAccess collect_access(std::string_view name) {
        SystemAccess access;
        ParamListOf<Function, ExplicitArgs>::declare_access(access);
        access.check_parameters(name);
        return access;
    }
    /// Looks up the pools, resources and queues for the parameters. Must be called before `run`.
    void bind(SystemContext& context) { params_.emplace(context); }

    template <class... Arguments>
    decltype(auto) run(SystemContext& context, Arguments&&... arguments) {
        return params_->call(function_, context, std::forward<Arguments>(arguments)...);
    }

private:
    Function function_;
    std::optional<ParamListOf<Function, ExplicitArgs>> params_;
};

template <class First, class Second>
struct PipedSystems {
    First first;
    Second second;
};

template <class First, class Second, std::size_t ExplicitArgs>
class SystemWithParamState<PipedSystems<First, Second>, ExplicitArgs> {
public:
    explicit SystemWithParamState(PipedSystems<First, Second> pipe)
        : first_{std::move(pipe.first)}, second_{std::move(pipe.second)} {}

    static SystemAccess collect_access(std::string_view name) {
        SystemAccess access = SystemWithParamState<First, ExplicitArgs>::collect_access(name);
        access.merge(SystemWithParamState<Second, 1>::collect_access(name));
        if (access.exclusive() && access.uses_commands()) {
            throw_error({"system ", name, " pipes one that takes the World with one that takes Commands"});
        }
        return access;
    }
    void bind(SystemContext& context) {
        first_.bind(context);
        second_.bind(context);
    }

    template <class... Arguments>
    decltype(auto) run(SystemContext& context, Arguments&&... arguments) {
        return second_.run(context, first_.run(context, std::forward<Arguments>(arguments)...));
    }

private:
    SystemWithParamState<First, ExplicitArgs> first_;
    SystemWithParamState<Second, 1> second_;
};

/// True for a parameter type that works only inside a system, because it points to state that the system owns:
/// `Commands`, `Local` and `Reader`. Also true for a user-defined parameter that is built from one of those.
template <class T>
inline constexpr bool needs_a_system = std::is_same_v<T, Commands>;
template <class T>
inline constexpr bool needs_a_system<Local<T>> = true;
template <class E>
inline constexpr bool needs_a_system<Reader<E>> = true;
template <class R, class... Ps>
inline constexpr bool needs_a_system<R (*)(Ps...)> = (needs_a_system<std::remove_cvref_t<Ps>> || ...);
template <Gathered T>
inline constexpr bool needs_a_system<T> = needs_a_system<decltype(&T::gather)>;

/// The state for running a system once, outside a dispatcher. Used by `ecs::run`.
class OneShotSystemRun {
public:
    OneShotSystemRun(World& world, const SystemAccess& access);

    SystemContext& context() { return context_; }
    void start();
    /// Call this after the system has run. Allows adding and removing entities and components again, and applies
    /// the commands that the system recorded.
    void finish();

private:
    SystemContext context_;
    std::optional<ScopedValue<bool>> lock_;
    std::optional<ScopedValue<std::optional<Tick>>> no_previous_run_;
    bool exclusive_;
};

} // namespace detail

/// Combines two systems into one: the return value of `first` becomes the first argument of `second`. Adding or
/// running the result throws `Error` if one of the two takes `World&` and the other takes `Commands`.
template <class First, class Second>
auto pipe(First first, Second second) {
    return detail::PipedSystems<First, Second>{std::move(first), std::move(second)};
}

/// Runs a system once, applies its commands and returns its result. `arguments` are passed as the system's first
/// parameters, and the world provides the rest.
///
/// No state is kept between calls: a `Local` starts as `T{}`, a `Reader` sees all stored events, and `Added` and
/// `Changed` match every component. If the system throws, its commands are discarded. Throws `Error` if the
/// parameters conflict, if a required resource is missing, or if the caller is a system that does not take
/// `World&`.
template <class System, class... Arguments>
auto run(World& world, System system, Arguments&&... arguments) {
    using SystemWithParamState = detail::SystemWithParamState<System, sizeof...(Arguments)>;
    static const detail::SystemAccess access = SystemWithParamState::collect_access("run once");
    detail::OneShotSystemRun one_shot{world, access};
    SystemWithParamState bound{std::move(system)};
    bound.bind(one_shot.context());
    one_shot.start();
    if constexpr (std::is_void_v<decltype(bound.run(one_shot.context(), std::forward<Arguments>(arguments)...))>) {
        bound.run(one_shot.context(), std::forward<Arguments>(arguments)...);
        one_shot.finish();
    } else {
        auto result = bound.run(one_shot.context(), std::forward<Arguments>(arguments)...);
        one_shot.finish();
        return result;
    }
}

/// Builds one system parameter outside a system, for code that has the `World`:
///
///     const auto map = ecs::fetch<MapQuery>(world);
///
/// The result is valid as long as the world and the resources that it refers to, and its views behave like those of
/// `World::view`. Throws `Error` if a required resource is missing. `Commands`, `Reader` and `Local` belong to a
/// running system, so a parameter that contains one does not compile.
template <class Parameter>
Parameter fetch(World& world) {
    static_assert(!detail::needs_a_system<Parameter>, "Commands, Reader and Local exist only inside a system");
    detail::SystemContext context;
    context.world = &world;
    context.name = "fetch";
    return detail::SystemParam<Parameter>{context}.fetch(context);
}

} // namespace ecs
