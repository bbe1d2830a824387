#include "game/platform/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <utility>

namespace game {
namespace {

[[noreturn]] void throw_file_error(const DiskWriter::Path& path, int error = errno) {
    throw std::system_error{error, std::generic_category(), path.string()};
}

/// Opens a POSIX file descriptor, and closes it on destruction. Throws if the file cannot be opened.
class FileDescriptor {
public:
    FileDescriptor(const DiskWriter::Path& path, int flags)
        : descriptor{::open(path.c_str(), flags | O_CLOEXEC, 0666)} {
        if (descriptor < 0) {
            throw_file_error(path);
        }
    }
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() {
        if (descriptor >= 0) {
            ::close(descriptor);
        }
    }

    int descriptor;
};

} // namespace

void DiskWriter::write(const Path& file, std::string_view bytes, WriteMode mode) {
    const FileDescriptor handle{file, O_WRONLY | O_CREAT |
                                          (mode == WriteMode::append     ? O_APPEND
                                           : mode == WriteMode::truncate ? O_TRUNC
                                                                         : 0)};
    while (!bytes.empty()) {
        const ssize_t written = ::write(handle.descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            throw_file_error(file);
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
}

void DiskWriter::sync(const Path& path) {
    // Ignore EINVAL, which some file systems return because they cannot sync a folder.
    if (const FileDescriptor handle{path, O_RDONLY}; ::fsync(handle.descriptor) != 0 && errno != EINVAL) {
        throw_file_error(path);
    }
}

void DiskWriter::rename(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        throw_file_error(to);
    }
}

bool DiskWriter::create_folder(const Path& folder) {
    std::error_code error;
    const bool made = std::filesystem::create_directories(folder, error);
    if (error) {
        throw_file_error(folder, error.value());
    }
    return made;
}

void DiskWriter::replace_atomically(const Path& file, std::string_view bytes, const Path& previous) {
    const Path temporary = Path{file} += ".new";
    write(temporary, bytes, WriteMode::truncate);
    sync(temporary);
    if (!previous.empty() && std::filesystem::exists(file)) {
        rename(file, previous);
    }
    rename(temporary, file);
    sync(file.has_parent_path() ? file.parent_path() : ".");
}

DiskWriter& real_disk() {
    static DiskWriter disk;
    return disk;
}

std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error || size > max_bytes) {
        throw_file_error(file, error ? error.value() : EFBIG);
    }
    std::ifstream stream{file, std::ios::binary};
    if (!stream) {
        throw_file_error(file);
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    if (stream.bad()) {
        throw_file_error(file, EIO);
    }
    return bytes;
}

std::string read_file_or_empty(const std::filesystem::path& file) {
    std::error_code error;
    return std::filesystem::status(file, error).type() == std::filesystem::file_type::not_found ? ""
                                                                                                : read_file(file);
}

std::optional<FolderLock> FolderLock::try_acquire(const std::filesystem::path& folder) {
    FileDescriptor handle{folder, O_RDONLY | O_DIRECTORY};
    // Only EWOULDBLOCK means that the folder is locked. If the file system does not support locks, let the game run
    // without one.
    if (::flock(handle.descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    return FolderLock{std::exchange(handle.descriptor, -1)};
}

FolderLock::FolderLock(FolderLock&& other) noexcept : handle_{std::exchange(other.handle_, -1)} {}

FolderLock& FolderLock::operator=(FolderLock&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) {
        ::close(handle_);
    }
}

} // namespace game
