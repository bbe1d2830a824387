#pragma once

#include "ecs/detail/callback.hpp"
#include "ecs/detail/core.hpp"
#include "ecs/detail/dates.hpp"
#include "ecs/detail/storage.hpp"
#include "ecs/detail/type.hpp"
#include "ecs/error.hpp"
#include "ecs/events.hpp"

namespace ecs::detail {

class Grouping;

enum class Signal { added, replaced, removing };

/// The part of a pool that does not depend on the component's type: who is in it, and who must be
/// told when that changes. A pool that nobody watches skips the telling with one branch.
class AnyPool {
public:
    AnyPool(Core& core, const Type& type, std::uint32_t number) : core_{&core}, type_{&type}, number_{number} {}
    AnyPool(const AnyPool&) = delete;
    AnyPool& operator=(const AnyPool&) = delete;
    virtual ~AnyPool();

    [[nodiscard]] const Type& type() const { return *type_; }
    [[nodiscard]] const SparseSet& set() const { return set_; }

    /// The position of a living entity's component, or `absent`.
    [[nodiscard]] std::uint32_t find(Entity entity) const {
        return core_->ids.alive(entity) ? set_.find(entity.index) : absent;
    }
    /// The position of a component that must be there.
    [[nodiscard]] std::uint32_t position(Entity entity) const {
        if (checked && find(entity) == absent) {
            refuse({"the entity is dead or has no ", type_->name});
        }
        return set_.position(entity.index);
    }

    /// Removes a component that is there.
    void remove(Entity entity) {
        if (watched_) [[unlikely]] {
            remove_watched(entity);
        } else {
            erase(entity);
        }
    }

    [[nodiscard]] bool watched() const { return watched_; }
    /// Removes the components of entities whose ids are about to be released, and tells nobody.
    virtual void erase_all(std::span<const Entity> entities) = 0;

    virtual void swap(std::uint32_t a, std::uint32_t b) = 0;
    /// Refuses if a group has the say over this pool's order.
    void before_sort();

    void listen(Signal signal, std::uint64_t id, Callback call);
    void forget(std::uint64_t id);
    void emit(Signal signal, Entity entity);
    /// Runs after the listeners, as the very last thing before a component goes.
    void set_last_rites(Callback call);
    [[nodiscard]] bool has_last_rites() const { return last_rites_ != nullptr; }
    void watch(Grouping& grouping);

protected:
    virtual void erase(Entity entity) = 0;
    void announce(Entity entity);
    void remove_watched(Entity entity);

    Core* core_;
    const Type* type_;
    SparseSet set_;
    std::uint32_t number_;
    bool watched_ = false;

private:
    struct Listener {
        Signal signal;
        std::uint64_t id;
        Callback call;
    };

    std::vector<Listener> listeners_;
    Callback last_rites_;
    /// Outermost first.
    std::vector<Grouping*> groupings_;
    /// Whose `removing` listeners are running, so that one may destroy its own entity.
    std::vector<Entity> leaving_;
    int emitting_ = 0;
};

/// All components of one type: a sparse set, and storage that moves in step with it.
template <Component T>
class Pool final : public AnyPool {
public:
    Pool(Core& core, std::uint32_t number) : AnyPool{core, type_of<T>, number} {}

    [[nodiscard]] const T& read(std::size_t at) { return storage_[at]; }
    [[nodiscard]] T& write(std::size_t at, [[maybe_unused]] Tick now) {
        if constexpr (Tracked<T>) {
            tracking_.dates.touch(at, now);
        }
        return storage_[at];
    }
    /// `read` for a const `U`, else `write`.
    template <class U>
    [[nodiscard]] U& access(std::size_t at, Tick now) {
        if constexpr (std::is_const_v<U>) {
            return read(at);
        } else {
            return write(at, now);
        }
    }
    [[nodiscard]] T* data() { return storage_.data(); }
    [[nodiscard]] const Dates& dates() { return tracking_.dates; }
    void report_removals_to(Queue<Removed<T>>& queue) { tracking_.removals = &queue; }

