#include "ecs/detail/event_queue.hpp"

#include <algorithm>

namespace ecs::detail {

std::shared_ptr<EventCursor> EventQueueBase::subscribe() {
    std::erase_if(cursors_, [](const auto& cursor) { return cursor.use_count() == 1; });
    return cursors_.emplace_back(std::make_shared<EventCursor>(EventCursor{.next = oldest_stored_}));
}

std::size_t EventQueueBase::expire(std::size_t older) {
    const std::uint64_t end = oldest_stored_ + older;
    std::uint64_t keep_from = end;
    for (const auto& cursor : cursors_) {
        if (cursor.use_count() > 1 && !cursor->paused) {
            keep_from = std::min(keep_from, std::max(cursor->next, oldest_stored_));
        }
    }
    if (!is_lossless_ && end - keep_from > backlog_limit) {
        keep_from = end - backlog_limit;
    }
    const auto expired = static_cast<std::size_t>(keep_from - oldest_stored_);
    oldest_stored_ = keep_from;
    return expired;
}

} // namespace ecs::detail
