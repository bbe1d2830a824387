#include "ecs/detail/bytes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <utility>

namespace ecs::detail {
namespace {

constexpr std::size_t length_bytes = 4;

/// Turns this machine's order of bytes into least first, and back.
std::uint64_t least_first(std::uint64_t bits) {
    return std::endian::native == std::endian::little ? bits : __builtin_bswap64(bits);
}

std::uint64_t number_in(std::string_view bytes) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), bytes.size());
    return least_first(bits);
}

/// Numbers each different key as it first appears, and drafts those numbers.
template <class Key>
std::vector<Key> draft_picks(Packer& out, std::span<const Key> keys) {
    std::vector<Key> firsts;
    std::vector<std::int64_t> picks(keys.size());
    std::map<Key, std::int64_t> places;
    auto last = places.end();
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (last == places.end() || last->first != keys[row]) {
            last = places.try_emplace(keys[row], std::ssize(firsts)).first;
            if (places.size() > firsts.size()) {
                firsts.push_back(keys[row]);
            }
        }
        picks[row] = last->second;
    }
    out.draft(picks.size(), [&](std::size_t row) { return picks[row]; });
    return firsts;
}

} // namespace

void Packer::count(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

void Packer::text(std::string_view text) {
    count(text.size());
    bytes += text;
}

std::size_t Packer::open(std::string_view name) {
    text(name);
    return bytes.append(length_bytes, '\0').size();
}

void Packer::close(std::size_t block) {
    const std::uint64_t length = least_first(bytes.size() - block);
    std::memcpy(&bytes[block - length_bytes], &length, length_bytes);
}

void Packer::numbers() {
    const auto [rows, min, max] = drafted_;
    const auto least = static_cast<std::uint64_t>(min);
    const auto width = static_cast<std::size_t>((std::bit_width(static_cast<std::uint64_t>(max) - least) + 7) / 8);
    form(Form::numbers);
    count(min < 0 ? ~least << 1U | 1U : least << 1U);
    count(width);

    // Eight bytes are stored for each, and the next overwrites those that it did not need.
    const std::size_t start = bytes.size();
    bytes.resize(start + rows * width + sizeof least);
    char* at = &bytes[start];
    for (const std::int64_t number : std::span{draft_}.first(width > 0 ? rows : 0)) {
        const std::uint64_t above = least_first(static_cast<std::uint64_t>(number) - least);
        std::memcpy(at, &above, sizeof above);
        at += width;
    }
    bytes.resize(bytes.size() - sizeof least);
}

void Packer::words(const std::function<std::string_view(std::int64_t)>& name_of) {
    const std::vector<std::int64_t> firsts = draft_picks<std::int64_t>(*this, {draft_.data(), drafted_.rows});
    form(Form::words);
    count(firsts.size());
    std::ranges::for_each(firsts, [&](std::int64_t number) { text(name_of(number)); });
    numbers();
}

void Packer::words(std::span<const std::string_view> texts) {
    const std::vector<std::string_view> firsts = draft_picks(*this, texts);
    words([&](std::int64_t pick) { return firsts[static_cast<std::size_t>(pick)]; });
}

void Unpacker::fail(const char* cause) {
    throw Unreadable{cause};
}

std::string_view Unpacker::take(std::uint64_t size) {
    if (size > rest_.size()) {
        fail("it is cut short");
    }
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(size));
    rest_.remove_prefix(taken.size());
    return taken;
}

void Unpacker::expect(Form form) {
    if (take(1).front() != static_cast<char>(form)) {
        fail("a column is of another type");
    }
}

std::uint64_t Unpacker::count() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(take(1).front());
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    fail("a count has no end");
}

std::size_t Unpacker::afford(std::uint64_t things, std::size_t size) {
    if (things > memory_ / size) {
        fail("it asks for too much memory");
    }
    memory_ -= static_cast<std::size_t>(things) * size;
    return static_cast<std::size_t>(things);
}

std::string_view Unpacker::text() {
    return take(count());
}

void Unpacker::blocks(std::string_view owner, const std::function<void(std::string_view)>& read) {
    std::vector<std::string_view> seen;
    for (std::uint64_t left = count(); left > 0; --left) {
        const std::string_view name = renamed(owner, text());
        const std::string_view contents = take(number_in(take(length_bytes)));
        constexpr std::size_t most_blocks = 4096;
        if (std::ranges::count(seen, name) > 0 || seen.size() == most_blocks) {
            fail("a name is there twice, or there are too many");
        }
        const std::string_view after = std::exchange(rest_, contents);
        read(seen.emplace_back(name));
        rest_ = after;
    }
}

std::string_view Unpacker::renamed(std::string_view owner, std::string_view name) const {
    return dialect.renamed ? dialect.renamed(owner, name) : name;
}

std::span<const std::int64_t> Unpacker::numbers(std::size_t rows) {
    expect(Form::numbers);
    const std::uint64_t folded = count();
    const std::uint64_t least = folded % 2 == 1 ? ~(folded >> 1U) : folded >> 1U;
    const std::uint64_t stored_width = count();
    if (stored_width > sizeof least) {
        fail("a number is too wide");
    }
    const auto width = static_cast<std::size_t>(stored_width);
    const std::string_view bytes = take(stored_width * rows);
    draft_.resize(std::max(draft_.size(), rows));
    const std::span numbers{draft_.data(), rows};
    if (width == 0) {
        std::ranges::fill(numbers, static_cast<std::int64_t>(least));
        return numbers;
    }
    // Eight bytes are loaded for each, for as long as there are eight.
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - 8 * width);
    const std::size_t roomy = rows - std::min(rows, sizeof least);
    for (std::size_t row = 0; row < roomy; ++row) {
        numbers[row] = static_cast<std::int64_t>(least + (number_in({&bytes[row * width], sizeof least}) & mask));
    }
    for (std::size_t row = roomy; row < rows; ++row) {
        numbers[row] = static_cast<std::int64_t>(least + number_in(bytes.substr(row * width, width)));
    }
    return numbers;
}

Unpacker::Words Unpacker::words(std::size_t rows) {
    expect(Form::words);
    Words words;
    const std::uint64_t different = count();
    if (different > rows) {
        fail("there are more words than rows");
    }
    while (words.texts.size() < different) {
        words.texts.push_back(text());
    }
    words.picks = numbers(rows);
    if (std::ranges::any_of(words.picks,
                            [&](std::int64_t pick) { return pick < 0 || pick >= std::ssize(words.texts); })) {
        fail("a word is not in its list");
    }
    return words;
}

} // namespace ecs::detail
