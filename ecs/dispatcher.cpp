#include "ecs/dispatcher.hpp"

#include <chrono>
#include <cmath>
#include <deque>

namespace ecs {
namespace detail {

/// One system in a dispatcher, with its run conditions and the state that it keeps between runs.
struct SystemEntry {
    std::string name;
    detail::SystemAccess access;
    SystemContext context;
    std::unique_ptr<detail::TypeErasedSystem<Outcome>> callable;
    std::vector<std::unique_ptr<detail::TypeErasedSystem<bool>>> conditions;
    Dispatcher* inner = nullptr;
    bool after_flush = false;
    Outcome outcome;
    double seconds = 0;

    void run(bool timed) {
        using Clock = std::chrono::steady_clock;
        const auto start = timed ? Clock::now() : Clock::time_point{};
        if (std::ranges::all_of(conditions, [&](const auto& condition) { return condition->run(context); })) {
            outcome = callable->run(context);
            // A system does not see its own changes. Those of an exclusive system have the world's tick.
            context.ticks->last_run =
                access.exclusive() ? context.registry().state.current_tick++ : context.ticks->now;
        }
        if (timed) {
            seconds = std::chrono::duration<double>(Clock::now() - start).count();
        }
    }
};

/// The systems that run between two flushes (the points at which recorded commands are applied). They are divided
/// into "waves" that run one after another. No system of a wave writes data that another one in that wave uses, so
/// they can run in parallel. Each system goes in the first wave after all earlier systems that it conflicts with.
struct SystemStage {
    std::vector<SystemEntry*> entries;
    std::vector<std::vector<SystemEntry*>> waves;
    std::vector<detail::IdReservation*> reservations;

    [[nodiscard]] bool exclusive() const { return entries.front()->access.exclusive(); }

    void add(SystemEntry& entry) {
        const auto conflicts = [&](const SystemEntry* other) { return entry.access.conflicts_with(other->access); };
        std::size_t wave = waves.size();
        while (wave > 0 && std::ranges::none_of(waves[wave - 1], conflicts)) {
            --wave;
        }
        waves.resize(std::max(waves.size(), wave + 1));
        waves[wave].push_back(&entry);
        entries.push_back(&entry);
        if (entry.access.uses_commands()) {
            entry.context.reservation.offset = static_cast<std::uint32_t>(reservations.size());
            reservations.push_back(&entry.context.reservation);
            for (detail::IdReservation* reservation : reservations) {
                reservation->stride = static_cast<std::uint32_t>(reservations.size());
            }
        }
    }
};

} // namespace detail

using detail::SystemEntry;
using detail::SystemStage;

/// The implementation of `Dispatcher`: its systems, divided into stages. Recorded commands are applied after each
/// stage.
class Dispatcher::SystemSchedule {
public:
    std::deque<SystemEntry> entries;
    std::size_t batch_begin = 0;
    bool flush_next = false;
    bool timed = false;

    /// Connects newly added systems to the world, and assigns each of them to a stage (a set of systems whose
    /// recorded commands are applied together).
    void bind(World& world) {
        if (world_ != nullptr && world_ != &world) {
            detail::throw_error({"a dispatcher runs on one world: make another for the other"});
        }
        world_ = &world;
        for (; bound_ < entries.size(); ++bound_) {
            SystemEntry& entry = entries[bound_];
            entry.context.world = &world;
            entry.context.name = entry.name;
            entry.context.ticks = {.last_run = state().first_tick};
            entry.callable->bind(entry.context);
            for (const auto& condition : entry.conditions) {
                condition->bind(entry.context);
            }
            if (entry.inner != nullptr) {
                entry.inner->schedule_->bind(world);
            }
            if (stages_.empty() || entry.after_flush || entry.access.exclusive() || stages_.back().exclusive()) {
                stages_.emplace_back();
            }
            stages_.back().add(entry);
        }
    }
    [[nodiscard]] bool is_bound(std::size_t system) const { return system < bound_; }

