#pragma once

// One layer's order, cut into zones. A zone is a short stretch of the order, so a sprite that moves shifts only
// its neighbours, however far it goes; and the zones, one after another, are the whole order with no merging.
//
//     lasts_   [        17 |              40 |        ∞ ]      searched first
//     zones_   [ 3  9  17 ][ 21  22  30  40 ][ 41  58 ]        then the one zone
//     bounds     ▭ top        ▭ middle          ▭ bottom       passed over when out of view

#include "ecs/entity.hpp"
#include "render/geometry.hpp"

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
        std::vector<Entry> entries;
        /// It holds all that they paint, and perhaps more.
        Rect bounds = everywhere;
        /// Its bounds have not been worked out since it was made.
        bool loose = true;
    };

    // These wait for `repair` or `rebuild`.
    void add(Entry entry) { arriving_.push_back(entry); }
    void remove(std::uint64_t key) { leaving_.push_back(key); }
    [[nodiscard]] std::size_t waiting() const { return arriving_.size() + leaving_.size(); }

    /// Makes each change that waits, at the cost of two binary searches.
    void repair();
    /// Forgets them, and sorts in linear time all that `gather(std::vector<Entry>&)` appends.
    void rebuild(auto gather) {
        arriving_.clear();
        gather(arriving_);
        start_afresh();
    }

    [[nodiscard]] std::span<const Zone> zones() const { return zones_; }
    [[nodiscard]] std::span<Zone> zones() { return zones_; }
    [[nodiscard]] Zone& zone_of(std::uint64_t key);
    [[nodiscard]] std::uint64_t comparisons() const { return comparisons_; }

private:
    static constexpr std::size_t fullest = 64;

    void insert(Entry entry);
    void erase(std::uint64_t key);
    void start_afresh();
    std::size_t find_zone(std::uint64_t key);
    std::vector<Entry>::iterator find_in(std::vector<Entry>& entries, std::uint64_t key);

    std::vector<Zone> zones_ = std::vector<Zone>(1);
    /// No key in a zone is greater than its last, and none in the next is less.
    std::vector<std::uint64_t> lasts_{UINT64_MAX};
    std::vector<Entry> arriving_;
    std::vector<std::uint64_t> leaving_;
    std::vector<Entry> spare_;
    std::uint64_t comparisons_ = 0;
};

} // namespace render::detail
