#include "render/detail/sequence.hpp"

#include <array>
#include <utility>

namespace render::detail {
namespace {

using Entries = std::vector<Sequence::Entry>;

/// How many of the keys are less than `key`. Unlike `std::lower_bound` it does not branch on them, and a wrong
/// guess at each step would be most of the cost of a move.
std::size_t count_below(std::uint64_t key, std::size_t size, auto key_at, std::uint64_t& comparisons) {
    std::size_t first = 0;
    for (; size > 1; size -= size / 2, ++comparisons) {
        first += key_at(first + size / 2 - 1) < key ? size / 2 : 0;
    }
    comparisons += size;
    return first + (size == 1 && key_at(first) < key ? 1 : 0);
}

void radix_sort(Entries& entries, Entries& spare) {
    constexpr unsigned bits = 8;
    constexpr std::uint64_t mask = (1U << bits) - 1;
    std::uint64_t differing = 0;
    for (const Sequence::Entry& entry : entries) {
        differing |= entry.key ^ entries.front().key;
    }
    spare.resize(entries.size());
    for (unsigned shift = 0; shift < 64; shift += bits) {
        if ((differing >> shift & mask) == 0) {
            continue;
        }
        std::array<std::uint32_t, mask + 1> places{};
        for (const Sequence::Entry& entry : entries) {
            ++places[entry.key >> shift & mask];
        }
        for (std::uint32_t start = 0; std::uint32_t & place : places) {
            start += std::exchange(place, start);
        }
        for (const Sequence::Entry& entry : entries) {
            spare[places[entry.key >> shift & mask]++] = entry;
        }
        entries.swap(spare);
    }
}

} // namespace

void Sequence::repair() {
    // Arrivals go first, since one may have come and gone since the last repair.
    std::ranges::for_each(arriving_, [&](Entry entry) { insert(entry); });
    std::ranges::for_each(leaving_, [&](std::uint64_t key) { erase(key); });
    arriving_.clear();
    leaving_.clear();
}

Sequence::Zone& Sequence::zone_of(std::uint64_t key) {
    return zones_[find_zone(key)];
}

void Sequence::insert(Entry entry) {
    const auto number = static_cast<std::ptrdiff_t>(find_zone(entry.key));
    Entries& entries = zones_[number].entries;
    entries.insert(find_in(entries, entry.key), entry);
    if (entries.size() >= fullest) {
        // Twins, which last only until the leaving have left, stay in the zone where they will be looked for.
        const std::uint64_t last = entries[fullest / 2].key;
        const auto rest = std::ranges::upper_bound(entries, last, {}, &Entry::key);
        Zone second{{rest, entries.end()}};
        entries.erase(rest, entries.end());
        zones_[number].loose = true;
        lasts_.insert(lasts_.begin() + number, last);
        zones_.insert(zones_.begin() + number + 1, std::move(second));
    }
}

void Sequence::erase(std::uint64_t key) {
    const auto number = static_cast<std::ptrdiff_t>(find_zone(key));
    Entries& entries = zones_[number].entries;
    entries.erase(find_in(entries, key));
    if (entries.empty() && number + 1 < std::ssize(zones_)) {
        lasts_.erase(lasts_.begin() + number);
        zones_.erase(zones_.begin() + number);
    }
}

void Sequence::start_afresh() {
    constexpr std::size_t share = fullest * 3 / 4;
    radix_sort(arriving_, spare_);
    zones_.resize(arriving_.size() / share + 1);
    lasts_.resize(zones_.size());
    for (std::size_t n = 0; n < zones_.size(); ++n) {
        const std::span members = std::span{arriving_}.subspan(n * share, std::min(share, arriving_.size() - n * share));
        zones_[n].entries.reserve(fullest);
        zones_[n].entries.assign(members.begin(), members.end());
        zones_[n].bounds = everywhere;
        zones_[n].loose = true;
        lasts_[n] = n + 1 < zones_.size() ? members.back().key : UINT64_MAX;
    }
    arriving_.clear();
    leaving_.clear();
}

std::size_t Sequence::find_zone(std::uint64_t key) {
    return count_below(key, lasts_.size() - 1, [&](std::size_t at) { return lasts_[at]; }, comparisons_);
}

Entries::iterator Sequence::find_in(Entries& entries, std::uint64_t key) {
    const auto key_at = [&](std::size_t at) { return entries[at].key; };
    return entries.begin() + static_cast<std::ptrdiff_t>(count_below(key, entries.size(), key_at, comparisons_));
}

} // namespace render::detail
