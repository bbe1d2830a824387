#pragma once

#include "ecs/detail/array.hpp"
#include "ecs/entity.hpp"

#include <bit>
#include <cstddef>
#include <span>
#include <vector>

namespace ecs::detail {

/// "No such index", and "not in this set".
inline constexpr std::uint32_t absent = 0xFFFF'FFFF;

/// One system's share of the ids that will be handed out next: of that sequence, lane k of n takes
/// the k-th, the (k+n)-th and so on. Lanes only read the table and never meet, so systems reserve
/// ids side by side with no lock, and get the same ones in whatever order they run.
struct Lane {
    std::uint32_t number = 0;
    std::uint32_t count = 1;
    std::uint32_t taken = 0;
    std::uint32_t last = absent;
};

/// Which ids are alive, and which pools each is in: eight bytes an entity.
///
///     index        0      1      2      3
///     generation   1      4      3      2       odd while alive
///     link       0b101    3    0b001  absent    alive: a bit for each pool; dead: the next free slot
///                         ^ free_
class Ids {
public:
    static constexpr std::uint32_t word_bits = 32;

    /// A slot that has been through `last_generation` is retired instead of wrapping.
    explicit Ids(std::uint32_t last_generation = 0xFFFF'FFFF) : last_generation_{last_generation} {}

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < slots_.size() && slots_[entity.index].generation == entity.generation;
    }
    [[nodiscard]] Entity at(std::uint32_t index) const { return {index, slots_[index].generation}; }
    [[nodiscard]] std::size_t size() const { return living_; }
    [[nodiscard]] std::vector<Entity> all() const;
    void reserve(std::size_t count) { slots_.reserve(count); }

    /// Of every slot, dead or alive.
    [[nodiscard]] std::size_t slots() const { return slots_.size(); }
    /// The dead slots, in the order in which they will be used again.
    [[nodiscard]] std::vector<std::uint32_t> free_list() const;
    /// Makes an empty table what another was. False, with nothing done, if no table could have been that.
    bool restore(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> free_list);

    Entity create() {
        if (free_ == absent) {
            return append();
        }
        const std::uint32_t index = free_;
        free_ = slots_[index].link;
        return revive(index);
    }
    void create(std::span<Entity> entities);

    /// Releases those that are alive. No pool may still hold them, but they need not have left.
    void release(std::span<const Entity> entities);
    /// The entity must have left all of its pools.
    void release(std::uint32_t index) {
        Slot& slot = slots_[index];
        --living_;
        if (slot.generation == last_generation_) [[unlikely]] {
            slot = {unissued, absent};
            return;
        }
        slot = {slot.generation + 1, free_};
        free_ = index;
    }

    /// The lane's next id. It comes alive in `settle`, and the table must not change until then.
    [[nodiscard]] Entity promise(Lane& lane) const;
    /// Keeps the promises of all lanes, given in the order of their numbers, and resets them.
    void settle(std::span<Lane* const> lanes);

    void join(std::uint32_t index, std::uint32_t pool) { word(index, pool) |= bit(pool); }
    /// False if any was in the pool already.
    bool join_anew(std::span<const Entity> entities, std::uint32_t pool);
    void leave(std::uint32_t index, std::uint32_t pool) { word(index, pool) &= ~bit(pool); }

    /// Pools are numbered in words of 32. Of those in one word, the ones that hold the entity.
    [[nodiscard]] std::uint32_t pools(std::uint32_t index, std::size_t word) const {
        return word == 0 ? slots_[index].link : index < planes_[word - 1].size() ? planes_[word - 1][index] : 0;
    }
    [[nodiscard]] std::size_t words() const { return planes_.size() + 1; }

    /// The lowest-numbered pool that holds the entity, or `absent`.
    [[nodiscard]] std::uint32_t first_pool(std::uint32_t index) const {
        for (std::size_t word = 0; word < words(); ++word) {
            if (const std::uint32_t bits = pools(index, word); bits != 0) {
                return static_cast<std::uint32_t>(word * word_bits) +
                       static_cast<std::uint32_t>(std::countr_zero(bits));
            }
        }
        return absent;
    }

private:
    struct Slot {
        std::uint32_t generation;
        std::uint32_t link;
    };

    /// Even, so that no issued id matches it, and not zero, so that `Entity{}` does not.
    static constexpr std::uint32_t unissued = 2;

    static std::uint32_t bit(std::uint32_t pool) { return 1U << (pool % word_bits); }
    std::uint32_t& word(std::uint32_t index, std::uint32_t pool) {
        return pool < word_bits ? slots_[index].link : far_word(index, pool);
    }
    std::uint32_t& far_word(std::uint32_t index, std::uint32_t pool) {
        const std::size_t plane = pool / word_bits - 1;
        if (plane >= planes_.size() || index >= planes_[plane].size()) [[unlikely]] {
            widen(plane);
        }
        return planes_[plane][index];
    }
    void widen(std::size_t plane);

    Entity append() {
        if (slots_.size() == absent) [[unlikely]] {
            check_room(1);
        }
        const auto index = static_cast<std::uint32_t>(slots_.size());
        slots_.push({1, 0});
        ++living_;
        return {index, 1};
    }
    Entity revive(std::uint32_t index) {
        slots_[index] = {slots_[index].generation + 1, 0};
        ++living_;
        return at(index);
    }
    void check_room(std::size_t more) const;
    /// The index that would be handed out after this one, or first of all after `absent`.
    [[nodiscard]] std::uint32_t successor(std::uint32_t index) const;

    Array<Slot> slots_;
    /// Bits for pools past the first 32: one plane for each 32 more.
    std::vector<std::vector<std::uint32_t>> planes_;
    std::size_t living_ = 0;
    std::uint32_t free_ = absent;
    std::uint32_t last_generation_;
};

} // namespace ecs::detail
