#pragma once

#include "ecs/detail/event_queue.hpp"
#include "ecs/detail/type_info.hpp"
#include "ecs/error.hpp"

#include <algorithm>
#include <utility>

namespace ecs {

/// A system parameter that sends events of type `E`. Any movable type can be an event.
///
///     void attack(ecs::Writer<Damage> damage) { damage.send({.amount = 3}); }
template <class E>
class Writer {
public:
    explicit Writer(detail::EventQueue<E>& queue) : queue_{&queue} {}
    /// Appends the event to its queue. Readers can see it immediately; unlike `Commands`, it is not deferred.
    /// Invalidates references to earlier events of this type.
    void send(E event) const { queue_->send(std::move(event)); }

private:
    detail::EventQueue<E>* queue_;
};

/// A system parameter that iterates over the events of type `E` that it has not read yet, oldest first.
///
///     void apply_damage(ecs::Reader<Damage> events, Score& score) {
///         for (const Damage& damage : events) {
///             score.total += damage.amount;
///         }
///     }
///
/// Each reader sees each event once. An event counts as read when the loop reaches it, so after a `break` the
/// remaining events stay unread. A reference to an event is valid until the next `send` of that type, or the next
/// `World::end_frame`.
///
/// Events are kept for a reader whose system skips frames. If more than 65,536 old events are waiting, the oldest
/// are dropped, and the reader's next loop throws `Error` unless `take_missed` or `skip` is called first.
/// Later loops continue with the events that remain. `Removed` events are never dropped.
template <class E>
class Reader {
public:
    class EventIterator {
    public:
        explicit EventIterator(const Reader& reader) : reader_{&reader}, number_{reader.cursor_->next} {}
        const E& operator*() const {
            reader_->cursor_->next = number_ + 1;
            return reader_->queue_->at(number_);
        }
        void operator++() { ++number_; }
        bool operator==(std::default_sentinel_t /*end*/) const { return number_ >= reader_->queue_->sent_count(); }

    private:
        const Reader* reader_;
        std::uint64_t number_;
    };

    Reader(const detail::EventQueue<E>& queue, detail::EventCursor& cursor) : queue_{&queue}, cursor_{&cursor} {}

    /// Returns an iterator to the oldest unread event. Throws `Error` if unread events were dropped; call
    /// `take_missed` first to accept that loss.
    [[nodiscard]] EventIterator begin() const {
        if (skip_dropped()) {
            detail::throw_error({"a reader of ", detail::type_of<E>.name,
                                 " fell too far behind and missed events: call take_missed() first"});
        }
        return EventIterator{*this};
    }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    /// True if there are no unread events. Does not mark any event as read.
    [[nodiscard]] bool empty() const { return cursor_->next == queue_->sent_count(); }

    /// Marks all events as read, and returns true if any were unread.
    bool skip() const {
        const bool any = !empty();
        cursor_->next = queue_->sent_count();
        return any;
    }

    /// Returns the number of events that were dropped before this reader could read them, and resets that number to
    /// zero. The next loop then starts at the oldest event that is still stored.
    [[nodiscard]] std::uint64_t take_missed() const {
        static_cast<void>(skip_dropped());
        return std::exchange(cursor_->missed, 0);
    }

private:
    /// Moves the cursor past the events that were dropped, and returns true if there were any.
    [[nodiscard]] bool skip_dropped() const {
        const std::uint64_t dropped = queue_->oldest_stored() - std::min(cursor_->next, queue_->oldest_stored());
        cursor_->next += dropped;
        cursor_->missed += dropped;
        return dropped > 0;
    }

    const detail::EventQueue<E>* queue_;
    detail::EventCursor* cursor_;
};

} // namespace ecs
