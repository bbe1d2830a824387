#pragma once

#include "ecs/detail/queue.hpp"
#include "ecs/detail/type.hpp"
#include "ecs/error.hpp"

namespace ecs {

/// A system parameter that sends events of type `E`.
template <class E>
class Writer {
public:
    explicit Writer(detail::Queue<E>& queue) : queue_{&queue} {}
    void send(E event) const { queue_->send(std::move(event)); }

private:
    detail::Queue<E>* queue_;
};

/// A system parameter that ranges over the events which this system has not seen yet, oldest
/// first. An event counts as seen once the loop has reached it.
///
/// Events wait for a reader that skips frames. If more than 65,536 wait, the oldest are dropped,
/// and the next loop throws unless `take_missed` has been asked first.
template <class E>
class Reader {
public:
    class Iterator {
    public:
        explicit Iterator(const Reader& reader) : reader_{&reader}, number_{reader.cursor_->next} {}
        const E& operator*() const {
            reader_->cursor_->next = number_ + 1;
            return reader_->queue_->at(number_);
        }
        void operator++() { ++number_; }
        bool operator==(std::default_sentinel_t /*end*/) const { return number_ >= reader_->queue_->sent(); }

    private:
        const Reader* reader_;
        std::uint64_t number_;
    };

    Reader(const detail::Queue<E>& queue, detail::Cursor& cursor) : queue_{&queue}, cursor_{&cursor} {}

    [[nodiscard]] Iterator begin() const {
        if (cursor_->next < queue_->first_kept()) {
            detail::refuse({"a reader of ", detail::type_of<E>.name,
                            " fell too far behind and missed events: call take_missed() first"});
        }
        return Iterator{*this};
    }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    [[nodiscard]] bool empty() const { return cursor_->next == queue_->sent(); }

    /// Passes over all waiting events, and says whether there were any.
    bool skip() const {
        const bool any = !empty();
        cursor_->next = queue_->sent();
        return any;
    }

    /// How many events were dropped unread since this was last asked.
    [[nodiscard]] std::uint64_t take_missed() const {
        const std::uint64_t missed =
            cursor_->next < queue_->first_kept() ? queue_->first_kept() - cursor_->next : 0;
        cursor_->next += missed;
        return missed;
    }

private:
    const detail::Queue<E>* queue_;
    detail::Cursor* cursor_;
};

} // namespace ecs
