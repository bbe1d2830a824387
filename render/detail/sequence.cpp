#include "render/detail/sequence.hpp"

#include <utility>

namespace render::detail {
namespace {

using Entries = std::vector<Sequence::Entry>;

/// Stable, by the upper half of the key.
void radix_sort(Entries& entries, Entries& spare) {
    constexpr unsigned bits = 8;
    constexpr unsigned passes = 32 / bits;
    const auto digit = [](const Sequence::Entry& entry, unsigned pass) {
        return (entry.key >> (32 + pass * bits)) % (1U << bits);
    };
    std::array<std::array<std::uint32_t, 1U << bits>, passes> places{};
    for (const Sequence::Entry& entry : entries) {
        for (unsigned pass = 0; pass < passes; ++pass) {
            ++places[pass][digit(entry, pass)];
        }
    }
    spare.resize(entries.size());
    for (unsigned pass = 0; pass < passes; ++pass) {
        if (entries.empty() || places[pass][digit(entries.front(), pass)] == entries.size()) {
            continue; // all have this digit in common
        }
        for (std::uint32_t start = 0; std::uint32_t & place : places[pass]) {
            start += std::exchange(place, start);
        }
        for (const Sequence::Entry& entry : entries) {
            spare[places[pass][digit(entry, pass)]++] = entry;
        }
        entries.swap(spare);
    }
}

} // namespace

void Sequence::make_changes() {
    // One that has come and gone since the last repair must come before it can go, and one that has gone and come
    // back must go first. So the two lists are put in order, and what is in both is left out.
    std::ranges::sort(arriving_, [&](const Entry& a, const Entry& b) { return ++comparisons_, a.key < b.key; });
    std::ranges::sort(leaving_, [&](std::uint64_t a, std::uint64_t b) { return ++comparisons_, a < b; });
    auto arrival = arriving_.begin();
    for (const std::uint64_t key : leaving_) {
        for (; arrival != arriving_.end() && arrival->key < key; ++arrival) {
            insert(*arrival);
        }
        if (arrival != arriving_.end() && arrival->key == key) {
            ++arrival;
        } else {
            erase(key);
        }
    }
    std::for_each(arrival, arriving_.end(), [&](Entry entry) { insert(entry); });
    arriving_.clear();
    leaving_.clear();
}

void Sequence::insert(Entry entry) {
    const std::size_t number = find_zone(entry.key);
    Zone& zone = zones_[number];
    Entry* const first = pages_[zone.page].data();
    Entry* const place = first + place_in(zone, entry.key);
    std::copy_backward(place, first + zone.size, first + zone.size + 1);
    *place = entry;
    if (++zone.size == fullest) {
        split(number);
    }
}

void Sequence::erase(std::uint64_t key) {
    const auto number = static_cast<std::ptrdiff_t>(find_zone(key));
    Zone& zone = zones_[number];
    Entry* const first = pages_[zone.page].data();
    Entry* const place = first + place_in(zone, key);
    std::copy(place + 1, first + zone.size, place);
    if (--zone.size == 0 && number + 1 < std::ssize(zones_)) {
        free_pages_.push_back(zone.page);
        lasts_.erase(lasts_.begin() + number);
        zones_.erase(zones_.begin() + number);
    }
}

void Sequence::split(std::size_t number) {
    constexpr std::uint16_t half = fullest / 2;
    if (free_pages_.empty()) {
        free_pages_.push_back(static_cast<std::uint32_t>(pages_.size()));
        pages_.emplace_back();
        free_pages_.reserve(pages_.capacity());
    }
    const Zone first{zones_[number].page, half};
    zones_[number] = {free_pages_.back(), half};
    free_pages_.pop_back();
    std::copy_n(pages_[first.page].begin() + half, half, pages_[zones_[number].page].begin());
    lasts_.insert(lasts_.begin() + static_cast<std::ptrdiff_t>(number), pages_[first.page][half - 1].key);
    zones_.insert(zones_.begin() + static_cast<std::ptrdiff_t>(number), first);
}

void Sequence::start_afresh() {
    constexpr std::size_t share = fullest * 3 / 4;
    sort_arriving();
    const std::size_t count = arriving_.size() / share + 1;
    zones_.resize(count);
    lasts_.resize(count);
    pages_.resize(count);
    for (std::size_t n = 0; n < count; ++n) {
        const std::span members =
            std::span{arriving_}.subspan(n * share, std::min(share, arriving_.size() - n * share));
        std::ranges::copy(members, pages_[n].begin());
        zones_[n] = {static_cast<std::uint32_t>(n), static_cast<std::uint16_t>(members.size())};
        lasts_[n] = n + 1 < count ? members.back().key : UINT64_MAX;
    }
    free_pages_.clear();
    arriving_.clear();
    leaving_.clear();
}

/// By depth in linear time; then each run of one depth, which is most often in order already, by arrival.
void Sequence::sort_arriving() {
    const auto before = [&](const Entry& a, const Entry& b) { return ++comparisons_, a.key < b.key; };
    radix_sort(arriving_, spare_);
    for (auto stray = arriving_.begin();
         (stray = std::is_sorted_until(stray, arriving_.end(), before)) != arriving_.end();) {
        const auto differs = [depth = stray->key >> 32U](const Entry& entry) { return entry.key >> 32U != depth; };
        const auto first = std::find_if(std::make_reverse_iterator(stray), arriving_.rend(), differs).base();
        stray = std::find_if(stray, arriving_.end(), differs);
        std::sort(first, stray, before);
    }
    arriving_.erase(std::ranges::unique(arriving_, {}, &Entry::key).begin(), arriving_.end());
}

// Neither search branches on a key, since a wrong guess at each step would be most of the cost of a move.

std::size_t Sequence::find_zone(std::uint64_t key) {
    std::size_t first = 0;
    std::uint64_t steps = 0;
    for (std::size_t size = lasts_.size(); size > 1; size -= size / 2, ++steps) {
        first += lasts_[first + size / 2 - 1] < key ? size / 2 : 0;
    }
    comparisons_ += steps;
    return first;
}

/// It looks at every key, which lets all of the page be fetched from memory at once.
std::size_t Sequence::place_in(const Zone& zone, std::uint64_t key) {
    std::size_t place = 0;
    for (const Entry& entry : entries_of(zone)) {
        place += entry.key < key ? 1 : 0;
    }
    comparisons_ += zone.size;
    return place;
}

} // namespace render::detail
