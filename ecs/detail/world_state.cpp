#include "ecs/detail/world_state.hpp"

#include "ecs/detail/query_loop.hpp"
#include "ecs/error.hpp"

namespace ecs::detail {
namespace {

/// A scope guard for a lock that is held only for a few instructions.
class SpinLock {
public:
    explicit SpinLock(std::atomic_flag& flag) : flag_{&flag} {
        while (flag.test_and_set(std::memory_order_acquire)) {
        }
    }
    SpinLock(const SpinLock&) = delete;
    SpinLock& operator=(const SpinLock&) = delete;
    ~SpinLock() { flag_->clear(std::memory_order_release); }

private:
    std::atomic_flag* flag_;
};

} // namespace

SharedWorldState::SharedWorldState() = default;
SharedWorldState::~SharedWorldState() = default;

QueryLoop* SharedWorldState::take_loop() {
    const SpinLock lock{is_using_loops_};
    if (spare_loops_.empty()) {
        spare_loops_.reserve(all_loops_.size() + 1); // so that `return_loop` never allocates
        return all_loops_.emplace_back(std::make_unique<QueryLoop>()).get();
    }
    QueryLoop* loop = spare_loops_.back();
    spare_loops_.pop_back();
    return loop;
}

void SharedWorldState::return_loop(QueryLoop* loop) noexcept {
    const SpinLock lock{is_using_loops_};
    std::erase(active_loops, loop);
    spare_loops_.push_back(loop);
}

void SharedWorldState::check_lock_and_interrupt_loops() {
    if (structure_locked) {
        throw_error({"the world's structure cannot change while a system or a component's constructor runs: take "
                     "ecs::Commands, or take only ecs::World&"});
    }
    for (; !active_loops.empty(); active_loops.pop_back()) {
        active_loops.back()->interrupt();
    }
}

} // namespace ecs::detail
