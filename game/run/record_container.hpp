#pragma once

// Every file that the game stores, but for text, is a row of records. Each stands alone, so damage to
// one harms no other. The head is the same in every version, so a newer file is known for what it is.
//
//     0      4        6      8        12     16     20       24         32          36
//     UGLM   version  kind   serial   turn   size   stored   checksum   head sum    zstd frame…

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace game {

/// Raise it when a release stores what the last could not read whole, and add a fixture to the tests.
inline constexpr int format_version = 1;

/// XXH3.
std::uint64_t checksum(std::string_view bytes);

struct FileRecord {
    enum class RecordKind { save = 1, replay_chunk, run_summary, progress_marker };

    RecordKind kind = RecordKind::save;
    /// Counts up through a run.
    std::uint32_t serial = 0;
    int turn = 0;
    int version = format_version;
    /// Head and all. Empty if the head is whole and the rest is not.
    std::string_view bytes{};

    /// Throws `ecs::Unreadable`.
    [[nodiscard]] std::string decompress() const;
};

/// The bytes of a record with this head. `effort` is zstd's level.
std::string encode_record(const FileRecord& header, std::string_view contents, int compression_level = 1);

struct RecordScan {
    /// Each whose head is whole, in order. They point into the file's bytes.
    std::vector<FileRecord> records;
    /// Some bytes are not part of a whole record.
    bool damaged = false;
    /// A head is from a later version of the game.
    bool has_newer_version = false;
    /// Of the last whole record.
    std::size_t valid_end = 0;
};

RecordScan scan_records(std::string_view file);

} // namespace game
