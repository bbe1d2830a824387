#pragma once

// Every binary file that the game stores is a sequence of records. Each record has its own checksums and is
// compressed separately, so damage to one record does not affect the others. The header layout is the same in every
// format version, so the game can recognize a file from a newer version. The fields, by byte offset:
//
//     0     4        6     8       12    16    20               24        32               36
//     UGLM  version  kind  serial  turn  size  compressed size  checksum  header checksum  zstd frame…

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace game {

/// The version of the file format. Increase it when a release stores data that the previous release cannot read
/// completely, and add files in the new format to tests/fixtures.
inline constexpr int format_version = 2;

/// Returns the 64-bit XXH3 hash of the bytes.
std::uint64_t checksum(std::string_view bytes);

/// One record in a binary file: the values from its header, and a view of its encoded bytes.
struct FileRecord {
    enum class FileRecordKind { save = 1, replay_chunk, run_summary, progress_marker, mod_path };

    FileRecordKind kind = FileRecordKind::save;
    /// The record's serial number, which increases during a run.
    std::uint32_t serial = 0;
    int turn = 0;
    int version = format_version;
    /// The complete encoded record, including its header. Empty if the header is valid but the data after it is
    /// damaged or missing.
    std::string_view bytes{};

    /// Returns the record's uncompressed contents. Throws `ecs::Unreadable` if the record is damaged or too large.
    [[nodiscard]] std::string decompress() const;
};

/// Compresses `contents` with zstd, and returns the bytes of a complete record. The kind, serial number, turn and
/// version are taken from `header`.
std::string encode_record(const FileRecord& header, std::string_view contents, int compression_level = 1);

/// The records and the damage that `scan_records` found in a file.
struct RecordScanResult {
    /// Every record that has a valid header, in file order. The records point into the scanned bytes, and must not
    /// outlive them.
    std::vector<FileRecord> records;
    /// True if some bytes of the file are not part of a valid record.
    bool damaged = false;
    /// True if any record was written in a newer format version than this build supports.
    bool has_newer_version = false;
    /// The byte offset in the file at which the last valid record ends.
    std::size_t valid_end = 0;
};

/// Splits a file's bytes into records and verifies their checksums. After damaged bytes, the scan continues at the
/// next "UGLM" marker. The scan stops after 100 records with damaged contents.
RecordScanResult scan_records(std::string_view file);

} // namespace game
