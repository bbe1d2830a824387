#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace game {

/// The file operations that the game uses to write the player's files. They are virtual so that a test can make any
/// of them fail. Each throws `std::system_error` on failure.
class DiskWriter {
public:
    using Path = std::filesystem::path;

    /// How `write` treats an existing file: add to its end, overwrite its first bytes, or replace all of its
    /// contents.
    enum class WriteMode { append, overwrite, truncate };

    DiskWriter() = default;
    DiskWriter(const DiskWriter&) = delete;
    DiskWriter& operator=(const DiskWriter&) = delete;
    virtual ~DiskWriter() = default;

    /// Writes bytes to a file. The data survives a crash of the process immediately, but survives a power failure
    /// only after `sync`. An error from closing the file counts as a failed write.
    virtual void write(const Path& file, std::string_view bytes, WriteMode mode);
    /// Flushes a file or a folder to the storage device (`fsync`).
    virtual void sync(const Path& path);
    virtual void rename(const Path& from, const Path& to);
    /// Creates a folder and any missing parent folders. Returns false if the folder already exists.
    virtual bool create_folder(const Path& folder);

    /// Replaces a file so that, even after a crash, it has either all of the old contents or all of the new. If
    /// `previous` is given, the old file is first renamed to that path, so for a short time `file` does not exist.
    ///
    /// Without `previous`, only the contents change: links to the file and its permissions stay as they are, and a
    /// write-protected file is an error. A file with several hard links can only be overwritten in place, so after
    /// a crash its complete new contents may be only in the temporary file.
    void replace_atomically(const Path& file, std::string_view bytes, const Path& previous = {});
    /// The suffix of the temporary file that `replace_atomically` writes first.
    static constexpr std::string_view temporary_suffix = ".new";
};

/// Throws a `std::system_error` that names the file. `error` is a value of `errno`.
[[noreturn]] void throw_file_error(const std::filesystem::path& path, int error = errno);

/// Returns the shared `DiskWriter` that writes to the real file system.
DiskWriter& real_disk();

/// Returns a file's contents. Throws `std::system_error` if the file cannot be read, or is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes = 256U << 20U);
/// The same as `read_file`, but returns an empty string if the file does not exist.
std::string read_file_or_empty(const std::filesystem::path& file);

/// An exclusive lock on a folder, which excludes other `FolderLock`s in this process and in others. The lock is
/// released on destruction, or when the process exits or crashes.
///
/// Some network and FUSE file systems have no locks. There, each process puts a *claim file* in the folder, and has
/// the lock if it then finds no claim of another running process. Neither kind of lock is sure to exclude a process
/// on another machine.
class FolderLock {
public:
    /// The name of every claim file starts with this prefix.
    static constexpr std::string_view claim_prefix = "lock-";

    /// Locks the folder, or returns nullopt if it is already locked. Throws if the folder cannot be opened.
    static std::optional<FolderLock> try_acquire(const std::filesystem::path& folder);

    FolderLock(FolderLock&& other) noexcept;
    FolderLock& operator=(FolderLock&& other) noexcept;
    ~FolderLock();

private:
    explicit FolderLock(std::intptr_t handle) : handle_{handle} {}
    bool try_claim(const std::filesystem::path& folder);

    /// The file descriptor of the locked folder, or on Windows the handle of a named mutex. -1 after a move.
    std::intptr_t handle_;
    /// The name of the claim file, which marks the folder as locked on a file system that has no locks. Empty if
    /// this lock does not use such a file.
    std::string claim_;
};

} // namespace game
