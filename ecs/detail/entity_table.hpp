#pragma once

#include "ecs/detail/dense_array.hpp"
#include "ecs/entity.hpp"

#include <bit>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace ecs::detail {

/// The "none" value for an entity index, a pool number or a position in a sparse set.
inline constexpr std::uint32_t absent = 0xFFFF'FFFF;

/// The entity ids that one system has reserved through `Commands::create`. Take the sequence of ids that the world
/// would create next: system k of n gets the ids at positions k, k + n, k + 2n and so on (`offset` is k, and
/// `stride` is n). Reserving only reads the entity table, and no two systems get the same id. So systems can
/// reserve in parallel without a lock, and get the same ids in whatever order they run.
struct IdReservation {
    std::uint32_t offset = 0;
    std::uint32_t stride = 1;
    std::uint32_t reserved = 0;
    std::uint32_t last_index = absent;
};

/// Allocates entity ids, and records which are alive and which pools each is in. Uses eight bytes per entity.
///
///     index           0      1      2      3
///     generation      1      4      3      2       odd while alive
///     mask_or_next  0b101    3    0b001  absent    alive: a bit for each pool; dead: the next free slot
///                            ^ free_head_
class EntityTable {
public:
    static constexpr std::uint32_t word_bits = 32;

    /// Each entity index has a generation counter, which grows when the index is reused. An index whose generation
    /// reaches `last_generation` is never reused, so the counter cannot overflow and repeat an old id.
    explicit EntityTable(std::uint32_t last_generation = 0xFFFF'FFFF) : last_generation_{last_generation} {}

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < slots_.size() && slots_[entity.index].generation == entity.generation;
    }
    [[nodiscard]] Entity at(std::uint32_t index) const { return {index, slots_[index].generation}; }
    [[nodiscard]] std::size_t size() const { return alive_count_; }
    [[nodiscard]] std::vector<Entity> all() const;
    void reserve(std::size_t count) { slots_.reserve(count); }

    /// Returns the number of slots in the entity table. A slot holds a living entity, or is left from a destroyed
    /// one.
    [[nodiscard]] std::size_t slot_count() const { return slots_.size(); }
    /// Returns the indices of the free slots, in the order in which they will be reused.
    [[nodiscard]] std::vector<std::uint32_t> free_list() const;
    /// Restores an empty entity table from saved data: the generation (reuse counter) of each slot, and the list of
    /// free slots. Returns false and changes nothing if the data is inconsistent.
    bool restore(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> free_list);

    Entity create() {
        if (free_head_ == absent) {
            return append_slot();
        }
        const std::uint32_t index = free_head_;
        free_head_ = slots_[index].mask_or_next;
        return reuse_slot(index);
    }
    void create(std::span<Entity> entities);

    /// Frees the ids of the living entities in the list for reuse, and ignores dead ones. Their components must
    /// already be removed from all pools. The bit masks that record which pools they were in do not need to be
    /// cleared.
    void release(std::span<const Entity> entities);
    /// Frees one entity's id for reuse. The entity must be alive, and the bit mask that records which component
    /// pools it is in must be zero.
    void release(std::uint32_t index) {
        EntityTableSlot& slot = slots_[index];
        --alive_count_;
        if (slot.generation == last_generation_) [[unlikely]] {
            slot = {dead_generation, absent};
            return;
        }
        slot = {slot.generation + 1, free_head_};
        free_head_ = index;
    }

    /// Reserves the next id for one system. The entity becomes alive in `commit_reservations`, and the table must
    /// not change until then.
    [[nodiscard]] Entity reserve_id(IdReservation& reservation) const;
    /// Creates the entities for all reserved ids, and resets the reservations. `reservations` must be ordered by
    /// `offset`.
    void commit_reservations(std::span<IdReservation* const> reservations);

