#pragma once

// The search behind every loop over a view or a group. It walks the dense array of one set, the "lead", and looks
// up each entity in the query's other pools. It does not depend on the component types.
//
// It finds rows (matching entities) in batches. A batch is one of two kinds:
//
//     a run    Entities that are next to each other in every pool. Only the first is looked up, and the loop then
//              steps through the values as it would through plain arrays.
//     a list   Any other entities. They are looked up together, one pool at a time, with no branch on the result.
//              So the CPU mispredicts nothing, and waits for several cache misses at once.
//
// Just before the loop's body first makes a structural change, the loop is interrupted: it copies the lead's ids,
// and pins the storage of the components that it hands out. From then on it looks up one entity at a time. So the
// body may change the world freely, and only loops that do so pay for it.

#include "ecs/detail/component_storage.hpp"
#include "ecs/detail/world_state.hpp"

namespace ecs::detail {

/// Whether a query term requires its component, excludes it, or accepts entities with and without it.
enum class ComponentRequirement { required, excluded, optional };

/// One term of a query, without its type.
struct LoopTerm {
    const SparseSet* set;
    ComponentRequirement presence;
    /// True if a group guarantees the term: the group owns the pool, or none of its members has the component.
    bool is_guaranteed = false;
    /// The storage of the values that the loop hands out, or null if the term only filters.
    RawStorage* values = nullptr;
    /// For `Added` and `Changed`: the pool's ticks, and which of a component's two ticks to test.
    const ChangeTicks* ticks = nullptr;
    Tick ComponentTicks::*tested_tick = nullptr;
    /// True if the query can write the component.
    bool is_written = false;
};

/// One running loop. The world keeps finished loops for reuse, so starting one does not allocate.
class QueryLoop {
public:
    /// Finishes a loop when it is destroyed. With `std::unique_ptr`, GCC often keeps a whole iterator in memory.
    class Handle {
    public:
        explicit Handle(QueryLoop* loop) : loop_{loop} {}
        [[gnu::always_inline]] Handle(Handle&& other) noexcept : loop_{other.loop_} { other.loop_ = nullptr; }
        Handle& operator=(Handle&& other) noexcept {
            std::swap(loop_, other.loop_);
            return *this;
        }
        [[gnu::always_inline]] ~Handle() { finish(loop_); }
        [[gnu::always_inline]] QueryLoop* operator->() const { return loop_; }
        [[gnu::always_inline]] QueryLoop& operator*() const { return *loop_; }

    private:
        QueryLoop* loop_;
    };

    /// Starts a loop over the first `lead_size` entities of `lead`. `since` is the tick that `Added` and `Changed`
    /// compare with.
    static Handle start(SharedWorldState& state, std::span<const LoopTerm> terms, const SparseSet& lead,
                        std::size_t lead_size, Tick since);
    /// Returns the set that a view should walk: that of its smallest required pool. A pool with an `Added` or
    /// `Changed` filter counts as smaller than it is, because its unchanged components are skipped in chunks.
    static const SparseSet& choose_lead(std::span<const LoopTerm> terms);

    /// Returns the number of positions in the lead that the loop searches.
    [[nodiscard]] std::size_t size() const { return end_; }
    /// Limits the loop to positions [first, last) of the lead. Call it before `next_batch`.
    void restrict_to(std::size_t first, std::size_t last);
    /// Finds the next batch, and returns false if there is none. `visited` is the number of rows of the previous
    /// batch that were visited, which is all of them unless the loop was interrupted.
    bool next_batch(std::size_t visited);
    void interrupt();

    /// The number of rows in the batch if it is a run, and otherwise 0. An interruption sets it to 0.
    [[nodiscard]] std::size_t run_size() const { return run_size_; }
    /// The number of rows in the batch if it is a list, and otherwise 0. An interruption sets it to 0.
    [[nodiscard]] std::size_t list_size() const { return list_size_; }
    [[nodiscard]] bool is_interrupted() const { return is_interrupted_; }

    /// Returns the position of each row's component in the pool of one term, or `absent`. A run has it only for row
    /// 0.
    [[nodiscard]] const std::uint32_t* positions(std::size_t term) const {
        return (terms_[term].is_in_lead_order ? lead_positions_ : terms_[term].positions).data();
    }
    /// Returns the entity index of each row.
    [[nodiscard]] const std::uint32_t* indices() const { return indices_; }

private:
    static constexpr std::size_t max_list_size = 128;
    using Column = std::array<std::uint32_t, max_list_size>;

    struct ActiveTerm : LoopTerm {
        /// True if the pool has the entities at the same positions as the lead, so that it needs no lookups.
        bool is_in_lead_order;
        Column positions;
    };

    /// Does nothing if `loop` is null.
    static void finish(QueryLoop* loop) noexcept;
    [[nodiscard]] std::span<ActiveTerm> terms() { return std::span{terms_}.first(term_count_); }
    /// Takes up to `limit` candidates from the lead, tests them, and returns the number of rows that match.
    std::size_t find_rows(std::size_t limit);
    std::size_t take_candidates(std::size_t limit);
    std::size_t take_changed_candidates(std::size_t limit);
    /// Keeps those of the first `count` rows for which `passes(row)` is true, and returns their number. Only the
    /// terms up to `last_term` have positions so far.
    template <class Passes>
    std::size_t keep_rows_if(std::size_t count, const ActiveTerm& last_term, Passes passes);
    /// Returns the length of the run that begins with row 0.
    [[nodiscard]] std::size_t measure_run();

    SharedWorldState* state_ = nullptr;
    /// Only the first `term_count_` are in use.
    std::vector<ActiveTerm> terms_;
    std::size_t term_count_ = 0;
    const SparseSet* lead_ = nullptr;
    /// An `Added` or `Changed` term on the lead, if there is one.
    const LoopTerm* lead_filter_ = nullptr;
    Tick since_ = 0;
    /// The positions in the lead that are still to be searched.
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    bool may_run_ = false;
    bool may_look_ahead_ = false;
    bool is_interrupted_ = false;
    /// The lead's entities at the time of the interruption.
    std::vector<Entity> copied_entities_;

    // The current batch. Each column has one entry for each row.
    std::size_t run_size_ = 0;
    std::size_t list_size_ = 0;
    bool is_run_ = false;
    Column lead_positions_{};
    Column copied_indices_{};
    const std::uint32_t* indices_ = nullptr;
};

} // namespace ecs::detail
