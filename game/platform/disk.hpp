#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace game {

/// All the ways in which the game stores a player's files, so that a test can make any of them fail. Each throws
/// `std::system_error`.
class DiskWriter {
public:
    using Path = std::filesystem::path;

    /// Where the bytes go: after what is there, over its start, or in place of it all.
    enum class WriteMode { append, overwrite, truncate };

    DiskWriter() = default;
    DiskWriter(const DiskWriter&) = delete;
    DiskWriter& operator=(const DiskWriter&) = delete;
    virtual ~DiskWriter() = default;

    /// What is written outlives the process at once, but a power cut only after `sync`.
    virtual void write(const Path& file, std::string_view bytes, WriteMode mode);
    /// Of a file or a folder.
    virtual void sync(const Path& path);
    virtual void rename(const Path& from, const Path& to);
    /// With all those above it. False if it was there already.
    virtual bool create_folder(const Path& folder);

    /// Whatever happens, the file is then either all that it was or all of this. With `previous`, what it was
    /// is kept under that name, and for a moment only under that name.
    void replace_atomically(const Path& file, std::string_view bytes, const Path& previous = {});
};

/// The disk itself.
DiskWriter& real_disk();

/// Empty if there is no such file. Throws if it is there and cannot be read, or is larger than 256 MiB.
std::string read_whole_file(const std::filesystem::path& file);

/// Keeps any other holder, in this process or another, out of a folder. It ends with the process, however that
/// ends.
class FolderLock {
public:
    /// Nothing if it is held. Throws if the folder cannot be opened.
    static std::optional<FolderLock> try_acquire(const std::filesystem::path& folder);

    FolderLock(FolderLock&& other) noexcept;
    FolderLock& operator=(FolderLock&& other) noexcept;
    ~FolderLock();

private:
    explicit FolderLock(int handle) : handle_{handle} {}

    int handle_;
};

} // namespace game
