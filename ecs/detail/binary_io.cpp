#include "ecs/detail/binary_io.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <utility>

namespace ecs::detail {
namespace {

constexpr std::size_t length_bytes = 4;

/// Converts between native and little-endian byte order. The same function works in both directions.
std::uint64_t little_endian(std::uint64_t bits) {
    return std::endian::native == std::endian::little ? bits : __builtin_bswap64(bits);
}

std::uint64_t load_little_endian(std::string_view bytes) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), bytes.size());
    return little_endian(bits);
}

/// Dictionary-encodes `keys`: returns a list of the distinct keys, in order of first appearance. For each element
/// of `keys`, its index in that list is buffered in the writer `out`, to be written later.
template <class Key>
std::vector<Key> stage_dictionary_indices(BinaryWriter& out, std::span<const Key> keys) {
    std::vector<Key> distinct;
    std::vector<std::int64_t> indices(keys.size());
    std::map<Key, std::int64_t> index_of_key;
    auto last = index_of_key.end();
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (last == index_of_key.end() || last->first != keys[row]) {
            last = index_of_key.try_emplace(keys[row], std::ssize(distinct)).first;
            if (index_of_key.size() > distinct.size()) {
                distinct.push_back(keys[row]);
            }
        }
        indices[row] = last->second;
    }
    out.stage_numbers(indices.size(), [&](std::size_t row) { return indices[row]; });
    return distinct;
}

} // namespace

void BinaryWriter::write_varint(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

void BinaryWriter::write_string(std::string_view text) {
    write_varint(text.size());
    bytes += text;
}

std::size_t BinaryWriter::begin_block(std::string_view name) {
    write_string(name);
    return bytes.append(length_bytes, '\0').size();
}

void BinaryWriter::end_block(std::size_t block) {
    const std::uint64_t length = little_endian(bytes.size() - block);
    std::memcpy(&bytes[block - length_bytes], &length, length_bytes);
}

void BinaryWriter::write_numbers() {
    const auto [rows, min, max] = staged_range_;
    const auto base = static_cast<std::uint64_t>(min);
    const auto width = static_cast<std::size_t>((std::bit_width(static_cast<std::uint64_t>(max) - base) + 7) / 8);
    write_tag(ColumnEncodingTag::numbers);
    // Zigzag encoding: the lowest bit holds the sign, so that a small negative number gives a short varint.
    write_varint(min < 0 ? ~base << 1U | 1U : base << 1U);
    write_varint(width);

    // Each number takes `width` bytes in the output, but for speed all eight of its bytes are copied. The next
    // number overwrites the extra bytes.
    const std::size_t start = bytes.size();
    bytes.resize(start + rows * width + sizeof base);
    char* at = &bytes[start];
    for (const std::int64_t number : std::span{staged_}.first(width > 0 ? rows : 0)) {
        const std::uint64_t offset = little_endian(static_cast<std::uint64_t>(number) - base);
        std::memcpy(at, &offset, sizeof offset);
        at += width;
    }
    bytes.resize(bytes.size() - sizeof base);
}

void BinaryWriter::write_strings(const std::function<std::string_view(std::int64_t)>& name_of) {
    const std::vector<std::int64_t> distinct =
        stage_dictionary_indices<std::int64_t>(*this, {staged_.data(), staged_range_.rows});
    write_tag(ColumnEncodingTag::strings);
    write_varint(distinct.size());
    std::ranges::for_each(distinct, [&](std::int64_t number) { write_string(name_of(number)); });
    write_numbers();
}

void BinaryWriter::write_strings(std::span<const std::string_view> strings) {
    const std::vector<std::string_view> distinct = stage_dictionary_indices(*this, strings);
    write_strings([&](std::int64_t index) { return distinct[static_cast<std::size_t>(index)]; });
}

void BinaryReader::fail(const char* cause) {
    throw Unreadable{cause};
}

std::string_view BinaryReader::read_bytes(std::uint64_t size) {
    if (size > remaining_.size()) {
        fail("it is cut short");
    }
    const std::string_view taken = remaining_.substr(0, static_cast<std::size_t>(size));
    remaining_.remove_prefix(taken.size());
    return taken;
}

void BinaryReader::expect_tag(ColumnEncodingTag tag) {
    if (read_bytes(1).front() != static_cast<char>(tag)) {
        fail("a column is of another type");
    }
}

std::uint64_t BinaryReader::read_varint() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(read_bytes(1).front());
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    fail("a count has no end");
}

