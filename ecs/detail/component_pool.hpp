#pragma once

#include "ecs/detail/change_ticks.hpp"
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
/// (listeners, groups and a hook) to notify when that set changes. A pool without observers skips all notification
/// with one branch.
class ComponentPoolBase {
public:
    ComponentPoolBase(SharedWorldState& state, const TypeInfo& type, std::uint32_t number)
        : state_{&state}, type_{&type}, number_{number} {}
    ComponentPoolBase(const ComponentPoolBase&) = delete;
    ComponentPoolBase& operator=(const ComponentPoolBase&) = delete;
    virtual ~ComponentPoolBase();

    [[nodiscard]] const TypeInfo& type() const { return *type_; }
    [[nodiscard]] const SparseSet& set() const { return set_; }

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
    void remove(Entity entity) {
        if (has_observers_) [[unlikely]] {
            remove_and_notify(entity);
        } else {
            erase(entity);
        }
    }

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
    void emit(ComponentSignal signal, Entity entity);
    /// Sets a callback that runs after the `on_remove` listeners, just before a component is erased. The hierarchy
    /// uses it to destroy an entity's descendants.
    void set_pre_erase_hook(EntityCallback call);
    [[nodiscard]] bool has_pre_erase_hook() const { return pre_erase_hook_ != nullptr; }
    /// Registers a group, so that the pool updates the group's members when components are added or removed.
    void register_group(GroupMembership& group);

protected:
    virtual void erase(Entity entity) = 0;
    void notify_added(Entity entity);
    void remove_and_notify(Entity entity);

    SharedWorldState* state_;
    const TypeInfo* type_;
    SparseSet set_;
    std::uint32_t number_;
    bool has_observers_ = false;

private:
    struct ComponentListener {
        ComponentSignal signal;
        std::uint64_t id;
        EntityCallback call;
    };

    std::vector<ComponentListener> listeners_;
    EntityCallback pre_erase_hook_;
    /// The groups that require or exclude this component. Nested groups are ordered from outermost to innermost.
    std::vector<GroupMembership*> groups_;
    /// The entities whose `on_remove` listeners are running now. This prevents infinite recursion when a listener
    /// destroys its own entity.
    std::vector<Entity> being_removed_;
    int emit_depth_ = 0;
};

/// Stores all components of type `T`: a sparse set of entities, and an array of components in the same order.
template <Component T>
class ComponentPool final : public ComponentPoolBase {
public:
    ComponentPool(SharedWorldState& state, std::uint32_t number) : ComponentPoolBase{state, type_of<T>, number} {}

    [[nodiscard]] const T& read(std::size_t at) { return storage_[at]; }
    /// Returns the component at position `at` for writing. If its type has change detection (is `tracked`), records
    /// that it changed at the timestamp `now`.
    [[nodiscard]] T& write(std::size_t at, [[maybe_unused]] Tick now) {
        if constexpr (Tracked<T>) {
            tracking_.change_ticks.mark_changed(at, now);
        }
        return storage_[at];
    }
    /// Returns a component through `read` if `U` is const. Otherwise returns it through `write`, which counts as a
    /// change for change detection.
    template <class U>
    [[nodiscard]] U& read_or_write(std::size_t at, Tick now) {
        if constexpr (std::is_const_v<U>) {
            return read(at);
        } else {
            return write(at, now);
        }
    }
    [[nodiscard]] T* data() { return storage_.data(); }
    [[nodiscard]] const ChangeTicks& change_ticks() { return tracking_.change_ticks; }
    void report_removals_to(EventQueue<Removed<T>>& queue) { tracking_.removals = &queue; }

    void reserve(std::size_t count) {
        state_->before_structural_change();
        set_.reserve(count);
        storage_.reserve(count);
    }

    /// Adds the component to a living entity, or replaces its existing one. Notifies the observers.
    void add_or_replace(Entity entity, T&& component) {
        std::uint32_t& position_entry = set_.ensure_sparse_entry(entity.index);
        if (position_entry != absent) [[unlikely]] {
            write(position_entry, state_->current_tick) = std::move(component);
            emit(ComponentSignal::replaced, entity);
            return;
        }
        state_->entity_table.add_to_pool(entity.index, number_);
        set_.insert(entity.index, position_entry);
        storage_.push(std::move(component));
        if constexpr (Tracked<T>) {
            tracking_.change_ticks.push(state_->current_tick);
        }
        if (has_observers_) [[unlikely]] {
            notify_added(entity);
        }
    }

    /// Adds a copy of `component` to each entity, without notifying observers. The entities must be alive and not
    /// yet in this pool.
    void add_copies(std::span<const Entity> entities, const T& component) {
        storage_.push_copies(component, entities.size());
        set_.insert(entities);
        for (const Entity entity : entities) {
            state_->entity_table.add_to_pool(entity.index, number_);
        }
        if constexpr (Tracked<T>) {
            tracking_.change_ticks.push(state_->current_tick, entities.size());
        }
    }

    /// Moves `components[i]` to the living entity `entities[i]`, for each i. Returns false if an entity is already
    /// in the pool or is listed twice; the world is then inconsistent and must be discarded.
    bool add_each(std::span<const Entity> entities, std::span<T> components) {
        if (has_observers_) {
            const std::size_t wanted = set_.size() + entities.size();
            for (std::size_t n = 0; n < entities.size(); ++n) {
                add_or_replace(entities[n], std::move(components[n]));
            }
            return set_.size() == wanted;
        }
        if (!state_->entity_table.add_all_to_pool(entities, number_)) {
            return false;
        }
        set_.insert(entities);
        storage_.push_each(components);
        if constexpr (Tracked<T>) {
            tracking_.change_ticks.push(state_->current_tick, entities.size());
        }
        return true;
    }

    /// Removes the entity's component, like `ComponentPoolBase::remove`, but without a virtual call.
    void remove_nonvirtual(Entity entity) {
        if (has_observers_) [[unlikely]] {
            remove_and_notify(entity);
        } else {
            erase(entity);
        }
    }

    void erase_all(std::span<const Entity> entities) override {
        for (const Entity entity : entities) {
            if (find(entity) != absent) {
                swap_and_pop(entity);
            }
        }
    }

    void swap(std::uint32_t a, std::uint32_t b) override {
        set_.swap(a, b);
        swap_values(a, b);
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
    }

private:
    struct ChangeTrackingData {
        ChangeTicks change_ticks;
        EventQueue<Removed<T>>* removals = nullptr;
    };
    struct NoChangeTracking {};

    void erase(Entity entity) override {
        state_->entity_table.remove_from_pool(entity.index, number_);
        swap_and_pop(entity);
    }

    void swap_and_pop(Entity entity) {
        const std::uint32_t at = set_.swap_and_pop(entity.index);
        storage_.swap_and_pop(at);
        if constexpr (Tracked<T>) {
            tracking_.change_ticks.swap_and_pop(at);
            tracking_.removals->send({entity});
        }
    }

    void swap_values(std::uint32_t a, std::uint32_t b) {
        storage_.swap(a, b);
        if constexpr (Tracked<T>) {
            tracking_.change_ticks.swap(a, b);
        }
    }

    ComponentStorage<T> storage_;
    [[no_unique_address]] std::conditional_t<Tracked<T>, ChangeTrackingData, NoChangeTracking> tracking_;
};

} // namespace ecs::detail
