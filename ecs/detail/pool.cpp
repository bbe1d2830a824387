#include "ecs/detail/pool.hpp"

#include "ecs/detail/grouping.hpp"

#include <algorithm>

namespace ecs::detail {
namespace {

/// Runs a callable when a scope ends, however it ends.
template <class Call>
class Finally {
public:
    explicit Finally(Call call) : call_{call} {}
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;
    ~Finally() { call_(); }

private:
    Call call_;
};

constexpr std::uint64_t forgotten = 0;

} // namespace

AnyPool::~AnyPool() = default;

void AnyPool::before_sort() {
    if (std::ranges::any_of(groupings_, [&](const Grouping* grouping) { return grouping->owns(*this); })) {
        refuse({"cannot sort ", type_->name, ": a group owns its order"});
    }
    core_->before_change();
}

void AnyPool::listen(Signal signal, std::uint64_t id, Callback call) {
    listeners_.push_back({signal, id, std::move(call)});
    watched_ = true;
}

void AnyPool::forget(std::uint64_t id) {
    // The listener may be running, so it is only marked until nothing is.
    for (Listener& listener : listeners_) {
        if (listener.id == id) {
            listener.id = forgotten;
        }
    }
    if (emitting_ == 0) {
        std::erase_if(listeners_, [](const Listener& listener) { return listener.id == forgotten; });
    }
}

void AnyPool::emit(Signal signal, Entity entity) {
    ++emitting_;
    const Finally done{[&] { --emitting_; }};
    // By number, because a listener may add another.
    for (std::size_t n = 0; n < listeners_.size(); ++n) {
        if (const Listener& listener = listeners_[n];
            listener.signal == signal && listener.id != forgotten && find(entity) != absent) {
            listener.call->call(entity);
        }
    }
}

void AnyPool::set_last_rites(Callback call) {
    last_rites_ = std::move(call);
    watched_ = true;
}

void AnyPool::watch(Grouping& grouping) {
    const auto inner = std::ranges::upper_bound(groupings_, grouping.strictness(), {}, &Grouping::strictness);
    groupings_.insert(inner, &grouping);
    watched_ = true;
}

// Nested groups are ranges within ranges: an entity enters them from the outside in, and leaves
// them from the inside out.

void AnyPool::announce(Entity entity) {
    for (auto inner = groupings_.rbegin(); inner != groupings_.rend(); ++inner) {
        if ((*inner)->excludes(*this)) {
            (*inner)->expel(entity.index);
        }
    }
    for (Grouping* grouping : groupings_) {
        grouping->admit(entity.index);
    }
    emit(Signal::added, entity);
}

void AnyPool::remove_watched(Entity entity) {
    if (!listeners_.empty() && std::ranges::find(leaving_, entity) == leaving_.end()) {
        leaving_.push_back(entity);
        const Finally done{[&] { leaving_.pop_back(); }};
        emit(Signal::removing, entity);
    }
    if (last_rites_ && find(entity) != absent) {
        last_rites_->call(entity);
    }
    if (find(entity) == absent) {
        return;
    }
    for (auto inner = groupings_.rbegin(); inner != groupings_.rend(); ++inner) {
        (*inner)->expel(entity.index);
    }
    erase(entity);
    for (Grouping* grouping : groupings_) {
        if (grouping->excludes(*this)) {
            grouping->admit(entity.index);
        }
    }
}

} // namespace ecs::detail
