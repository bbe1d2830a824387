#include "game/run/record_container.hpp"

#include "ecs/dialect.hpp"
#include "game/platform/byte_order.hpp"

#include <xxhash.h>
#include <zstd.h>

#include <memory>
#include <mutex>

namespace game {
namespace {

static_assert(XXH_VERSION_NUMBER >= 800, "XXH3 gave other sums before xxHash 0.8.0");

constexpr std::string_view magic = "UGLM";
constexpr std::size_t header_size = 36;
constexpr std::size_t max_contents_size = 64U << 20U;

/// The position and size, in bytes, of one little-endian integer in a record's header.
struct RecordHeaderField {
    std::size_t offset;
    std::size_t size;

    [[nodiscard]] std::uint64_t read(std::string_view header) const {
        return read_little_endian(header.substr(offset, size));
    }
    void write(std::string& header, std::uint64_t number) const {
        write_little_endian(std::span{header}.subspan(offset, size), number);
    }
};

namespace header_field {
constexpr RecordHeaderField version{4, 2};
constexpr RecordHeaderField kind{6, 2};
constexpr RecordHeaderField serial{8, 4};
constexpr RecordHeaderField turn{12, 4};
constexpr RecordHeaderField size{16, 4};
constexpr RecordHeaderField compressed_size{20, 4};
constexpr RecordHeaderField payload_checksum{24, 8};
constexpr RecordHeaderField header_checksum{32, 4};
} // namespace header_field

std::uint32_t compute_header_checksum(std::string_view header) {
    return static_cast<std::uint32_t>(checksum(header.substr(0, header_field::header_checksum.offset)));
}

} // namespace

std::uint64_t checksum(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string FileRecord::decompress() const {
    const std::uint64_t size = bytes.empty() ? 0 : header_field::size.read(bytes);
    const std::string_view compressed = bytes.substr(std::min(header_size, bytes.size()));
    if (bytes.empty() || size > max_contents_size ||
        ZSTD_getFrameContentSize(compressed.data(), compressed.size()) != size) {
        throw ecs::Unreadable{"a record has the wrong size"};
    }
    std::string contents(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), compressed.data(), compressed.size()) != size) {
        throw ecs::Unreadable{"a record cannot be decompressed"};
    }
    return contents;
}

std::string encode_record(const FileRecord& header, std::string_view contents, int compression_level) {
    // Making a context is slow, so one is kept for the thread that finds it free. It is not `thread_local`, because
    // MinGW destroys such a variable after freeing its memory.
    using Context = std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)>;
    static std::mutex mutex;
    static const Context kept{ZSTD_createCCtx(), ZSTD_freeCCtx};
    const std::unique_lock lock{mutex, std::try_to_lock};
    const Context own{lock ? nullptr : ZSTD_createCCtx(), ZSTD_freeCCtx};
    const Context& context = lock ? kept : own;
    if (!context) {
        throw std::bad_alloc{};
    }
    std::string bytes{magic};
    bytes.resize(header_size + ZSTD_compressBound(contents.size()));
    const std::size_t compressed_size =
        ZSTD_compressCCtx(context.get(), &bytes[header_size], bytes.size() - header_size, contents.data(),
                          contents.size(), compression_level);
    // The output buffer has the worst-case size, so compression can fail only if memory runs out.
    if (ZSTD_isError(compressed_size) != 0) {
        throw std::bad_alloc{};
    }
    bytes.resize(header_size + compressed_size);
    bytes.shrink_to_fit();
    header_field::version.write(bytes, static_cast<std::uint64_t>(header.version));
    header_field::kind.write(bytes, static_cast<std::uint64_t>(header.kind));
    header_field::serial.write(bytes, header.serial);
    header_field::turn.write(bytes, static_cast<std::uint64_t>(header.turn));
    header_field::size.write(bytes, contents.size());
    header_field::compressed_size.write(bytes, compressed_size);
    header_field::payload_checksum.write(bytes, checksum(std::string_view{bytes}.substr(header_size)));
    header_field::header_checksum.write(bytes, compute_header_checksum(bytes));
    return bytes;
}

RecordScanResult scan_records(std::string_view file) {
    constexpr int max_failures = 100;
    RecordScanResult result;
    int failures = 0;
    for (std::size_t start = 0; start < file.size() && failures < max_failures;) {
        const std::string_view rest = file.substr(start);
        if (rest.size() >= header_size && rest.starts_with(magic) &&
            header_field::header_checksum.read(rest) == compute_header_checksum(rest)) {
            FileRecord& record = result.records.emplace_back(
                FileRecord{static_cast<FileRecord::FileRecordKind>(header_field::kind.read(rest)),
                           static_cast<std::uint32_t>(header_field::serial.read(rest)),
                           static_cast<int>(header_field::turn.read(rest) & 0x7FFF'FFFFU),
                           static_cast<int>(header_field::version.read(rest))});
            result.has_newer_version = result.has_newer_version || record.version > format_version;
            const std::string_view compressed =
                rest.substr(header_size, static_cast<std::size_t>(header_field::compressed_size.read(rest)));
            if (compressed.size() == header_field::compressed_size.read(rest) &&
                checksum(compressed) == header_field::payload_checksum.read(rest)) {
                record.bytes = rest.substr(0, header_size + compressed.size());
                start = result.valid_end = start + record.bytes.size();
                continue;
            }
            ++failures;
        }
        result.damaged = true;
        start = file.find(magic, start + 1);
    }
    return result;
}

} // namespace game
