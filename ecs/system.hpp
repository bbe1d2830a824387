#pragma once

#include "ecs/detail/supply.hpp"

#include <string>

namespace ecs {

/// What went wrong in a system.
struct Failure {
    std::string message;
    /// Filled in by the dispatcher.
    std::string system{};
};

/// The result of a system that can fail, and of a dispatcher. Empty when all is well.
using Outcome = std::optional<Failure>;

namespace detail {

/// A function or closure whose parameters, after the first `Given`, come from a world.
template <class Function, std::size_t Given = 0>
class Bound {
public:
    explicit Bound(Function function) : function_{std::move(function)} {}

    static Access access(std::string_view name) {
        Access access;
        SuppliesOf<Function, Given>::declare(access);
        access.check(name);
        return access;
    }
    void bind(Context& context) { supplies_.emplace(context); }

    template <class... Arguments>
    decltype(auto) run(Context& context, Arguments&&... arguments) {
        return supplies_->call(function_, context, std::forward<Arguments>(arguments)...);
    }

private:
    Function function_;
    std::optional<SuppliesOf<Function, Given>> supplies_;
};

template <class First, class Second>
struct Pipe {
    First first;
    Second second;
};

template <class First, class Second, std::size_t Given>
class Bound<Pipe<First, Second>, Given> {
public:
    explicit Bound(Pipe<First, Second> pipe) : first_{std::move(pipe.first)}, second_{std::move(pipe.second)} {}

    static Access access(std::string_view name) {
        Access access = Bound<First, Given>::access(name);
        access.merge(Bound<Second, 1>::access(name));
        if (access.exclusive() && access.defers()) {
            refuse({"system ", name, " pipes one that takes the World with one that takes Commands"});
        }
        return access;
    }
    void bind(Context& context) {
        first_.bind(context);
        second_.bind(context);
    }

    template <class... Arguments>
    decltype(auto) run(Context& context, Arguments&&... arguments) {
        return second_.run(context, first_.run(context, std::forward<Arguments>(arguments)...));
    }

private:
    Bound<First, Given> first_;
    Bound<Second, 1> second_;
};

/// One run of a system outside any dispatcher.
class OneShot {
public:
    OneShot(World& world, const Access& access);

    Context& context() { return context_; }
    void start();
    /// Makes the changes that the system recorded.
    void finish();

private:
    Context context_;
    std::optional<Freeze> freeze_;
    bool exclusive_;
};

} // namespace detail

/// One system from two: the result of the first is the first argument of the second.
template <class First, class Second>
auto pipe(First first, Second second) {
    return detail::Pipe<First, Second>{std::move(first), std::move(second)};
}

/// Runs a system once, applies its commands and returns its result. `arguments` are its first
/// parameters, and the world supplies the rest.
template <class System, class... Arguments>
auto run(World& world, System system, Arguments&&... arguments) {
    using Bound = detail::Bound<System, sizeof...(Arguments)>;
    static const detail::Access access = Bound::access("run once");
    detail::OneShot shot{world, access};
    Bound bound{std::move(system)};
    bound.bind(shot.context());
    shot.start();
    if constexpr (std::is_void_v<decltype(bound.run(shot.context(), std::forward<Arguments>(arguments)...))>) {
        bound.run(shot.context(), std::forward<Arguments>(arguments)...);
        shot.finish();
    } else {
        auto result = bound.run(shot.context(), std::forward<Arguments>(arguments)...);
        shot.finish();
        return result;
    }
}

} // namespace ecs
