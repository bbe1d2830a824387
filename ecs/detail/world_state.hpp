#pragma once

#include "ecs/detail/sparse_set.hpp"

namespace ecs::detail {

/// A logical timestamp for change detection. The world's tick advances each time a dispatcher runs a system.
using Tick = std::uint64_t;

/// True if tick `a` is later than tick `b`. Compares by difference, so it still works when the counter wraps
/// around.
constexpr bool is_newer(Tick a, Tick b) {
    return static_cast<std::int64_t>(a - b) > 0;
}

/// The ticks that a query uses for change detection. `last_run` is when its system last ran, and `now` is the tick
/// to record for new changes.
struct SystemTicks {
    Tick last_run = 0;
    Tick now = 0;
    /// If true, changes to components are stamped with the world's current tick (logical time) instead of the fixed
    /// tick `now`. Set for queries that are made outside a dispatcher, because the caller may keep such a query
    /// while the world's tick advances.
    bool use_world_tick = false;
};

class QueryLoop;

/// The state that all pools and queries of one world share.
struct SharedWorldState {
    EntityTable entity_table;
    Tick first_tick = 0;
    Tick current_tick = 1;
    const SparseSet* disabled = nullptr;
    /// True while systems that do not take `World&` are running, or a parallel `each` loop is. They may use several
    /// threads, so structural changes (such as creating entities or adding components) are forbidden.
    bool structure_locked = false;
    /// A linked list of the running query loops that read entities directly from a pool's array. Each of them must
    /// be given a copy of its entities before any pool changes.
    QueryLoop* active_loops = nullptr;

    [[nodiscard]] SystemTicks standalone_ticks() const { return {first_tick, current_tick, true}; }

    /// Must be called before anything adds to, removes from or reorders a pool. Throws `Error` if the structure is
    /// locked. Otherwise gives each running query loop a copy of its entity ids, so that it can continue safely.
    void before_structural_change() {
        if (structure_locked || active_loops != nullptr) [[unlikely]] {
            check_lock_and_copy_loops();
        }
    }

    /// Returns an empty vector for temporary use. If possible, it reuses a vector that was given back with
    /// `return_list`, so that a typical frame does not allocate.
    std::vector<Entity> borrow_list();
    void return_list(std::vector<Entity> list);

private:
    void check_lock_and_copy_loops();

    std::vector<std::vector<Entity>> spare_lists_;
};

/// One running loop over the first `size` entries of a sparse set. The loop reads the dense array directly. Just
/// before the first structural change, it gets a copy of the entity ids and continues on that copy. So the loop
/// body may change the world freely, and only loops that do so pay for the copy.
class QueryLoop {
public:
    QueryLoop(SharedWorldState& state, const SparseSet& set, std::size_t size);
    QueryLoop(const QueryLoop&) = delete;
    QueryLoop& operator=(const QueryLoop&) = delete;
    ~QueryLoop();

    [[nodiscard]] const SparseSet& set() const { return *set_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// True if entities or components were added, removed or reordered during this loop. The loop must then read
    /// its entities from its own copy, with `copied_entity`, and no longer from the pool.
    [[nodiscard]] bool uses_copy() const { return uses_copy_; }
    /// Returns the entity that was at position `at` when the loop started. Requires `uses_copy()`.
    [[nodiscard]] Entity copied_entity(std::size_t at) const { return copy_[at]; }

private:
    friend SharedWorldState;

    SharedWorldState* state_;
    const SparseSet* set_;
    std::size_t size_;
    QueryLoop* outer_ = nullptr;
    bool registered_ = false;
    bool uses_copy_ = false;
    std::vector<Entity> copy_;
};

/// A scope guard that forbids structural changes to a world while it exists. Guards can be nested.
class StructuralChangeLock {
public:
    explicit StructuralChangeLock(SharedWorldState& state) : state_{&state}, outermost_{!state.structure_locked} {
        if (outermost_) {
            state.structure_locked = true;
        }
    }
    StructuralChangeLock(const StructuralChangeLock&) = delete;
    StructuralChangeLock& operator=(const StructuralChangeLock&) = delete;
    ~StructuralChangeLock() {
        if (outermost_) {
            state_->structure_locked = false;
        }
    }

private:
    SharedWorldState* state_;
    bool outermost_;
};

} // namespace ecs::detail
