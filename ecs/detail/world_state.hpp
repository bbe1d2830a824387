#pragma once

#include "ecs/detail/change_ticks.hpp"
#include "ecs/detail/sparse_set.hpp"

#include <optional>

namespace ecs::detail {

/// The ticks that a query uses for change detection. `last_run` is when its system last ran, and `now` is the tick
/// to record for new changes.
struct SystemTicks {
    Tick last_run = 0;
    Tick now = 0;
};

class QueryLoop;

/// The state that all pools and queries of one world share.
struct SharedWorldState {
    SharedWorldState();
    ~SharedWorldState();

    EntityTable entity_table;
    Tick first_tick = 0;
    Tick current_tick = 1;
    /// While a dispatcher runs a system that takes `World&`: when that system last ran.
    std::optional<Tick> exclusive_last_run;
    const SparseSet* disabled = nullptr;
    /// Counts the changes to the hierarchy, and records the count at the last one that reordered siblings.
    std::uint64_t hierarchy_version = 0;
    std::uint64_t last_sibling_reorder = 0;
    /// True while systems that do not take `World&` are running, or a parallel `each` loop is. They may use several
    /// threads, so structural changes (such as creating entities or adding components) are forbidden.
    bool structure_locked = false;
    /// The running query loops that must be interrupted before any pool changes.
    std::vector<QueryLoop*> active_loops;

    /// Returns the ticks for a query that is not a system's parameter.
    [[nodiscard]] SystemTicks world_ticks() const {
        return {exclusive_last_run.value_or(first_tick), current_tick};
    }

    /// Must be called before anything adds to, removes from or reorders a pool. Throws `Error` if the structure is
    /// locked. Otherwise interrupts each running query loop, so that it can continue safely.
    void before_structural_change() {
        if (structure_locked || !active_loops.empty()) [[unlikely]] {
            check_lock_and_interrupt_loops();
        }
    }

    /// Returns an unused loop object, which must be given back with `return_loop`. Both calls are thread-safe.
    QueryLoop* take_loop();
    void return_loop(QueryLoop* loop) noexcept;

private:
    void check_lock_and_interrupt_loops();

    std::vector<std::unique_ptr<QueryLoop>> all_loops_;
    std::vector<QueryLoop*> spare_loops_;
    std::atomic_flag is_using_loops_;
};

/// Sets a variable until the end of the scope. It does not write a variable that already has the value, so threads
/// may share one that was set before they started.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& variable, T value) : variable_{variable == value ? nullptr : &variable}, original_{variable} {
        if (variable_ != nullptr) {
            variable = value;
        }
    }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() {
        if (variable_ != nullptr) {
            *variable_ = original_;
        }
    }

private:
    T* variable_;
    T original_;
};

} // namespace ecs::detail