    Outcome run(World& world, Workers* workers) {
        if (detail::registry_of(world).state.structure_locked) {
            detail::throw_error({"only a system that takes the World can run a dispatcher"});
        }
        bind(world);
        const detail::ScopedValue no_exclusive_system{state().exclusive_last_run, {}};
        for (const SystemStage& stage : stages_) {
            try {
                run_systems(stage, workers);
                apply_commands(stage);
            } catch (...) {
                discard_commands(stage);
                throw;
            }
            if (Outcome outcome = first_failure(stage)) {
                return outcome;
            }
        }
        return {};
    }

    Outcome run_nested(World& world, const SystemSchedule& outer) { return run(world, outer.workers_); }

private:
    [[nodiscard]] detail::SharedWorldState& state() const { return detail::registry_of(*world_).state; }

    void run_systems(const SystemStage& stage, Workers* workers) {
        // Give each system its tick (the timestamp for change detection) before any system runs, so that the ticks
        // do not depend on which thread starts first.
        for (SystemEntry* entry : stage.entries) {
            entry->context.ticks->now = ++state().current_tick;
        }
        ++state().current_tick;
        if (stage.exclusive()) {
            const detail::ScopedValue last_run{state().exclusive_last_run,
                                               {stage.entries.front()->context.ticks->last_run}};
            workers_ = workers;
            stage.entries.front()->run(timed);
            return;
        }
        const detail::ScopedValue lock{state().structure_locked, true};
        if (workers == nullptr) {
            for (SystemEntry* entry : stage.entries) {
                entry->run(timed);
            }
            return;
        }
        for (const std::vector<SystemEntry*>& wave : stage.waves) {
            workers->run(wave.size(), [&](std::size_t n) { wave[n]->run(timed); });
        }
    }

    void apply_commands(const SystemStage& stage) {
        state().entity_table.commit_reservations(stage.reservations);
        for (SystemEntry* entry : stage.entries) {
            entry->context.commands.apply(*world_);
        }
    }

    /// Discards a stage's commands after an exception. A system may have stored an id from `Commands::create`, so
    /// those entities are created and then destroyed. That way, no other entity gets the same id later.
    void discard_commands(const SystemStage& stage) {
        std::vector<Entity> reserved_ids;
        for (const detail::IdReservation* reservation : stage.reservations) {
            for (detail::IdReservation replay{reservation->offset, reservation->stride};
                 replay.reserved < reservation->reserved;) {
                reserved_ids.push_back(state().entity_table.reserve_id(replay));
            }
        }
        state().entity_table.commit_reservations(stage.reservations);
        world_->destroy_many(reserved_ids);
        for (SystemEntry* entry : stage.entries) {
            entry->context.commands.clear();
            entry->outcome.reset();
        }
    }

    static Outcome first_failure(const SystemStage& stage) {
        Outcome first;
        for (SystemEntry* entry : stage.entries) {
            if (Outcome outcome = std::exchange(entry->outcome, {}); outcome && !first) {
                outcome->system = outcome->system.empty() ? entry->name : outcome->system;
                first = std::move(outcome);
            }
        }
        return first;
    }

