#include "game/run/records.hpp"

#include "ecs/dialect.hpp"

#include <xxhash.h>
#include <zstd.h>

#include <memory>

namespace game {
namespace {

static_assert(XXH_VERSION_NUMBER >= 800, "XXH3 gave other sums before xxHash 0.8.0");

constexpr std::string_view magic = "UGLM";
constexpr std::size_t head_size = 36;
constexpr std::size_t largest_contents = 64U << 20U;

/// Where a number stands in the head.
struct Place {
    std::size_t offset;
    std::size_t size;

    [[nodiscard]] std::uint64_t in(std::string_view head) const {
        std::uint64_t number = 0;
        for (std::size_t n = 0; n < size; ++n) {
            number |= std::uint64_t{static_cast<unsigned char>(head[offset + n])} << (8 * n);
        }
        return number;
    }
    void set(std::string& head, std::uint64_t number) const {
        for (std::size_t n = 0; n < size; ++n) {
            head[offset + n] = static_cast<char>(number >> (8 * n));
        }
    }
};

namespace at {
constexpr Place version{4, 2};
constexpr Place kind{6, 2};
constexpr Place serial{8, 4};
constexpr Place turn{12, 4};
constexpr Place size{16, 4};
constexpr Place stored{20, 4};
constexpr Place sum{24, 8};
constexpr Place head_sum{32, 4};
} // namespace at

std::uint32_t sum_of_head(std::string_view head) {
    return static_cast<std::uint32_t>(checksum(head.substr(0, at::head_sum.offset)));
}

} // namespace

std::uint64_t checksum(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string Record::contents() const {
    const std::uint64_t size = bytes.empty() ? 0 : at::size.in(bytes);
    const std::string_view frame = bytes.substr(std::min(head_size, bytes.size()));
    if (bytes.empty() || size > largest_contents || ZSTD_getFrameContentSize(frame.data(), frame.size()) != size) {
        throw ecs::Unreadable{"a record has the wrong size"};
    }
    std::string contents(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), frame.data(), frame.size()) != size) {
        throw ecs::Unreadable{"a record cannot be decompressed"};
    }
    return contents;
}

std::string seal(const Record& head, std::string_view contents, int effort) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(),
                                                                                    ZSTD_freeCCtx};
    if (!context) {
        throw std::bad_alloc{};
    }
    std::string bytes{magic};
    bytes.resize(head_size + ZSTD_compressBound(contents.size()));
    const std::size_t stored = ZSTD_compressCCtx(context.get(), &bytes[head_size], bytes.size() - head_size,
                                                 contents.data(), contents.size(), effort);
    // With that much room, it fails only for want of memory.
    if (ZSTD_isError(stored) != 0) {
        throw std::bad_alloc{};
    }
    bytes.resize(head_size + stored);
    bytes.shrink_to_fit();
    at::version.set(bytes, static_cast<std::uint64_t>(head.version));
    at::kind.set(bytes, static_cast<std::uint64_t>(head.kind));
    at::serial.set(bytes, head.serial);
    at::turn.set(bytes, static_cast<std::uint64_t>(head.turn));
    at::size.set(bytes, contents.size());
    at::stored.set(bytes, stored);
    at::sum.set(bytes, checksum(std::string_view{bytes}.substr(head_size)));
    at::head_sum.set(bytes, sum_of_head(bytes));
    return bytes;
}

Scan scan(std::string_view file) {
    constexpr int most_failures = 100;
    Scan found;
    int failures = 0;
    for (std::size_t start = 0; start < file.size() && failures < most_failures;) {
        const std::string_view rest = file.substr(start);
        if (rest.size() >= head_size && rest.starts_with(magic) && at::head_sum.in(rest) == sum_of_head(rest)) {
            Record& record = found.records.emplace_back(Record{
                static_cast<Record::Kind>(at::kind.in(rest)), static_cast<std::uint32_t>(at::serial.in(rest)),
                static_cast<int>(at::turn.in(rest)&0x7FFF'FFFFU), static_cast<int>(at::version.in(rest))});
            found.newer = found.newer || record.version > format_version;
            const std::string_view frame = rest.substr(head_size, static_cast<std::size_t>(at::stored.in(rest)));
            if (frame.size() == at::stored.in(rest) && checksum(frame) == at::sum.in(rest)) {
                record.bytes = rest.substr(0, head_size + frame.size());
                start = found.end = start + record.bytes.size();
                continue;
            }
            ++failures;
        }
        found.damaged = true;
        start = file.find(magic, start + 1);
    }
    return found;
}

} // namespace game
