#pragma once

// One layer's entities, sorted by key and split into short consecutive chunks called zones, like the leaves of a
// B-tree. Moving an entity shifts entries only in its old zone and its new zone, however far apart they are.
// Reading the zones in sequence gives the complete draw order, with no merging.
//
//     max_keys_  [ 17            | 40            | max          ]   binary-searched to find a key's zone
//     zones_     [ page 2, box   | page 0, box   | page 1, box  ]   in order; skipped if the box is out of view
//     pages_     [ 21 22 30 40 . | 41 58 . . .   | 3 9 17 . .   ]   storage; never reordered, reused when free

#include "ecs/entity.hpp"
#include "render/geometry.hpp"

#include <array>
#include <span>
#include <vector>

namespace render::detail {

/// The entities of one layer in draw order. Changes are queued, and then applied together once per frame.
class SortedLayer {
public:
    struct DrawOrderEntry {
        std::uint64_t key;
        ecs::Entity entity;
    };

    /// A zone: a group of fewer than 32 entities that are adjacent in draw order. Their entries are stored together
    /// in one fixed-size array, called a page.
    struct DrawOrderZone {
        std::uint32_t page = 0;
        std::uint16_t size = 0;
        /// True if this zone (group of entities) is new and its bounding box has not been computed yet.
        bool needs_bounds = true;
        /// A bounding box around everything that the entities of this group draw. It may be larger than necessary.
        Rect bounds = infinite_rect;
    };

    // `add` and `remove` only queue a change; `apply_changes` performs it. An entry may be removed and added again
    // before then, but two different entities must never use the same key.
    void add(DrawOrderEntry entry) { insertions_.push_back(entry); }
    void remove(std::uint64_t key) { removals_.push_back(key); }
    [[nodiscard]] std::size_t pending_changes() const { return insertions_.size() + removals_.size(); }

    /// Applies the queued changes one by one. If there are many, re-sorts the whole layer instead, keeping only the
    /// entries for which `is_current(entry)` returns true.
    void apply_changes(auto is_current) {
        constexpr std::size_t max_changes_per_zone = page_capacity / 3;
        if (pending_changes() <= max_changes_per_zone * zones_.size()) {
            apply_incrementally();
            return;
        }
        std::erase_if(insertions_, [&](const DrawOrderEntry& entry) { return !is_current(entry); });
        for (const DrawOrderZone& zone : zones_) {
            std::ranges::copy_if(entries_of(zone), std::back_inserter(insertions_), is_current);
        }
        rebuild();
    }

    [[nodiscard]] std::span<const DrawOrderZone> zones() const { return zones_; }
    [[nodiscard]] std::span<DrawOrderZone> zones() { return zones_; }
    [[nodiscard]] std::span<const DrawOrderEntry> entries_of(const DrawOrderZone& zone) const {
        return {pages_[zone.page].data(), zone.size};
    }
    [[nodiscard]] DrawOrderZone& zone_of(std::uint64_t key) { return zones_[find_zone(key)]; }
    [[nodiscard]] std::uint64_t comparisons() const { return comparisons_; }

private:
    static constexpr std::size_t page_capacity = 32;

    void apply_incrementally();
    void insert(DrawOrderEntry entry);
    void erase(std::uint64_t key);
    void split(std::size_t zone_index);
    void rebuild();
    void sort_insertions();
    std::size_t find_zone(std::uint64_t key);
    std::size_t find_slot(const DrawOrderZone& zone, std::uint64_t key);

    /// An upper limit on the sort keys of each zone (a chunk of the sorted draw list). The zone's keys are at most
    /// this value, and the next zone's keys are greater.
    std::vector<std::uint64_t> max_keys_{UINT64_MAX};
    std::vector<DrawOrderZone> zones_ = std::vector<DrawOrderZone>(1);
    std::vector<std::array<DrawOrderEntry, page_capacity>> pages_ =
        std::vector<std::array<DrawOrderEntry, page_capacity>>(1);
    std::vector<std::uint32_t> free_pages_;
    std::vector<DrawOrderEntry> insertions_;
    std::vector<std::uint64_t> removals_;
    std::vector<DrawOrderEntry> sort_buffer_;
    std::uint64_t comparisons_ = 0;
};

} // namespace render::detail
