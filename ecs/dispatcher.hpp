#pragma once

#include "ecs/system.hpp"

namespace ecs {
namespace detail {

/// The common interface through which a dispatcher calls a system or a run condition (a function that decides
/// whether a system runs), whatever its function type is.
template <class Result>
class TypeErasedSystem {
public:
    TypeErasedSystem() = default;
    TypeErasedSystem(const TypeErasedSystem&) = delete;
    TypeErasedSystem& operator=(const TypeErasedSystem&) = delete;
    virtual ~TypeErasedSystem() = default;
    virtual void bind(SystemContext& context) = 0;
    virtual Result run(SystemContext& context) = 0;
};

/// Implements `TypeErasedSystem` for one function type. A system that returns `void` always reports success.
template <class Result, class Function>
class TypeErasedSystemImpl final : public TypeErasedSystem<Result> {
public:
    explicit TypeErasedSystemImpl(Function function) : bound_{std::move(function)} {}
    void bind(SystemContext& context) override { bound_.bind(context); }

    Result run(SystemContext& context) override {
        using Returned = decltype(bound_.run(context));
        if constexpr (std::is_void_v<Returned> && std::is_same_v<Result, Outcome>) {
            bound_.run(context);
            return {};
        } else {
            static_assert(std::is_same_v<Returned, Result>,
                          "a system returns void or ecs::Outcome; a condition, bool");
            return bound_.run(context);
        }
    }

private:
    SystemWithParamState<Function> bound_;
};

} // namespace detail

/// A list of systems that run in the order in which they were added.
///
///     ecs::Dispatcher frame = ecs::Dispatcher{}.add<steer, move>().flush().add<collide>().only_if(has_walls);
///     frame.run(world);
///
/// Recorded `Commands` are applied at each `flush`, before and after each exclusive system (a system that takes
/// `World&`), and at the end. Between two such points, systems whose parameters do not conflict may run in
/// parallel. The result is the same as on one thread: the same components, ids and order of events.
///
/// A dispatcher can run on only one world: the first that it runs on. The functions that build the list return the
/// dispatcher itself, so that calls can be chained.
class Dispatcher {
public:
    /// The time that one system took. `system` is its name, and is valid as long as the dispatcher exists.
    struct Timing {
        std::string_view system;
        double seconds;
    };

    Dispatcher();
    Dispatcher(Dispatcher&& other) noexcept;
    Dispatcher& operator=(Dispatcher&& other) noexcept;
    ~Dispatcher();

    /// Adds functions as systems, each named after its function. Throws `Error` if two parameters of one system can
    /// access the same data and one of them writes it, or if a system takes `World&` together with `Commands` or a
    /// query that accesses components.
    template <auto... Systems>
    Dispatcher&& add() {
        begin_batch();
        (append(detail::unqualified(detail::name_of<Systems>()), Systems), ...);
        return std::move(*this);
    }

    /// Adds a lambda, a function or a `pipe` as a system. `name` appears in errors and timings. Throws `Error` if
    /// the system's parameters conflict with each other.
    template <class System>
    Dispatcher&& add(std::string_view name, System system) {
        begin_batch();
        append(name, std::move(system));
        return std::move(*this);
    }

    /// Adds a nested dispatcher as one exclusive system. A failure in `inner` also stops this dispatcher.
    Dispatcher&& add(std::string_view name, Dispatcher inner);
    /// Adds a nested dispatcher with a fixed time step: `inner` runs once for every `seconds` of elapsed `Time`,
    /// and its systems see `Time::delta == seconds`. At most `max_steps` steps run in one frame; any further whole
    /// steps are dropped. Throws `Error` unless `seconds` is positive. Running it requires the `Time` resource.
    Dispatcher&& add_fixed(std::string_view name, double seconds, Dispatcher inner, int max_steps = 8);

    /// Gives a run condition to each system of the most recent `add`. A condition is a system that returns `bool`.
    /// It is evaluated just before each of those systems, and the system is skipped if it returns false. Throws
    /// `Error` if the condition takes `Commands` or `World&`, or if the dispatcher has run since that `add`.
    template <class Condition>
    Dispatcher&& only_if(Condition condition) {
        for (std::size_t system = batch_begin(); system < size(); ++system) {
            add_condition(system, detail::SystemWithParamState<Condition>::collect_access("condition"),
                          std::make_unique<detail::TypeErasedSystemImpl<bool, Condition>>(condition));
        }
        return std::move(*this);
    }

    /// Adds a flush point: the commands of all earlier systems are applied before any later system runs.
    Dispatcher&& flush();

    /// Runs each system once, on the calling thread, and applies the recorded commands.
    ///
    /// If a system returns a `Failure`, the other systems up to the next flush still run and their commands are
    /// applied. Then the dispatcher stops and returns the first failure. If a system throws, the commands since the
    /// last flush are discarded and the exception propagates.
    ///
    /// Throws `Error` if the dispatcher has already run on another world, if a required resource is missing, or if
    /// the caller is a system that does not take `World&`.
    Outcome run(World& world);
    /// Like `run(world)`, but systems that do not conflict run in parallel on the worker threads.
    Outcome run(World& world, Workers& workers);

    /// Turns the timing of systems on or off, including in the nested dispatchers added so far. Timing is off by
    /// default, because reading the clock takes time.
    void measure(bool on);
    /// Returns each system's most recently measured time, in system order, or 0 if it was never measured. A nested
    /// dispatcher is listed as its systems.
    [[nodiscard]] std::vector<Timing> timings() const;

private:
    class SystemSchedule;
    template <class>
    friend class Scenes;

    /// Pauses the event readers of this dispatcher's systems. The event queues then no longer keep old events just
    /// because these readers have not read them.
    void pause();
    /// Resumes the event readers. They skip all events that were sent before this call.
    void resume(World& world);

    template <class System>
    void append(std::string_view name, System system) {
        add_entry(name, detail::SystemWithParamState<System>::collect_access(name),
                  std::make_unique<detail::TypeErasedSystemImpl<Outcome, System>>(std::move(system)));
    }
    void add_entry(std::string_view name, detail::SystemAccess access,
                   std::unique_ptr<detail::TypeErasedSystem<Outcome>> callable);
    void add_condition(std::size_t system, const detail::SystemAccess& access,
                       std::unique_ptr<detail::TypeErasedSystem<bool>> condition);
    /// Marks the start of the systems that one `add` call adds. A following `only_if` gives its condition to all of
    /// those systems.
    void begin_batch();
    [[nodiscard]] std::size_t batch_begin() const;
    [[nodiscard]] std::size_t size() const;

    std::unique_ptr<SystemSchedule> schedule_;
};

/// The resource that holds the duration of the current frame, in seconds. Your program must set it.
struct Time {
    double delta = 0;
};

} // namespace ecs
