#pragma once

#include "ecs/detail/component_storage.hpp"
#include "ecs/detail/entity_callback.hpp"
#include "ecs/detail/type_info.hpp"
#include "ecs/detail/world_state.hpp"
#include "ecs/error.hpp"
#include "ecs/events.hpp"

namespace ecs::detail {

class GroupMembership;

enum class ComponentSignal { added, replaced, removing };

/// The part of a component pool that does not depend on the component type: the set of entities, and the observers
/// (listeners and groups) to notify when that set changes. A pool without observers skips all notification
/// with one branch.
class ComponentPoolBase {
public:
    ComponentPoolBase(SharedWorldState& state, const TypeInfo& type, std::uint32_t number, bool has_destructor)
        : state_{&state}, type_{&type}, number_{number}, has_destructor_{has_destructor} {}
    ComponentPoolBase(const ComponentPoolBase&) = delete;
    ComponentPoolBase& operator=(const ComponentPoolBase&) = delete;
    virtual ~ComponentPoolBase();

    [[nodiscard]] const TypeInfo& type() const { return *type_; }
    [[nodiscard]] const SparseSet& set() const { return set_; }
    [[nodiscard]] SharedWorldState& state() const { return *state_; }
    /// Empty unless the component type is tracked.
    [[nodiscard]] ChangeTicks& change_ticks() { return change_ticks_; }
    /// Returns how many components have ever been added or removed.
    [[nodiscard]] std::uint64_t change_count() const { return set_.size() + 2 * removal_count_; }

    /// Returns the position of the entity's component, or `absent` if the entity is dead or not in this pool.
    [[nodiscard, gnu::always_inline]] std::uint32_t find(Entity entity) const {
        return state_->entity_table.alive(entity) ? set_.find(entity.index) : absent;
    }
    /// Returns the position of the entity's component, which must exist. Only checked builds verify that.
    [[nodiscard]] std::uint32_t position(Entity entity) const {
        if (checks_enabled && find(entity) == absent) {
            throw_error({"the entity is dead or has no ", type_->name});
        }
        return set_.position(entity.index);
    }

    /// Removes the entity's component, which must exist, and notifies the observers.
    virtual void remove(Entity entity) = 0;
    /// Calls the `on_remove` listeners of a component that is about to be removed, unless they were called already.
    void announce_removal(Entity entity);
    /// Copies one entity's component to another. Returns false if the type is not trivially copyable.
    virtual bool copy_if_trivial(Entity from, Entity to) = 0;

    /// True if destroying a value may run the user's code.
    [[nodiscard]] bool has_destructor() const { return has_destructor_; }
    [[nodiscard]] bool has_observers() const { return has_observers_; }
    /// Removes this pool's components from entities that are about to be destroyed. Does not notify listeners or
    /// groups, and does not update the bit masks that record which pools each entity is in.
    virtual void erase_all(std::span<const Entity> entities) = 0;

    virtual void swap(std::uint32_t a, std::uint32_t b) = 0;
    /// Must be called before sorting this component pool. Throws `Error` if a `Group` owns the pool (with
    /// `Own<T>`), because the group then controls the order of the components.
    void before_sort();

    void connect(ComponentSignal signal, std::uint64_t id, EntityCallback call);
    void disconnect(std::uint64_t id);
    void disconnect_all() { listeners_.clear(); }
    void emit(ComponentSignal signal, Entity entity);
    /// Registers a group, so that the pool updates the group's members when components are added or removed.
    void register_group(GroupMembership& group);

protected:
    void notify_added(Entity entity);
    /// Returns false if a listener has removed the component already.
    bool notify_removing(Entity entity);
    void notify_removed(Entity entity);

    SharedWorldState* state_;
    const TypeInfo* type_;
    SparseSet set_;
    ChangeTicks change_ticks_;
    std::uint64_t removal_count_ = 0;
    std::uint32_t number_;
    bool has_destructor_;
    bool has_observers_ = false;

private:
    struct ComponentListener {
        ComponentSignal signal;
        std::uint64_t id;
        EntityCallback call;
    };

    void forget_announcement(Entity entity);

    std::vector<ComponentListener> listeners_;
    /// The groups that require or exclude this component. Nested groups are ordered from outermost to innermost.
    std::vector<GroupMembership*> groups_;
    /// The entities whose `on_remove` listeners have been called, and whose components are still here.
    SparseSet announced_;
    int emit_depth_ = 0;
};

/// Stores all components of type `T`: a sparse set of entities, and an array of components in the same order.
template <Component T>
class ComponentPool final : public ComponentPoolBase {
    static_assert(!is_bundle<T>, "a bundle has no pool of its own: name its components one by one");

public:
    ComponentPool(SharedWorldState& state, std::uint32_t number)
        : ComponentPoolBase{state, type_of<T>, number, !std::is_trivially_destructible_v<T>} {}

