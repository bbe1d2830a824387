#pragma once

#include <cstdint>
#include <iterator>
#include <memory>
#include <vector>

namespace ecs::detail {

/// The number of the next event that a reader will see.
struct Cursor {
    std::uint64_t next = 0;
    /// The readers of a scene that is not on hold nothing back.
    bool asleep = false;
};

/// Whatever a world owns besides its pools.
class AnyResource {
public:
    AnyResource() = default;
    AnyResource(const AnyResource&) = delete;
    AnyResource& operator=(const AnyResource&) = delete;
    virtual ~AnyResource() = default;
    virtual void end_frame() {}
};

/// The numbering of a queue's events, and its readers.
class AnyQueue : public AnyResource {
public:
    /// How many unread events outlive their two frames for the sake of a slow reader.
    static constexpr std::size_t backlog_limit = 65'536;

    [[nodiscard]] std::uint64_t first_kept() const { return first_kept_; }
    [[nodiscard]] virtual std::uint64_t sent() const = 0;
    /// A new reader starts at the oldest event that is kept.
    std::shared_ptr<Cursor> subscribe();

protected:
    /// Of the `older` events from before this frame, how many go now.
    std::size_t expire(std::size_t older);

private:
    std::uint64_t first_kept_ = 0;
    std::vector<std::shared_ptr<Cursor>> cursors_;
};

/// Events of one type, numbered as they are sent. Each frame's end empties the older buffer and
/// swaps the two, so a reader sees an event whether it runs before or after the writer.
///
///     older_ [ 4 5 6 ]   newer_ [ 7 8 ]
///                ^ one cursor     ^ another
template <class E>
class Queue final : public AnyQueue {
public:
    void send(E event) { newer_.push_back(std::move(event)); }
    [[nodiscard]] std::uint64_t sent() const override { return first_kept() + older_.size() + newer_.size(); }

    [[nodiscard]] const E& at(std::uint64_t number) const {
        const auto offset = static_cast<std::size_t>(number - first_kept());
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