std::size_t BinaryReader::charge_memory(std::uint64_t count, std::size_t size) {
    if (count > memory_left_ / size) {
        fail("it asks for too much memory");
    }
    memory_left_ -= static_cast<std::size_t>(count) * size;
    return static_cast<std::size_t>(count);
}

std::string_view BinaryReader::read_string() {
    return read_bytes(read_varint());
}

void BinaryReader::read_blocks(std::string_view owner, const std::function<void(std::string_view)>& read) {
    std::vector<std::string_view> seen;
    for (std::uint64_t left = read_varint(); left > 0; --left) {
        const std::string_view name = current_name(owner, read_string());
        const std::string_view contents = read_bytes(load_little_endian(read_bytes(length_bytes)));
        constexpr std::size_t max_blocks = 4096;
        if (std::ranges::count(seen, name) > 0 || seen.size() == max_blocks) {
            fail("a name is there twice, or there are too many");
        }
        const std::string_view after = std::exchange(remaining_, contents);
        read(seen.emplace_back(name));
        remaining_ = after;
    }
}

std::string_view BinaryReader::current_name(std::string_view owner, std::string_view name) const {
    return dialect.renamed ? dialect.renamed(owner, name) : name;
}

std::span<const std::int64_t> BinaryReader::read_numbers(std::size_t rows) {
    expect_tag(ColumnEncodingTag::numbers);
    const std::uint64_t zigzag = read_varint();
    const std::uint64_t base = zigzag % 2 == 1 ? ~(zigzag >> 1U) : zigzag >> 1U;
    const std::uint64_t stored_width = read_varint();
    if (stored_width > sizeof base) {
        fail("a number is too wide");
    }
    const auto width = static_cast<std::size_t>(stored_width);
    const std::string_view bytes = read_bytes(stored_width * rows);
    numbers_.resize(std::max(numbers_.size(), rows));
    const std::span numbers{numbers_.data(), rows};
    if (width == 0) {
        std::ranges::fill(numbers, static_cast<std::int64_t>(base));
        return numbers;
    }
    // Each stored number takes `width` bytes. For speed, load eight bytes and clear the extra ones with a mask. For
    // the last few numbers, load exactly `width` bytes, so that nothing is read past the end of the buffer.
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - 8 * width);
    const std::size_t fast_rows = rows - std::min(rows, sizeof base);
    for (std::size_t row = 0; row < fast_rows; ++row) {
        numbers[row] =
            static_cast<std::int64_t>(base + (load_little_endian({&bytes[row * width], sizeof base}) & mask));
    }
    for (std::size_t row = fast_rows; row < rows; ++row) {
        numbers[row] = static_cast<std::int64_t>(base + load_little_endian(bytes.substr(row * width, width)));
    }
    return numbers;
}

BinaryReader::StringColumn BinaryReader::read_strings(std::size_t rows) {
    expect_tag(ColumnEncodingTag::strings);
    StringColumn column;
    const std::uint64_t distinct_count = read_varint();
    if (distinct_count > rows) {
        fail("there are more words than rows");
    }
    while (column.strings.size() < distinct_count) {
        column.strings.push_back(read_string());
    }
    column.indices = read_numbers(rows);
    if (std::ranges::any_of(column.indices,
                            [&](std::int64_t index) { return index < 0 || index >= std::ssize(column.strings); })) {
        fail("a word is not in its list");
    }
    return column;
}

} // namespace ecs::detail
