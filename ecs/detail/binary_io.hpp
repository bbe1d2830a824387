#pragma once

// The primitives of the serialization format. All of them are the same on every machine.
//
//     varint    an unsigned integer: seven bits per byte, least significant first
//     string    a varint length, and then that many bytes
//     block     a name (string), a four-byte length, and the contents; the length lets a reader skip the block
//     numbers   a column of integers: the minimum, a width of 0 to 8 bytes, and each value minus the minimum
//     strings   a column of strings: a dictionary of the distinct strings, and numbers that index into it

#include "ecs/dialect.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ecs::detail {

/// The first byte of a serialized column, which identifies its encoding. If a field's type has changed, the reader
/// sees the wrong tag and fails, instead of misreading the data.
enum class ColumnEncodingTag : std::uint8_t {
    numbers = 'n',
    strings = 'w',
    structs = 't',
    lists = 'l',
    variants = 'c'
};

/// Serializes varints, strings, blocks and columns by appending them to `bytes`.
class BinaryWriter {
public:
    explicit BinaryWriter(const Dialect& options) : dialect{options} {}

    void write_tag(ColumnEncodingTag tag) { bytes += static_cast<char>(tag); }
    void write_varint(std::uint64_t number);
    void write_string(std::string_view text);
    /// Starts a named block. Write the contents, and then pass the returned offset to `end_block`.
    std::size_t begin_block(std::string_view name);
    void end_block(std::size_t block);

    /// Calls `number(row)` for each row index from 0 to `rows - 1`, and keeps the results in a buffer. The next
    /// call to `write_numbers` or `write_strings` serializes them.
    void stage_numbers(std::size_t rows, auto number) {
        staged_.resize(std::max(staged_.size(), rows));
        std::int64_t* const staged = staged_.data();
        std::int64_t min = rows > 0 ? number(0) : 0;
        std::int64_t max = min;
        for (std::size_t row = 0; row < rows; ++row) {
            const std::int64_t next = staged[row] = number(row);
            min = next < min ? next : min;
            max = next > max ? next : max;
        }
        staged_range_ = {rows, min, max};
    }
    /// Serializes the numbers that `stage_numbers` buffered, as one column (a sequence of values of one type).
    void write_numbers();
    /// Converts the numbers that `stage_numbers` buffered to strings with `name_of`, and serializes the strings as
    /// one column (a sequence of values). `name_of` is called once for each distinct number.
    void write_strings(const std::function<std::string_view(std::int64_t)>& name_of);
    void write_strings(std::span<const std::string_view> strings);

    const Dialect& dialect;
    std::string bytes;

private:
    struct StagedColumnRange {
        std::size_t rows = 0;
        std::int64_t min = 0;
        std::int64_t max = 0;
    };

    std::vector<std::int64_t> staged_;
    StagedColumnRange staged_range_;
};

/// Deserializes what `BinaryWriter` wrote. Checks all lengths, and throws `Unreadable` on invalid input.
class BinaryReader {
public:
    BinaryReader(std::string_view bytes, const Dialect& options)
        : dialect{options}, remaining_{bytes}, memory_left_{options.memory} {}

    [[noreturn]] static void fail(const char* cause);
    [[nodiscard]] bool at_end() const { return remaining_.empty(); }
    [[nodiscard]] std::size_t memory_left() const { return memory_left_; }

    void expect_tag(ColumnEncodingTag tag);
    std::uint64_t read_varint();
    /// Subtracts `count * size` bytes from the memory budget, and returns `count`. Throws `Unreadable` if the
    /// budget is too small. Call it before allocating, so that corrupt data cannot cause a huge allocation.
    std::size_t charge_memory(std::uint64_t count, std::size_t size);
    std::string_view read_string();
    /// Reads a list of named blocks, and calls `read(name)` for each. During that call, this reader is limited to
    /// the block's contents. Any contents that `read` does not consume are skipped.
    void read_blocks(std::string_view owner, const std::function<void(std::string_view)>& read);
    /// Translates a name found in saved data to the name that the program uses now, by calling the
    /// `Dialect::renamed` callback. Returns the name unchanged if that callback is not set.
    [[nodiscard]] std::string_view current_name(std::string_view owner, std::string_view name) const;

    /// Reads a column of numbers. The span is valid until the next column is read.
    std::span<const std::int64_t> read_numbers(std::size_t rows);
    /// A deserialized column of strings: the distinct strings, and for each row an index into them.
    struct StringColumn {
        std::vector<std::string_view> strings;
        std::span<const std::int64_t> indices;
    };
    StringColumn read_strings(std::size_t rows);

    const Dialect& dialect;

private:
    std::string_view read_bytes(std::uint64_t size);

    std::string_view remaining_;
    std::size_t memory_left_;
    std::vector<std::int64_t> numbers_;
};

} // namespace ecs::detail
