#pragma once

#include "render/draw_list.hpp"

#include <future>

namespace render {

/// Paints one frame while the world computes the next, on another thread. There are two draw lists, which swap
/// roles in each frame:
///
///     this thread     |            | paint 1    | paint 2    |
///     other thread    | update 1   | update 2   | update 3   |     each update ends with `DrawList::extract`
///
/// A frame then takes as long as the slower of the two steps, and not their sum. The picture is one frame later.
class Pipeline {
public:
    /// Calls `update(DrawList&)` on a new thread, which must advance the world and extract it into the list.
    /// Meanwhile calls `paint(const DrawList&)` on this thread, with the list from the previous call, if there was
    /// one. Returns when both have finished, so between calls this thread may use the world, for example for input.
    ///
    /// `paint` must not use the world. `update` must not call SDL, or use the `Painter` or the `Screen`. It may
    /// call `Atlas::region` and `Atlas::white`. An exception from either is thrown here, and the new list is
    /// dropped.
    template <class Update, class Paint>
    void run_frame(Update update, Paint paint) {
        std::future<void> updated = std::async(std::launch::async, [&] { update(next_); });
        if (has_frame_) {
            paint(std::as_const(latest_));
        }
        updated.get();
        std::swap(latest_, next_);
        has_frame_ = true;
    }

    /// Returns the newest list, which the next `run_frame` would paint. Needs at least one `run_frame`.
    [[nodiscard]] const DrawList& latest() const { return latest_; }

private:
    DrawList latest_;
    DrawList next_;
    bool has_frame_ = false;
};

} // namespace render
