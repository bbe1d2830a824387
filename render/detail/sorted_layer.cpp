#include "render/detail/sorted_layer.hpp"

#include <utility>

namespace render::detail {
namespace {

using Entries = std::vector<SortedLayer::DrawOrderEntry>;

/// Stable radix sort by the high 32 bits of each key, which hold the depth. `buffer` is scratch space.
void radix_sort(Entries& entries, Entries& buffer) {
    constexpr unsigned bits = 8;
    constexpr unsigned passes = 32 / bits;
    const auto digit = [](const SortedLayer::DrawOrderEntry& entry, unsigned pass) {
        return static_cast<unsigned>(entry.key >> (32 + pass * bits)) % (1U << bits);
    };
    std::array<std::array<std::uint32_t, 1U << bits>, passes> offsets{};
    for (const SortedLayer::DrawOrderEntry& entry : entries) {
        for (unsigned pass = 0; pass < passes; ++pass) {
            ++offsets[pass][digit(entry, pass)];
        }
    }
    buffer.resize(entries.size());
    for (unsigned pass = 0; pass < passes; ++pass) {
        if (entries.empty() || offsets[pass][digit(entries.front(), pass)] == entries.size()) {
            continue; // every key has the same digit in this pass, so the order would not change
        }
        for (std::uint32_t start = 0; std::uint32_t & offset : offsets[pass]) {
            start += std::exchange(offset, start);
        }
        for (const SortedLayer::DrawOrderEntry& entry : entries) {
            buffer[offsets[pass][digit(entry, pass)]++] = entry;
        }
        entries.swap(buffer);
    }
}

} // namespace

void SortedLayer::apply_incrementally() {
    // The same entry may be queued for both insertion and removal: it was added and then removed, or removed and
    // then added again. Applying all insertions first, or all removals first, is wrong for one of these cases. So
    // sort both queues by key, walk through them together, and skip any entry that is in both.
    std::ranges::sort(insertions_, [&](const DrawOrderEntry& a, const DrawOrderEntry& b) {
        return ++comparisons_, a.key < b.key;
    });
    std::ranges::sort(removals_, [&](std::uint64_t a, std::uint64_t b) { return ++comparisons_, a < b; });
    auto insertion = insertions_.begin();
    for (const std::uint64_t key : removals_) {
        for (; insertion != insertions_.end() && insertion->key < key; ++insertion) {
            insert(*insertion);
        }
        if (insertion != insertions_.end() && insertion->key == key) {
            ++insertion;
        } else {
            erase(key);
        }
    }
    std::for_each(insertion, insertions_.end(), [&](DrawOrderEntry entry) { insert(entry); });
    insertions_.clear();
    removals_.clear();
}

void SortedLayer::insert(DrawOrderEntry entry) {
    const std::size_t zone_index = find_zone(entry.key);
    DrawOrderZone& zone = zones_[zone_index];
    DrawOrderEntry* const first = pages_[zone.page].data();
    DrawOrderEntry* const slot = first + find_slot(zone, entry.key);
    std::copy_backward(slot, first + zone.size, first + zone.size + 1);
    *slot = entry;
    if (++zone.size == page_capacity) {
        split(zone_index);
    }
}

void SortedLayer::erase(std::uint64_t key) {
    const auto zone_index = static_cast<std::ptrdiff_t>(find_zone(key));
    DrawOrderZone& zone = zones_[zone_index];
    DrawOrderEntry* const first = pages_[zone.page].data();
    DrawOrderEntry* const slot = first + find_slot(zone, key);
    std::copy(slot + 1, first + zone.size, slot);
    if (--zone.size == 0 && zone_index + 1 < std::ssize(zones_)) {
        free_pages_.push_back(zone.page);
        max_keys_.erase(max_keys_.begin() + zone_index);
        zones_.erase(zones_.begin() + zone_index);
    }
}

void SortedLayer::split(std::size_t zone_index) {
    constexpr std::uint16_t half = page_capacity / 2;
    if (free_pages_.empty()) {
        free_pages_.push_back(static_cast<std::uint32_t>(pages_.size()));
        pages_.emplace_back();
        free_pages_.reserve(pages_.capacity());
    }
    const DrawOrderZone first{zones_[zone_index].page, half};
    zones_[zone_index] = {free_pages_.back(), half};
    free_pages_.pop_back();
    std::copy_n(pages_[first.page].begin() + half, half, pages_[zones_[zone_index].page].begin());
    max_keys_.insert(max_keys_.begin() + static_cast<std::ptrdiff_t>(zone_index), pages_[first.page][half - 1].key);
    zones_.insert(zones_.begin() + static_cast<std::ptrdiff_t>(zone_index), first);
}

/// Rebuilds the layer's draw list from the sorted entries in `insertions_`. The list is split into chunks (zones),
/// and each is filled to three quarters of its capacity, to leave room for later insertions.
void SortedLayer::rebuild() {
    constexpr std::size_t entries_per_zone = page_capacity * 3 / 4;
    sort_insertions();
    const std::size_t count = insertions_.size() / entries_per_zone + 1;
    zones_.resize(count);
    max_keys_.resize(count);
    pages_.resize(count);
    for (std::size_t n = 0; n < count; ++n) {
        const std::span members = std::span{insertions_}.subspan(
            n * entries_per_zone, std::min(entries_per_zone, insertions_.size() - n * entries_per_zone));
        std::ranges::copy(members, pages_[n].begin());
        zones_[n] = {static_cast<std::uint32_t>(n), static_cast<std::uint16_t>(members.size())};
        max_keys_[n] = n + 1 < count ? members.back().key : UINT64_MAX;
    }
    free_pages_.clear();
    insertions_.clear();
    removals_.clear();
}

/// Sorts the queued entries by key and removes duplicates. A radix sort orders them by depth in linear time. Each
/// run of equal depths is then sorted by serial number, unless it is already in order, which is the usual case.
void SortedLayer::sort_insertions() {
    const auto key_less = [&](const DrawOrderEntry& a, const DrawOrderEntry& b) {
        return ++comparisons_, a.key < b.key;
    };
    radix_sort(insertions_, sort_buffer_);
    for (auto unsorted = insertions_.begin();
         (unsorted = std::is_sorted_until(unsorted, insertions_.end(), key_less)) != insertions_.end();) {
        const auto has_other_depth = [depth = unsorted->key >> 32U](const DrawOrderEntry& entry) {
            return entry.key >> 32U != depth;
        };
        const auto first =
            std::find_if(std::make_reverse_iterator(unsorted), insertions_.rend(), has_other_depth).base();
        unsorted = std::find_if(unsorted, insertions_.end(), has_other_depth);
        std::sort(first, unsorted, key_less);
    }
    insertions_.erase(std::ranges::unique(insertions_, {}, &DrawOrderEntry::key).begin(), insertions_.end());
}

/// Returns the index of the zone (a chunk of the sorted draw list) where a sort key belongs. The binary search is
/// branchless, because branch mispredictions would otherwise be most of the cost of moving an entity.
std::size_t SortedLayer::find_zone(std::uint64_t key) {
    std::size_t first = 0;
    std::uint64_t steps = 0;
    for (std::size_t size = max_keys_.size(); size > 1; size -= size / 2, ++steps) {
        first += max_keys_[first + size / 2 - 1] < key ? size / 2 : 0;
    }
    comparisons_ += steps;
    return first;
}

/// Returns the index at which `key` belongs in a zone (a short run of sorted entries), by counting the smaller
/// keys. The entries are few and are stored together, so a linear scan without branches is fast.
std::size_t SortedLayer::find_slot(const DrawOrderZone& zone, std::uint64_t key) {
    std::size_t slot = 0;
    for (const DrawOrderEntry& entry : entries_of(zone)) {
        slot += entry.key < key ? 1 : 0;
    }
    comparisons_ += zone.size;
    return slot;
}

} // namespace render::detail
