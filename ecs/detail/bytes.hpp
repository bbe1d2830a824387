#pragma once

// The few things that stored bytes are made of. None depends on the machine.
//
//     count     seven bits a byte, least first
//     text      a count, and that many bytes
//     block     a text that names it, four bytes of length, and its contents: so it can be skipped
//     numbers   the least, a width from 0 to 8, and what each is above the least in that many bytes
//     words     each different text once, and then numbers that pick among them

#include "ecs/dialect.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ecs::detail {

/// The first byte of a column, so that one whose type has changed is not misread.
enum class Form : std::uint8_t { numbers = 'n', words = 'w', table = 't', lists = 'l', choice = 'c' };

class Packer {
public:
    explicit Packer(const Dialect& with) : dialect{with} {}

    void form(Form form) { bytes += static_cast<char>(form); }
    void count(std::uint64_t number);
    void text(std::string_view text);
    /// Returns what `close` is to be given, once the contents are written.
    std::size_t open(std::string_view name);
    void close(std::size_t block);

    /// Notes `number(row)` for each row, for the next `numbers` or `words` to write.
    void draft(std::size_t rows, auto number) {
        draft_.resize(std::max(draft_.size(), rows));
        std::int64_t* const drafted = draft_.data();
        std::int64_t min = rows > 0 ? number(0) : 0;
        std::int64_t max = min;
        for (std::size_t row = 0; row < rows; ++row) {
            const std::int64_t next = drafted[row] = number(row);
            min = next < min ? next : min;
            max = next > max ? next : max;
        }
        drafted_ = {rows, min, max};
    }
    void numbers();
    /// Each number of the draft is stored as its name.
    void words(const std::function<std::string_view(std::int64_t)>& name_of);
    void words(std::span<const std::string_view> texts);

    const Dialect& dialect;
    std::string bytes;

private:
    struct Drafted {
        std::size_t rows = 0;
        std::int64_t min = 0;
        std::int64_t max = 0;
    };

    std::vector<std::int64_t> draft_;
    Drafted drafted_;
};

class Unpacker {
public:
    Unpacker(std::string_view bytes, const Dialect& with) : dialect{with}, rest_{bytes}, memory_{with.memory} {}

    [[noreturn]] static void fail(const char* cause);
    [[nodiscard]] bool done() const { return rest_.empty(); }
    [[nodiscard]] std::size_t memory_left() const { return memory_; }

    void expect(Form form);
    std::uint64_t count();
    /// A count of things of this size, which are charged to the memory allowed.
    std::size_t afford(std::uint64_t things, std::size_t size);
    std::string_view text();
    /// Reads a count, and calls `read(name)` for so many blocks, with only that block left to read. What is not
    /// read is skipped.
    void blocks(std::string_view owner, const std::function<void(std::string_view)>& read);
    [[nodiscard]] std::string_view renamed(std::string_view owner, std::string_view name) const;

    /// They last until the next are read.
    std::span<const std::int64_t> numbers(std::size_t rows);
    struct Words {
        std::vector<std::string_view> texts;
        std::span<const std::int64_t> picks;
    };
    Words words(std::size_t rows);

    const Dialect& dialect;

private:
    std::string_view take(std::uint64_t size);

    std::string_view rest_;
    std::size_t memory_;
    std::vector<std::int64_t> draft_;
};

} // namespace ecs::detail
