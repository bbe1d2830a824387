#include "ecs/dispatcher.hpp"

#include <chrono>
#include <cmath>
#include <deque>

namespace ecs {
namespace detail {

/// One system in a dispatcher, and all that it remembers.
struct Step {
    std::string name;
    detail::Access access;
    Context context;
    std::unique_ptr<detail::Task<Outcome>> task;
    std::vector<std::unique_ptr<detail::Task<bool>>> conditions;
    Dispatcher* inner = nullptr;
    bool after_flush = false;
    Outcome outcome;
    double seconds = 0;

    void run(bool timed) {
        using Clock = std::chrono::steady_clock;
        const auto start = timed ? Clock::now() : Clock::time_point{};
        if (std::ranges::all_of(conditions, [&](const auto& condition) { return condition->run(context); })) {
            outcome = task->run(context);
            context.ticks.last_run = context.ticks.now;
        }
        if (timed) {
            seconds = std::chrono::duration<double>(Clock::now() - start).count();
        }
    }
};

/// The systems between two flushes. Those of one wave do not conflict, and a system's wave is the
/// one after that of the last earlier system that it conflicts with.
struct Stage {
    std::vector<Step*> steps;
    std::vector<std::vector<Step*>> waves;
    std::vector<detail::Lane*> lanes;

    [[nodiscard]] bool exclusive() const { return steps.front()->access.exclusive(); }

    void add(Step& step) {
        const auto conflicts = [&](const Step* other) { return step.access.conflicts_with(other->access); };
        std::size_t wave = waves.size();
        while (wave > 0 && std::ranges::none_of(waves[wave - 1], conflicts)) {
            --wave;
        }
        waves.resize(std::max(waves.size(), wave + 1));
        waves[wave].push_back(&step);
        steps.push_back(&step);
        if (step.access.defers()) {
            step.context.lane.number = static_cast<std::uint32_t>(lanes.size());
            lanes.push_back(&step.context.lane);
            for (detail::Lane* lane : lanes) {
                lane->count = static_cast<std::uint32_t>(lanes.size());
            }
        }
    }
};

} // namespace detail

using detail::Stage;
using detail::Step;

class Dispatcher::Plan {
public:
    std::deque<Step> steps;
    std::size_t batch_begin = 0;
    bool flush_next = false;
    bool timed = false;

    void bind(World& world) {
        if (world_ != nullptr && world_ != &world) {
            detail::refuse({"a dispatcher runs on one world: make another for the other"});
        }
        world_ = &world;
        for (; bound_ < steps.size(); ++bound_) {
            Step& step = steps[bound_];
            step.context.world = &world;
            step.context.name = step.name;
            step.context.ticks.last_run = core().birth;
            step.task->bind(step.context);
            for (const auto& condition : step.conditions) {
                condition->bind(step.context);
            }
            if (step.inner != nullptr) {
                step.inner->plan_->bind(world);
            }
            if (stages_.empty() || step.after_flush || step.access.exclusive() || stages_.back().exclusive()) {
                stages_.emplace_back();
            }
            stages_.back().add(step);
        }
    }
    [[nodiscard]] bool is_bound(std::size_t system) const { return system < bound_; }

    Outcome run(World& world, Workers* workers) {
        if (detail::registry_of(world).core.frozen) {
            detail::refuse({"only a system that takes the World can run a dispatcher"});
        }
        bind(world);
        for (const Stage& stage : stages_) {
            try {
                run_systems(stage, workers);
                apply_commands(stage);
            } catch (...) {
                abandon(stage);
                throw;
            }
            if (Outcome outcome = first_failure(stage)) {
                return outcome;
            }
        }
        return {};
    }

    Outcome run_within(World& world, const Plan& outer) { return run(world, outer.workers_); }

private:
    [[nodiscard]] detail::Core& core() const { return detail::registry_of(*world_).core; }

    void run_systems(const Stage& stage, Workers* workers) {
        // Ticks are dealt out beforehand, so they do not depend on which thread starts first.
        for (Step* step : stage.steps) {
            step->context.ticks.now = ++core().clock;
        }
        ++core().clock;
        if (stage.exclusive()) {
            workers_ = workers;
            stage.steps.front()->run(timed);
            return;
        }
        const detail::Freeze freeze{core()};
        if (workers == nullptr) {
            for (Step* step : stage.steps) {
                step->run(timed);
            }
            return;
        }
        for (const std::vector<Step*>& wave : stage.waves) {
            workers->run(wave.size(), [&](std::size_t n) { wave[n]->run(timed); });
        }
    }

    void apply_commands(const Stage& stage) {
        core().ids.settle(stage.lanes);
        for (Step* step : stage.steps) {
            step->context.commands.apply(*world_);
        }
    }