    World* world_ = nullptr;
    Workers* workers_ = nullptr;
    std::size_t bound_ = 0;
    std::vector<SystemStage> stages_;
};

Dispatcher::Dispatcher() : schedule_{std::make_unique<SystemSchedule>()} {}
Dispatcher::Dispatcher(Dispatcher&& other) noexcept = default;
Dispatcher& Dispatcher::operator=(Dispatcher&& other) noexcept = default;
Dispatcher::~Dispatcher() = default;

Dispatcher&& Dispatcher::add(std::string_view name, Dispatcher inner) {
    auto owned = std::make_unique<Dispatcher>(std::move(inner));
    Dispatcher* nested = owned.get();
    add(name, [outer = schedule_.get(), inner = std::move(owned)](World& world) {
        return inner->schedule_->run_nested(world, *outer);
    });
    schedule_->entries.back().inner = nested;
    return std::move(*this);
}

Dispatcher&& Dispatcher::add_fixed(std::string_view name, double seconds, Dispatcher inner, int max_steps) {
    if (!(seconds > 0)) {
        detail::throw_error({"the fixed step of ", name, " must be longer than zero"});
    }
    auto owned = std::make_unique<Dispatcher>(std::move(inner));
    Dispatcher* nested = owned.get();
    add(name, [=, outer = schedule_.get(), inner = std::move(owned)](World& world, Time& time,
                                                                     Local<double> accumulator) {
        *accumulator += time.delta;
        const detail::ScopedValue fixed_step{time.delta, seconds};
        Outcome outcome;
        for (int step = 0; step < max_steps && *accumulator >= seconds && !outcome; ++step) {
            *accumulator -= seconds;
            outcome = inner->schedule_->run_nested(world, *outer);
        }
        *accumulator = std::fmod(*accumulator, seconds);
        return outcome;
    });
    schedule_->entries.back().inner = nested;
    return std::move(*this);
}

Dispatcher&& Dispatcher::flush() {
    schedule_->flush_next = true;
    return std::move(*this);
}

Outcome Dispatcher::run(World& world) {
    return schedule_->run(world, nullptr);
}

Outcome Dispatcher::run(World& world, Workers& workers) {
    return schedule_->run(world, &workers);
}

void Dispatcher::pause() {
    for (SystemEntry& entry : schedule_->entries) {
        for (auto& [queue, cursor] : entry.context.cursors) {
            queue->pause(*cursor);
        }
        if (entry.inner != nullptr) {
            entry.inner->pause();
        }
    }
}

void Dispatcher::resume(World& world) {
    schedule_->bind(world);
    for (SystemEntry& entry : schedule_->entries) {
        for (auto& [queue, cursor] : entry.context.cursors) {
            queue->resume(*cursor);
        }
        if (entry.inner != nullptr) {
            entry.inner->resume(world);
        }
    }
}

void Dispatcher::measure(bool on) {
    schedule_->timed = on;
    for (const SystemEntry& entry : schedule_->entries) {
        if (entry.inner != nullptr) {
            entry.inner->measure(on);
        }
    }
}

std::vector<Dispatcher::Timing> Dispatcher::timings() const {
    std::vector<Timing> timings;
    for (const SystemEntry& entry : schedule_->entries) {
        if (entry.inner == nullptr) {
            timings.push_back({entry.name, entry.seconds});
        } else {
            std::ranges::copy(entry.inner->timings(), std::back_inserter(timings));
        }
    }
    return timings;
}

void Dispatcher::add_entry(std::string_view name, detail::SystemAccess access,
                           std::unique_ptr<detail::TypeErasedSystem<Outcome>> callable) {
    SystemEntry& entry = schedule_->entries.emplace_back();
    entry.name = name;
    entry.access = std::move(access);
    entry.callable = std::move(callable);
    entry.after_flush = std::exchange(schedule_->flush_next, false);
}

void Dispatcher::add_condition(std::size_t system, const detail::SystemAccess& access,
                               std::unique_ptr<detail::TypeErasedSystem<bool>> condition) {
    SystemEntry& entry = schedule_->entries[system];
    if (schedule_->is_bound(system) || access.uses_commands() || access.exclusive()) {
        detail::throw_error({"the condition of ", entry.name,
                             " must be set before it runs, and take neither Commands nor the World"});
    }
    entry.access.merge(access);
    entry.conditions.push_back(std::move(condition));
}

void Dispatcher::begin_batch() {
    schedule_->batch_begin = size();
}

std::size_t Dispatcher::batch_begin() const {
    return schedule_->batch_begin;
}

std::size_t Dispatcher::size() const {
    return schedule_->entries.size();
}

} // namespace ecs