    /// Allocates all that `add_to_pool` needs, so that it cannot throw.
    void make_room_for(std::uint32_t index, std::uint32_t pool) { mask_word(index, pool); }
    void add_to_pool(std::uint32_t index, std::uint32_t pool) { mask_word(index, pool) |= bit(pool); }
    /// Records that each of the entities is now in the given component pool, by setting that pool's bit in the
    /// entity's bit mask. Returns false if any of them was already in the pool.
    bool add_all_to_pool(std::span<const Entity> entities, std::uint32_t pool);
    void remove_from_pool(std::uint32_t index, std::uint32_t pool) { mask_word(index, pool) &= ~bit(pool); }

    /// Returns one 32-bit word of the entity's pool mask. Bit b is set if pool number `32 * word + b` contains the
    /// entity.
    [[nodiscard]] std::uint32_t pool_mask(std::uint32_t index, std::size_t word) const {
        return word == 0                               ? slots_[index].mask_or_next
               : index < extra_masks_[word - 1].size() ? extra_masks_[word - 1][index]
                                                       : 0;
    }
    [[nodiscard]] std::size_t mask_word_count() const { return extra_masks_.size() + 1; }

    /// Returns the lowest number, from `from` on, of a pool that contains the entity, or `absent` if there is none.
    [[nodiscard]] std::uint32_t first_pool(std::uint32_t index, std::uint32_t from = 0) const {
        std::uint32_t wanted = ~(bit(from) - 1);
        for (std::size_t word = from / word_bits; word < mask_word_count(); ++word, wanted = ~0U) {
            if (const std::uint32_t bits = pool_mask(index, word) & wanted; bits != 0) {
                return static_cast<std::uint32_t>(word * word_bits) +
                       static_cast<std::uint32_t>(std::countr_zero(bits));
            }
        }
        return absent;
    }

private:
    struct EntityTableSlot {
        std::uint32_t generation;
        std::uint32_t mask_or_next;
    };

    /// A generation number (the version part of an entity id) for an unused slot, chosen so that no id matches the
    /// slot. It is even, while living entities have odd generations. It is not zero, which is the generation of the
    /// null id `Entity{}`.
    static constexpr std::uint32_t dead_generation = 2;

    static std::uint32_t bit(std::uint32_t pool) { return 1U << (pool % word_bits); }
    std::uint32_t& mask_word(std::uint32_t index, std::uint32_t pool) {
        return pool < word_bits ? slots_[index].mask_or_next : extra_mask_word(index, pool);
    }
    std::uint32_t& extra_mask_word(std::uint32_t index, std::uint32_t pool) {
        const std::size_t extra_word = pool / word_bits - 1;
        if (extra_word >= extra_masks_.size() || index >= extra_masks_[extra_word].size()) [[unlikely]] {
            grow_extra_masks(extra_word);
        }
        return extra_masks_[extra_word][index];
    }
    void grow_extra_masks(std::size_t extra_word);

    Entity append_slot() {
        if (slots_.size() == absent) [[unlikely]] {
            check_capacity(1);
        }
        const auto index = static_cast<std::uint32_t>(slots_.size());
        slots_.push({1, 0});
        ++alive_count_;
        return {index, 1};
    }
    Entity reuse_slot(std::uint32_t index) {
        slots_[index] = {slots_[index].generation + 1, 0};
        ++alive_count_;
        return at(index);
    }
    void check_capacity(std::size_t more) const;
    /// Predicts the order in which `create` will give out entity indices: returns the index that comes after
    /// `index`. Pass `absent` to get the index that the next `create` will use.
    [[nodiscard]] std::uint32_t next_index(std::uint32_t index) const;

    DenseArray<EntityTableSlot> slots_;
    /// Extra bits that record which component pools each entity is in, for pool numbers 32 and above. There is one
    /// array for every 32 pools, and each array is indexed by entity.
    std::vector<std::vector<std::uint32_t>> extra_masks_;
    std::size_t alive_count_ = 0;
    std::uint32_t free_head_ = absent;
    std::uint32_t last_generation_;
};

} // namespace ecs::detail
