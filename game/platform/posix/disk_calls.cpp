// File writes and folder locks for Linux. The browser's build uses them too, on Emscripten's file system in memory.

#include "game/platform/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <utility>

namespace game {
namespace {

namespace fs = std::filesystem;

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

    /// Closes the file, and throws on an error. A network file system or a disk quota may report a failed write
    /// only at this point.
    void close_or_throw(const DiskWriter::Path& path) {
        if (::close(std::exchange(descriptor, -1)) != 0) {
            throw_file_error(path);
        }
    }

    int descriptor;
};

/// Returns the name of a process's claim file (a file that acts as a folder lock), or nullopt if the process is not
/// running. Process ids are reused, so the name also has the process's start time and the id of the current boot.
std::optional<std::string> claim_name_of(long process_id) {
    constexpr int fields_from_state_to_start_time = 19;
    std::string status_line;
    std::getline(std::ifstream{"/proc/" + std::to_string(process_id) + "/stat"}, status_line, '\0');
    // In /proc/<pid>/stat, the process state is the first field after the program's name. That name is in
    // parentheses and may contain spaces, so start reading after the last ')'.
    std::istringstream fields{status_line.substr(status_line.rfind(')') + 1)};
    std::string state;
    std::string start_time;
    fields >> state;
    for (int n = 0; n < fields_from_state_to_start_time; ++n) {
        fields >> start_time;
    }
    if (!fields || state == "Z") {
        return std::nullopt;
    }
    std::string boot_id;
    std::ifstream{"/proc/sys/kernel/random/boot_id"} >> boot_id;
    return std::string{FolderLock::claim_prefix} + std::to_string(process_id) + "-" + start_time + "-" + boot_id;
}

} // namespace

void DiskWriter::write(const Path& file, std::string_view bytes, WriteMode mode) {
    FileDescriptor handle{file, O_WRONLY | O_CREAT |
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
    handle.close_or_throw(file);
}

void DiskWriter::sync(const Path& path) {
    // Ignore EINVAL, which some file systems return because they cannot sync a folder.
    FileDescriptor handle{path, O_RDONLY};
    if (::fsync(handle.descriptor) != 0 && errno != EINVAL) {
        throw_file_error(path);
    }
    handle.close_or_throw(path);
}

void DiskWriter::rename(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        throw_file_error(to);
    }
}

std::optional<FolderLock> FolderLock::try_acquire(const std::filesystem::path& folder) {
    FileDescriptor handle{folder, O_RDONLY | O_DIRECTORY};
    FolderLock lock{std::exchange(handle.descriptor, -1)};
    // Only EWOULDBLOCK means that the folder is locked. Any other error means that the file system has no locks.
    if (::flock(static_cast<int>(lock.handle_), LOCK_EX | LOCK_NB) == 0 ||
        (errno != EWOULDBLOCK && lock.try_claim(folder))) {
        return lock;
    }
    return std::nullopt;
}

/// Locks a folder with a claim file, which says that this process wants the lock. The file is created first, and
/// other processes' claim files are looked for afterwards. If two processes do this at the same time, at least one
/// of them finds the other's file. If the file cannot be created, as in a read-only folder, another process's claim
/// file still prevents the lock.
bool FolderLock::try_claim(const std::filesystem::path& folder) {
    const std::string own_name = claim_name_of(::getpid()).value_or("");
    if (const int file =
            ::openat(static_cast<int>(handle_), own_name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        file >= 0) {
        ::close(file);
        claim_ = own_name;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(claim_prefix) && name != claim_) {
            if (name == claim_name_of(std::strtol(&name[claim_prefix.size()], nullptr, 10))) {
                return false;
            }
            ::unlinkat(static_cast<int>(handle_), name.c_str(), 0);
        }
    }
    return true;
}

FolderLock::~FolderLock() {
    if (!claim_.empty()) {
        ::unlinkat(static_cast<int>(handle_), claim_.c_str(), 0);
    }
    if (handle_ >= 0) {
        ::close(static_cast<int>(handle_));
    }
}

} // namespace game