    /// Ids that were promised may have been stored, so they are born and die rather than go to another.
    void abandon(const Stage& stage) {
        std::vector<Entity> promised;
        for (const detail::Lane* lane : stage.lanes) {
            for (detail::Lane again{lane->number, lane->count}; again.taken < lane->taken;) {
                promised.push_back(core().ids.promise(again));
            }
        }
        core().ids.settle(stage.lanes);
        world_->destroy_many(promised);
        for (Step* step : stage.steps) {
            step->context.commands.clear();
            step->outcome.reset();
        }
    }

    static Outcome first_failure(const Stage& stage) {
        Outcome first;
        for (Step* step : stage.steps) {
            if (Outcome outcome = std::exchange(step->outcome, {}); outcome && !first) {
                outcome->system = outcome->system.empty() ? step->name : outcome->system;
                first = std::move(outcome);
            }
        }
        return first;
    }

    World* world_ = nullptr;
    Workers* workers_ = nullptr;
    std::size_t bound_ = 0;
    std::vector<Stage> stages_;
};

Dispatcher::Dispatcher() : plan_{std::make_unique<Plan>()} {}
Dispatcher::Dispatcher(Dispatcher&& other) noexcept = default;
Dispatcher& Dispatcher::operator=(Dispatcher&& other) noexcept = default;
Dispatcher::~Dispatcher() = default;

Dispatcher&& Dispatcher::add(std::string_view name, Dispatcher inner) {
    auto owned = std::make_unique<Dispatcher>(std::move(inner));
    Dispatcher* nested = owned.get();
    add(name, [outer = plan_.get(), inner = std::move(owned)](World& world) {
        return inner->plan_->run_within(world, *outer);
    });
    plan_->steps.back().inner = nested;
    return std::move(*this);
}

Dispatcher&& Dispatcher::add_fixed(std::string_view name, double seconds, Dispatcher inner, int most) {
    if (!(seconds > 0)) {
        detail::refuse({"the fixed step of ", name, " must be longer than zero"});
    }
    auto owned = std::make_unique<Dispatcher>(std::move(inner));
    Dispatcher* nested = owned.get();
    add(name, [=, outer = plan_.get(), inner = std::move(owned)](World& world, Time& time, Local<double> owed) {
        const Time frame = std::exchange(time, {seconds});
        Outcome outcome;
        *owed += frame.delta;
        for (int step = 0; step < most && *owed >= seconds && !outcome; ++step) {
            *owed -= seconds;
            outcome = inner->plan_->run_within(world, *outer);
        }
        *owed = std::fmod(*owed, seconds);
        time = frame;
        return outcome;
    });
    plan_->steps.back().inner = nested;
    return std::move(*this);
}

Dispatcher&& Dispatcher::flush() {
    plan_->flush_next = true;
    return std::move(*this);
}

Outcome Dispatcher::run(World& world) {
    return plan_->run(world, nullptr);
}

Outcome Dispatcher::run(World& world, Workers& workers) {
    return plan_->run(world, &workers);
}

void Dispatcher::pause() {
    for (Step& step : plan_->steps) {
        for (auto& [queue, cursor] : step.context.cursors) {
            cursor->asleep = true;
        }
        if (step.inner != nullptr) {
            step.inner->pause();
        }
    }
}

void Dispatcher::resume(World& world) {
    plan_->bind(world);
    for (Step& step : plan_->steps) {
        for (auto& [queue, cursor] : step.context.cursors) {
            *cursor = {.next = queue->sent(), .asleep = false};
        }
        if (step.inner != nullptr) {
            step.inner->resume(world);
        }
    }
}

void Dispatcher::measure(bool on) {
    plan_->timed = on;
    for (const Step& step : plan_->steps) {
        if (step.inner != nullptr) {
            step.inner->measure(on);
        }
    }
}

std::vector<Dispatcher::Timing> Dispatcher::timings() const {
    std::vector<Timing> timings;
    for (const Step& step : plan_->steps) {
        if (step.inner == nullptr) {
            timings.push_back({step.name, step.seconds});
        } else {
            std::ranges::copy(step.inner->timings(), std::back_inserter(timings));
        }
    }
    return timings;
}

void Dispatcher::enlist(std::string_view name, detail::Access access, std::unique_ptr<detail::Task<Outcome>> task) {
    Step& step = plan_->steps.emplace_back();
    step.name = name;
    step.access = std::move(access);
    step.task = std::move(task);
    step.after_flush = std::exchange(plan_->flush_next, false);
}

void Dispatcher::guard(std::size_t system, const detail::Access& access,
                       std::unique_ptr<detail::Task<bool>> condition) {
    Step& step = plan_->steps[system];
    if (plan_->is_bound(system) || access.defers() || access.exclusive()) {
        detail::refuse({"the condition of ", step.name,
                        " must be set before it runs, and take neither Commands nor the World"});
    }
    step.access.merge(access);
    step.conditions.push_back(std::move(condition));
}

void Dispatcher::begin_batch() {
    plan_->batch_begin = size();
}

std::size_t Dispatcher::batch_begin() const {
    return plan_->batch_begin;
}

std::size_t Dispatcher::size() const {
    return plan_->steps.size();
}

} // namespace ecs
