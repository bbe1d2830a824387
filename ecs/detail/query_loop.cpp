#include "ecs/detail/query_loop.hpp"

#include <cstring>
#include <numeric>

namespace ecs::detail {
namespace {

/// A shorter run is slower than a list. A longer one would push its own indices out of the CPU cache.
constexpr std::size_t min_run_size = 16;
constexpr std::size_t max_run_size = 2048;

/// Returns how many of the lead's entities, starting at position `first` and at most `limit`, are not in `set`.
std::size_t count_absent(const SparseSet& set, const SparseSet& lead, std::size_t first, std::size_t limit) {
    if (set.size() <= min_run_size) {
        for (const std::uint32_t index : set.indices()) {
            const std::size_t at = lead.find(index);
            limit = at != absent && at >= first ? std::min(limit, at - first) : limit;
        }
        return limit;
    }
    const std::span indices = lead.indices().subspan(first, limit);
    return static_cast<std::size_t>(
        std::ranges::find_if(indices, [&](std::uint32_t index) { return set.contains(index); }) - indices.begin());
}

/// Returns the length of the longest prefix that two lists share.
std::size_t count_equal(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
    // `memcmp` is many times faster than `mismatch`, but does not say where the difference is.
    const std::size_t size = std::min(a.size(), b.size());
    std::size_t equal = 0;
    for (const std::size_t step : {size, std::size_t{128}}) {
        while (equal + step <= size && std::memcmp(&a[equal], &b[equal], step * sizeof(std::uint32_t)) == 0) {
            equal += step;
        }
    }
    return static_cast<std::size_t>(std::ranges::mismatch(a.subspan(equal), b.subspan(equal)).in1 - a.begin());
}

} // namespace

const SparseSet& QueryLoop::choose_lead(std::span<const LoopTerm> terms) {
    return *std::ranges::min_element(terms, {}, [](const LoopTerm& term) {
                return term.presence != ComponentRequirement::required
                           ? SIZE_MAX
                           : term.set->size() / (term.ticks != nullptr ? ChangeTicks::chunk_size : 1);
            })->set;
}

QueryLoop::Handle QueryLoop::start(SharedWorldState& state, std::span<const LoopTerm> terms, const SparseSet& lead,
                                   std::size_t lead_size, Tick since) {
    Handle loop{state.take_loop()};
    loop->state_ = &state;
    loop->lead_ = &lead;
    loop->lead_filter_ = nullptr;
    loop->since_ = since;
    loop->next_ = loop->run_size_ = loop->list_size_ = 0;
    loop->end_ = lead_size;
    loop->may_run_ = loop->may_look_ahead_ = true;
    loop->terms_.resize(std::max(loop->terms_.size(), terms.size()));
    loop->term_count_ = terms.size();
    for (std::size_t n = 0; const LoopTerm& term : terms) {
        ActiveTerm& active = loop->terms_[n++];
        static_cast<LoopTerm&>(active) = term;
        active.is_in_lead_order =
            term.presence == ComponentRequirement::required && (term.is_guaranteed || term.set == &lead);
        if (term.values != nullptr && !term.values->is_contiguous()) {
            loop->may_run_ = false;
            loop->may_look_ahead_ &= !term.values->has_array();
        }
        if (term.ticks != nullptr) {
            loop->may_run_ = false;
            loop->lead_filter_ = term.set == &lead ? &active : loop->lead_filter_;
            loop->end_ = term.ticks->any_changed_since(since) ? loop->end_ : 0;
            // If the body can change a later entity's component, that entity must not be tested too early.
            loop->may_look_ahead_ &=
                state.structure_locked && std::ranges::none_of(terms, [&](const LoopTerm& other) {
                    return other.set == term.set && other.is_written;
                });
        }
    }
    if (!state.structure_locked) {
        state.active_loops.push_back(&*loop);
    }
    return loop;
}

void QueryLoop::restrict_to(std::size_t first, std::size_t last) {
    next_ = first;
    end_ = std::min(end_, last);
}

void QueryLoop::interrupt() {
    copied_entities_.resize(end_);
    std::ranges::transform(lead_->indices().first(end_), copied_entities_.begin(),
                           [&](std::uint32_t index) { return state_->entity_table.at(index); });
    for (ActiveTerm& term : terms()) {
        term.is_in_lead_order = term.is_guaranteed = false;
        if (term.values != nullptr) {
            term.values->pin();
        }
    }
    is_interrupted_ = true;
    lead_filter_ = nullptr;
    may_run_ = may_look_ahead_ = false;
    run_size_ = list_size_ = 0;
}

void QueryLoop::finish(QueryLoop* loop) noexcept {
    if (loop == nullptr) {
        return;
    }
    for (const LoopTerm& term : loop->terms()) {
        if (loop->is_interrupted_ && term.values != nullptr) {
            term.values->unpin();
        }
    }
    loop->is_interrupted_ = false;
    loop->state_->return_loop(loop);
}

bool QueryLoop::next_batch(std::size_t visited) {
    if (is_interrupted_ && visited > 0) {
        next_ = is_run_ ? lead_positions_[0] + visited : lead_positions_[visited - 1] + std::size_t{1};
    }
    run_size_ = list_size_ = 0;
    is_run_ = false;
    while (next_ < end_ && list_size_ == 0) {
        if (const std::size_t first = next_; may_run_ && end_ - first >= min_run_size) {
            if (const std::size_t size = find_rows(1) == 0 ? 0 : measure_run(); size >= min_run_size) {
                is_run_ = true;
                run_size_ = size;
                next_ = first + size;
                return true;
            }
            next_ = first;
        }
        list_size_ = find_rows(may_look_ahead_ ? max_list_size : 1);
    }
    return list_size_ > 0;
}

template <class Passes>
std::size_t QueryLoop::keep_rows_if(std::size_t count, const ActiveTerm& last_term, Passes passes) {
    Column kept_rows; // not initialized: each entry is written before it is read
    std::size_t kept = 0;
    for (std::uint32_t row = 0; row < count; ++row) {
        kept_rows[kept] = row;
        kept += passes(row) ? 1 : 0;
    }
    if (kept < count) {
        const auto compact = [&](const std::uint32_t* from, Column& to) {
            std::transform(kept_rows.data(), kept_rows.data() + kept, to.data(),
                           [&](std::uint32_t row) { return from[row]; });
        };
        compact(std::exchange(indices_, copied_indices_.data()), copied_indices_);
        compact(lead_positions_.data(), lead_positions_);
        for (ActiveTerm* term = terms_.data(); term <= &last_term; ++term) {
            if (!term->is_in_lead_order && term->values != nullptr) {
                compact(term->positions.data(), term->positions);
            }
        }
    }
    return kept;
}

std::size_t QueryLoop::find_rows(std::size_t limit) {
    std::size_t count = lead_filter_ != nullptr ? take_changed_candidates(limit) : take_candidates(limit);
    for (ActiveTerm& term : terms()) {
        const SparseSet& set = *term.set;
        const auto look_up = [&, indices = indices_](std::uint32_t row) {
            return term.positions[row] = set.find(indices[row]);
        };
        if (term.ticks != nullptr && &term != lead_filter_) {
            count = keep_rows_if(count, term, [&](std::uint32_t row) {
                return look_up(row) != absent &&
                       is_newer((*term.ticks)[term.positions[row]].*term.tested_tick, since_);
            });
        } else if (term.presence == ComponentRequirement::optional) {
            for (std::uint32_t row = 0; row < count; ++row) {
                look_up(row);
            }
        } else if (term.presence == ComponentRequirement::required && !term.is_in_lead_order) {
            count = keep_rows_if(count, term, [&](std::uint32_t row) { return look_up(row) != absent; });
        } else if (term.presence == ComponentRequirement::excluded && !term.is_guaranteed && !set.empty()) {
            count = keep_rows_if(count, term, [&](std::uint32_t row) { return look_up(row) == absent; });
        }
    }
    return count;
}

std::size_t QueryLoop::take_candidates(std::size_t limit) {
    const std::size_t first = std::exchange(next_, std::min(end_, next_ + limit));
    std::iota(lead_positions_.begin(), lead_positions_.begin() + (next_ - first),
              static_cast<std::uint32_t>(first));
    if (is_interrupted_) {
        indices_ = &copied_entities_[first].index;
        return state_->entity_table.alive(copied_entities_[first]) ? 1 : 0;
    }
    indices_ = &lead_->indices()[first];
    return next_ - first;
}

std::size_t QueryLoop::take_changed_candidates(std::size_t limit) {
    const ChangeTicks& ticks = *lead_filter_->ticks;
    const Tick ComponentTicks::*tested_tick = lead_filter_->tested_tick;
    const Tick since = since_;
    const std::size_t end = end_;
    constexpr std::size_t chunk_size = ChangeTicks::chunk_size;
    // First find the chunks that have changes, and then the changes in them. Neither step branches on a tick.
    std::array<std::size_t, max_list_size / chunk_size> chunks{};
    std::size_t chunk_count = 0;
    std::size_t chunk = next_ / chunk_size;
    for (; chunk * chunk_size < end && chunk_count * chunk_size < limit; ++chunk) {
        chunks[chunk_count] = chunk;
        chunk_count += ticks.chunk_changed_since(chunk, since) ? 1 : 0;
    }
    std::size_t count = 0;
    for (const std::size_t changed : std::span{chunks}.first(chunk_count)) {
        for (std::size_t at = std::max(next_, changed * chunk_size); at < std::min(end, (changed + 1) * chunk_size);
             ++at) {
            lead_positions_[count] = static_cast<std::uint32_t>(at);
            count += is_newer(ticks[at].*tested_tick, since) ? 1 : 0;
        }
    }
    next_ = count >= limit ? lead_positions_[limit - 1] + std::size_t{1} : chunk * chunk_size;
    count = std::min(count, limit);
    std::transform(lead_positions_.data(), lead_positions_.data() + count, copied_indices_.data(),
                   [&](std::uint32_t position) { return lead_->indices()[position]; });
    indices_ = copied_indices_.data();
    return count;
}

std::size_t QueryLoop::measure_run() {
    const std::size_t first = lead_positions_[0];
    std::size_t size = std::min(end_ - first, max_run_size);
    const auto lacks_component = [](const ActiveTerm& term) {
        return term.presence == ComponentRequirement::excluded || term.positions[0] == absent;
    };
    // The terms that are present come first, because they are quicker to test.
    for (const ActiveTerm& term : terms()) {
        if (!lacks_component(term) && !term.is_in_lead_order) {
            size =
                count_equal(lead_->indices().subspan(first, size), term.set->indices().subspan(term.positions[0]));
        }
    }
    for (const ActiveTerm& term : terms()) {
        if (lacks_component(term) && !term.is_guaranteed) {
            size = count_absent(*term.set, *lead_, first, size);
        }
    }
    return size;
}

} // namespace ecs::detail
