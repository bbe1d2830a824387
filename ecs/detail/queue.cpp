#include "ecs/detail/queue.hpp"

#include <algorithm>

namespace ecs::detail {

std::shared_ptr<Cursor> AnyQueue::subscribe() {
    std::erase_if(cursors_, [](const auto& cursor) { return cursor.use_count() == 1; });
    return cursors_.emplace_back(std::make_shared<Cursor>(Cursor{.next = first_kept_}));
}

std::size_t AnyQueue::expire(std::size_t older) {
    const std::uint64_t end = first_kept_ + older;
    std::uint64_t keep_from = end;
    for (const auto& cursor : cursors_) {
        if (cursor.use_count() > 1 && !cursor->asleep) {
            keep_from = std::min(keep_from, std::max(cursor->next, first_kept_));
        }
    }
    if (end - keep_from > backlog_limit) {
        keep_from = end - backlog_limit;
    }
    const auto expired = static_cast<std::size_t>(keep_from - first_kept_);
    first_kept_ = keep_from;
    return expired;
}

} // namespace ecs::detail