    [[nodiscard]] const T& read(std::size_t at) { return storage_[at]; }
    /// Returns the component at position `at`. If `U` is not const and the type is tracked, records that the
    /// component changed at the tick `now`.
    template <class U>
    [[nodiscard]] U& read_or_write(std::size_t at, [[maybe_unused]] Tick now) {
        if constexpr (Tracked<T> && !std::is_const_v<U>) {
            change_ticks_.mark_changed(at, now);
        }
        return storage_[at];
    }
    [[nodiscard]] ComponentStorage<T>& storage() { return storage_; }
    void report_removals_to(EventQueue<Removed<T>>& queue) { removals_ = &queue; }

    void reserve(std::size_t count) {
        state_->before_structural_change();
        set_.reserve(count);
        storage_.reserve(count);
    }

    /// Gives a living entity the component that `make()` returns, or replaces its existing one. Notifies the
    /// observers. If `make` throws, nothing has changed.
    template <class Make>
    void add_or_replace(Entity entity, Make make) {
        if (set_.contains(entity.index)) [[unlikely]] {
            replace(entity, make);
            return;
        }
        set_.make_room_for(entity.index);
        state_->entity_table.make_room_for(entity.index, number_);
        mark_added(set_.size());
        storage_.push([&] {
            const ScopedValue lock{state_->structure_locked, true};
            return make();
        });
        set_.insert(entity.index);
        state_->entity_table.add_to_pool(entity.index, number_);
        trap_invalid_references();
        if (has_observers_) [[unlikely]] {
            notify_added(entity);
        }
    }

    /// Gives `entities[n]` the component `make(n)`, for each n. The entities must be alive. Returns false if one is
    /// already in the pool or is listed twice; the world is then inconsistent and must be discarded.
    template <class Make>
    bool add_each(std::span<const Entity> entities, Make make) {
        const std::size_t first = set_.size();
        if (has_observers_ || !std::is_trivially_copyable_v<T> || !Packed<T>) {
            for (std::size_t n = 0; n < entities.size(); ++n) {
                add_or_replace(entities[n], [&] { return make(n); });
            }
            return set_.size() == first + entities.size();
        }
        reserve(first + entities.size());
        set_.insert(entities);
        for (std::size_t n = 0; n < entities.size(); ++n) {
            mark_added(first + n);
            storage_.push([&] { return make(n); });
        }
        trap_invalid_references();
        return state_->entity_table.add_all_to_pool(entities, number_);
    }

    bool copy_if_trivial(Entity from, Entity to) override {
        if constexpr (std::is_trivially_copy_constructible_v<T>) {
            add_or_replace(to, [&] { return read(position(from)); });
        }
        return std::is_trivially_copy_constructible_v<T>;
    }

    void remove(Entity entity) override {
        if (has_observers_ && !notify_removing(entity)) [[unlikely]] {
            return;
        }
        swap_and_pop(entity, [&] {
            state_->entity_table.remove_from_pool(entity.index, number_);
            if (has_observers_) [[unlikely]] {
                notify_removed(entity);
            }
        });
        trap_invalid_references();
    }

    void erase_all(std::span<const Entity> entities) override {
        for (const Entity entity : entities) {
            if (find(entity) != absent) {
                swap_and_pop(entity, [] {});
            }
        }
        trap_invalid_references();
    }

    void swap(std::uint32_t a, std::uint32_t b) override {
        set_.swap(a, b);
        swap_values(a, b);
        trap_invalid_references();
    }

    /// Reorders the pool: the entry at position `from[i]` moves to position i. Overwrites both spans.
    void permute(std::span<std::uint32_t> from, std::span<std::uint32_t> scratch) {
        set_.permute(from, scratch);
        for (std::uint32_t start = 0; start < from.size(); ++start) {
            std::uint32_t at = start;
            for (; from[at] != start; at = std::exchange(from[at], at)) {
                swap_values(at, from[at]);
            }
            from[at] = at;
        }
        trap_invalid_references();
    }

private:
    template <class Make>
    void replace(Entity entity, Make& make) {
        if constexpr (std::movable<T>) {
            T value = [&] {
                const ScopedValue lock{state_->structure_locked, true};
                return make();
            }();
            // The old value is destroyed last, because its destructor may use the world.
            std::ranges::swap(value, read_or_write<T>(position(entity), state_->current_tick));
            emit(ComponentSignal::replaced, entity);
        } else {
            throw_error({"a ", type_->name, " cannot be replaced, because it cannot be moved: remove it first"});
        }
    }

    void mark_added([[maybe_unused]] std::size_t at) {
        if constexpr (Tracked<T>) {
            change_ticks_.mark_added(at, state_->current_tick);
        }
    }

    template <class Finish>
    void swap_and_pop(Entity entity, Finish finish) {
        if constexpr (Tracked<T>) {
            removals_->send({entity});
            change_ticks_.swap(set_.position(entity.index), set_.size() - 1);
        }
        ++removal_count_;
        storage_.swap_and_pop(set_.swap_and_pop(entity.index), finish);
    }

    void swap_values(std::uint32_t a, std::uint32_t b) {
        storage_.swap(a, b);
        if constexpr (Tracked<T>) {
            change_ticks_.swap(a, b);
        }
    }

    void trap_invalid_references() {
        if constexpr (checks_enabled) {
            storage_.trap_invalid_references();
        }
    }

    ComponentStorage<T> storage_;
    EventQueue<Removed<T>>* removals_ = nullptr;
};

} // namespace ecs::detail