    void reserve(std::size_t count) {
        core_->before_change();
        set_.reserve(count);
        storage_.reserve(count);
    }

    /// Gives a living entity the component, or replaces the one that it has.
    void put(Entity entity, T&& component) {
        std::uint32_t& cell = set_.cell_for(entity.index);
        if (cell != absent) [[unlikely]] {
            write(cell, core_->clock) = std::move(component);
            emit(Signal::replaced, entity);
            return;
        }
        core_->ids.join(entity.index, number_);
        set_.insert(entity.index, cell);
        storage_.push(std::move(component));
        if constexpr (Tracked<T>) {
            tracking_.dates.push(core_->clock);
        }
        if (watched_) [[unlikely]] {
            announce(entity);
        }
    }

    /// Gives each of these living entities, none of which has one, a copy of the component.
    void put_copies(std::span<const Entity> entities, const T& component) {
        storage_.push_copies(component, entities.size());
        set_.insert(entities);
        for (const Entity entity : entities) {
            core_->ids.join(entity.index, number_);
        }
        if constexpr (Tracked<T>) {
            tracking_.dates.push(core_->clock, entities.size());
        }
    }

    /// Gives each of these living entities its own. False if one has one already or is there twice, and then the
    /// world is fit only to be destroyed.
    bool put_each(std::span<const Entity> entities, std::span<T> components) {
        if (watched_) {
            const std::size_t wanted = set_.size() + entities.size();
            for (std::size_t n = 0; n < entities.size(); ++n) {
                put(entities[n], std::move(components[n]));
            }
            return set_.size() == wanted;
        }
        if (!core_->ids.join_anew(entities, number_)) {
            return false;
        }
        set_.insert(entities);
        storage_.push_each(components);
        if constexpr (Tracked<T>) {
            tracking_.dates.push(core_->clock, entities.size());
        }
        return true;
    }

    /// As `AnyPool::remove`, without the virtual call.
    void take(Entity entity) {
        if (watched_) [[unlikely]] {
            remove_watched(entity);
        } else {
            erase(entity);
        }
    }

    void erase_all(std::span<const Entity> entities) override {
        for (const Entity entity : entities) {
            if (find(entity) != absent) {
                drop(entity);
            }
        }
    }

    void swap(std::uint32_t a, std::uint32_t b) override {
        set_.swap(a, b);
        swap_payload(a, b);
    }

    /// Position i receives what stood at `from[i]`. Both spans are used up.
    void permute(std::span<std::uint32_t> from, std::span<std::uint32_t> scratch) {
        set_.permute(from, scratch);
        for (std::uint32_t start = 0; start < from.size(); ++start) {
            std::uint32_t at = start;
            for (; from[at] != start; at = std::exchange(from[at], at)) {
                swap_payload(at, from[at]);
            }
            from[at] = at;
        }
    }

private:
    struct Tracking {
        Dates dates;
        Queue<Removed<T>>* removals = nullptr;
    };
    struct NoTracking {};

    void erase(Entity entity) override {
        core_->ids.leave(entity.index, number_);
        drop(entity);
    }

    void drop(Entity entity) {
        const std::uint32_t at = set_.erase(entity.index);
        storage_.erase(at);
        if constexpr (Tracked<T>) {
            tracking_.dates.erase(at);
            tracking_.removals->send({entity});
        }
    }

    void swap_payload(std::uint32_t a, std::uint32_t b) {
        storage_.swap(a, b);
        if constexpr (Tracked<T>) {
            tracking_.dates.swap(a, b);
        }
    }

    Storage<T> storage_;
    [[no_unique_address]] std::conditional_t<Tracked<T>, Tracking, NoTracking> tracking_;
};

} // namespace ecs::detail
