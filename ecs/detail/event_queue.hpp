#pragma once

#include "ecs/component.hpp"

#include <cstdint>
#include <iterator>
#include <memory>
#include <vector>

namespace ecs::detail {

/// A reader's position in an event queue. `next` is the sequence number of the next event to read.
struct EventCursor {
    std::uint64_t next = 0;
    /// True while the event reader is paused, because its scene (a program state, such as a menu) is not the active
    /// one. The queue does not keep events for a paused reader.
    bool paused = false;
    /// The number of events that were dropped before the reader could read them.
    std::uint64_t missed = 0;
};

/// The base class of the per-type objects that a world owns besides pools, such as resources and event queues.
class ResourceBase {
public:
    ResourceBase() = default;
    ResourceBase(const ResourceBase&) = delete;
    ResourceBase& operator=(const ResourceBase&) = delete;
    virtual ~ResourceBase() = default;
    virtual void end_frame() {}
    /// Destroys the user's value, if there is one.
    virtual void clear() {}
};

/// The part of an event queue that does not depend on the event type: sequence numbers and reader cursors.
class EventQueueBase : public ResourceBase {
public:
    /// An event is normally dropped after two frames, but is kept longer if a reader has not read it yet. This is
    /// the maximum number of events that are kept longer.
    static constexpr std::size_t backlog_limit = 65'536;

    /// A lossless queue keeps every event until all readers have read it, even paused ones.
    explicit EventQueueBase(bool is_lossless) : is_lossless_{is_lossless} {}

    [[nodiscard]] std::uint64_t oldest_stored() const { return oldest_stored_; }
    [[nodiscard]] virtual std::uint64_t sent_count() const = 0;
    /// Returns a cursor for a new reader, which starts at the oldest stored event. The reader is unsubscribed when
    /// the caller releases the pointer.
    std::shared_ptr<EventCursor> subscribe();
    void pause(EventCursor& cursor) const { cursor.paused = !is_lossless_; }
    /// Makes a paused or new reader skip the events that were sent so far.
    void resume(EventCursor& cursor) const { cursor = is_lossless_ ? cursor : EventCursor{.next = sent_count()}; }

protected:
    /// Decides how many old events the caller must drop now, and returns that number. `older` is the number of
    /// stored events from earlier frames. Events that an active reader has not read are kept, up to
    /// `backlog_limit`. Also updates the sequence number of the oldest stored event.
    std::size_t expire(std::size_t older);

private:
    bool is_lossless_;
    std::uint64_t oldest_stored_ = 0;
    std::vector<std::shared_ptr<EventCursor>> cursors_;
};

template <class E>
inline constexpr bool is_removal = false;
template <class T>
inline constexpr bool is_removal<Removed<T>> = true;

/// A double-buffered queue for events of one type. Each event gets a sequence number. At the end of a frame, the
/// older buffer is emptied and the two are swapped. An event therefore lasts two frames, and a reader sees it
/// whether the reader runs before or after the writer.
///
///     older_ [ 4 5 6 ]   newer_ [ 7 8 ]
///                ^ one cursor     ^ another cursor
template <class E>
class EventQueue final : public EventQueueBase {
public:
    EventQueue() : EventQueueBase{is_removal<E>} {}

    void send(E event) { newer_.push_back(std::move(event)); }
    [[nodiscard]] std::uint64_t sent_count() const override {
        return oldest_stored() + older_.size() + newer_.size();
    }

    [[nodiscard]] const E& at(std::uint64_t number) const {
        const auto offset = static_cast<std::size_t>(number - oldest_stored());
        return offset < older_.size() ? older_[offset] : newer_[offset - older_.size()];
    }

    void end_frame() override {
        const auto expired = static_cast<std::ptrdiff_t>(expire(older_.size()));
        older_.erase(older_.begin(), older_.begin() + expired);
        if (older_.empty()) {
            older_.swap(newer_);
        } else {
            older_.insert(older_.end(), std::move_iterator{newer_.begin()}, std::move_iterator{newer_.end()});
            newer_.clear();
        }
    }

private:
    std::vector<E> older_;
    std::vector<E> newer_;
};

} // namespace ecs::detail
