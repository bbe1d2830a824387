#pragma once

// One layer's order, cut into zones. A zone is a short stretch of the order, so a sprite that moves shifts only
// its neighbours, however far it goes; and the zones, one after another, are the whole order with no merging.
//
//     lasts_   [ 17            | 40              | ∞            ]     searched first
//     zones_   [ page 2, ▭ top | page 0, ▭ middle | page 1, ▭ foot ]     passed over when out of view
//     pages_   [ 21 22 30 40 . . | 41 58 . . . . | 3 9 17 . . . ]     never moved, and used again

#include "ecs/entity.hpp"
#include "render/geometry.hpp"

#include <array>
#include <span>
#include <vector>

namespace render::detail {

class Sequence {
public:
    struct Entry {
        std::uint64_t key;
        ecs::Entity entity;
    };

    struct Zone {
        std::uint32_t page = 0;
        std::uint16_t size = 0;
        /// Its bounds have not been worked out since it was made.
        bool loose = true;
        /// It holds all that its members paint, and perhaps more.
        Rect bounds = everywhere;
    };

    // These wait for `repair`. An entry may leave and come back before then, but its key is never another's.
    void add(Entry entry) { arriving_.push_back(entry); }
    void remove(std::uint64_t key) { leaving_.push_back(key); }
    [[nodiscard]] std::size_t waiting() const { return arriving_.size() + leaving_.size(); }

    /// Makes the changes one by one; or if they are many, sorts afresh those for which `is_current(entry)`.
    void repair(auto is_current) {
        constexpr std::size_t changes_worth_a_sort = fullest / 3;
        if (waiting() <= changes_worth_a_sort * zones_.size()) {
            make_changes();
            return;
        }
        std::erase_if(arriving_, [&](const Entry& entry) { return !is_current(entry); });
        for (const Zone& zone : zones_) {
            std::ranges::copy_if(entries_of(zone), std::back_inserter(arriving_), is_current);
        }
        start_afresh();
    }

    [[nodiscard]] std::span<const Zone> zones() const { return zones_; }
    [[nodiscard]] std::span<Zone> zones() { return zones_; }
    [[nodiscard]] std::span<const Entry> entries_of(const Zone& zone) const {
        return {pages_[zone.page].data(), zone.size};
    }
    [[nodiscard]] Zone& zone_of(std::uint64_t key) { return zones_[find_zone(key)]; }
    [[nodiscard]] std::uint64_t comparisons() const { return comparisons_; }

private:
    static constexpr std::size_t fullest = 32;

    void make_changes();
    void insert(Entry entry);
    void erase(std::uint64_t key);
    void split(std::size_t number);
    void start_afresh();
    void sort_arriving();
    std::size_t find_zone(std::uint64_t key);
    std::size_t place_in(const Zone& zone, std::uint64_t key);

    /// No key in a zone is greater than its last, and all in the next are.
    std::vector<std::uint64_t> lasts_{UINT64_MAX};
    std::vector<Zone> zones_ = std::vector<Zone>(1);
    std::vector<std::array<Entry, fullest>> pages_ = std::vector<std::array<Entry, fullest>>(1);
    std::vector<std::uint32_t> free_pages_;
    std::vector<Entry> arriving_;
    std::vector<std::uint64_t> leaving_;
    std::vector<Entry> spare_;
    std::uint64_t comparisons_ = 0;
};

} // namespace render::detail
