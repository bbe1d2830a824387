#include "game/platform/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <utility>

namespace game {
namespace {

[[noreturn]] void give_up(const Disk::Path& path, int error = errno) {
    throw std::system_error{error, std::generic_category(), path.string()};
}

class Handle {
public:
    Handle(const Disk::Path& path, int flags) : number{::open(path.c_str(), flags | O_CLOEXEC, 0666)} {
        if (number < 0) {
            give_up(path);
        }
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (number >= 0) {
            ::close(number);
        }
    }

    int number;
};

} // namespace

void Disk::write(const Path& file, std::string_view bytes, Mode mode) {
    const Handle handle{file, O_WRONLY | O_CREAT |
                                  (mode == Mode::append     ? O_APPEND
                                   : mode == Mode::truncate ? O_TRUNC
                                                            : 0)};
    while (!bytes.empty()) {
        const ssize_t written = ::write(handle.number, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            give_up(file);
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
}

void Disk::sync(const Path& path) {
    // Some file systems cannot sync a folder, and say so with EINVAL.
    if (const Handle handle{path, O_RDONLY}; ::fsync(handle.number) != 0 && errno != EINVAL) {
        give_up(path);
    }
}

void Disk::rename(const Path& from, const Path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        give_up(to);
    }
}

bool Disk::make_folder(const Path& folder) {
    std::error_code error;
    const bool made = std::filesystem::create_directories(folder, error);
    if (error) {
        give_up(folder, error.value());
    }
    return made;
}

void Disk::replace(const Path& file, std::string_view bytes, const Path& previous) {
    const Path draft = Path{file} += ".new";
    write(draft, bytes, Mode::truncate);
    sync(draft);
    if (!previous.empty() && std::filesystem::exists(file)) {
        rename(file, previous);
    }
    rename(draft, file);
    sync(file.has_parent_path() ? file.parent_path() : ".");
}

Disk& real_disk() {
    static Disk disk;
    return disk;
}

std::string read_whole(const std::filesystem::path& file) {
    constexpr std::uintmax_t largest = 256U << 20U;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        return {};
    }
    if (error || size > largest) {
        give_up(file, error ? error.value() : EFBIG);
    }
    std::ifstream stream{file, std::ios::binary};
    if (!stream) {
        give_up(file);
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    if (stream.bad()) {
        give_up(file, EIO);
    }
    return bytes;
}

std::optional<Lock> Lock::take(const std::filesystem::path& folder) {
    Handle handle{folder, O_RDONLY | O_DIRECTORY};
    // Where a file system has no locks, playing without one is better than not playing.
    if (::flock(handle.number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    return Lock{std::exchange(handle.number, -1)};
}

Lock::Lock(Lock&& other) noexcept : handle_{std::exchange(other.handle_, -1)} {}

Lock& Lock::operator=(Lock&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
}

Lock::~Lock() {
    if (handle_ >= 0) {
        ::close(handle_);
    }
}

} // namespace game
