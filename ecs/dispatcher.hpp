#pragma once

#include "ecs/system.hpp"

namespace ecs {
namespace detail {

/// A system or a condition with its type forgotten.
template <class Result>
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;
    virtual void bind(Context& context) = 0;
    virtual Result run(Context& context) = 0;
};

template <class Result, class Function>
class TaskOf final : public Task<Result> {
public:
    explicit TaskOf(Function function) : bound_{std::move(function)} {}
    void bind(Context& context) override { bound_.bind(context); }

    Result run(Context& context) override {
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
    Bound<Function> bound_;
};

} // namespace detail

/// A list of systems that run in the order given.
///
///     ecs::Dispatcher{}.add<steer, move>().flush().add<collide>().only_if(has_walls)
///
/// Commands are applied at each `flush`, around each exclusive system, and at the end. Between two
/// such points, systems whose parameters do not conflict may run side by side, with the same
/// result: the same components, ids and order of events.
///
/// A dispatcher belongs to the first world that it runs on.
class Dispatcher {
public:
    struct Timing {
        std::string_view system;
        double seconds;
    };

    Dispatcher();
    Dispatcher(Dispatcher&& other) noexcept;
    Dispatcher& operator=(Dispatcher&& other) noexcept;
    ~Dispatcher();

    /// Adds functions, each under its own name. Throws if the parameters of one alias.
    template <auto... Systems>
    Dispatcher&& add() {
        begin_batch();
        (append(detail::unqualified(detail::name_of<Systems>()), Systems), ...);
        return std::move(*this);
    }

    /// Adds a closure or a pipe.
    template <class System>
    Dispatcher&& add(std::string_view name, System system) {
        begin_batch();
        append(name, std::move(system));
        return std::move(*this);
    }

    /// Adds another dispatcher, as one exclusive system.
    Dispatcher&& add(std::string_view name, Dispatcher inner);
    /// Adds another dispatcher that runs once for each `seconds` of the `Time` resource, which it sees
    /// advance by exactly that. Past `most` steps in a frame it falls behind rather than catch up.
    Dispatcher&& add_fixed(std::string_view name, double seconds, Dispatcher inner, int most = 8);

    /// Each system of the last `add` is skipped unless the condition, a system that returns `bool`,
    /// holds just before it.
    template <class Condition>
    Dispatcher&& only_if(Condition condition) {
        for (std::size_t system = batch_begin(); system < size(); ++system) {
            guard(system, detail::Bound<Condition>::access("condition"),
                  std::make_unique<detail::TaskOf<bool, Condition>>(condition));
        }
        return std::move(*this);
    }

    /// The systems after this point see the commands of those before it applied.
    Dispatcher&& flush();

    /// If a system fails, the others up to the next flush still run, and the first failure is
    /// returned. If one throws, the commands since the last flush are dropped.
    Outcome run(World& world);
    Outcome run(World& world, Workers& workers);

    /// Reading the clock is not free, so systems are timed only on request.
    void measure(bool on);
    /// How long each system took when it was last measured.
    [[nodiscard]] std::vector<Timing> timings() const;

private:
    class Plan;
    template <class>
    friend class Scenes;

    /// While paused, its readers hold no events back; they resume with those sent from then on.
    void pause();
    void resume(World& world);

    template <class System>
    void append(std::string_view name, System system) {
        enlist(name, detail::Bound<System>::access(name),
               std::make_unique<detail::TaskOf<Outcome, System>>(std::move(system)));
    }
    void enlist(std::string_view name, detail::Access access, std::unique_ptr<detail::Task<Outcome>> task);
    void guard(std::size_t system, const detail::Access& access, std::unique_ptr<detail::Task<bool>> condition);
    void begin_batch();
    [[nodiscard]] std::size_t batch_begin() const;
    [[nodiscard]] std::size_t size() const;

    std::unique_ptr<Plan> plan_;
};

/// The resource that says how much time a frame covers. The program sets it.
struct Time {
    double delta = 0;
};

} // namespace ecs
