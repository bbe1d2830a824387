// The file operations that are the same on every platform. Each platform's disk_calls.cpp has the others.

#include "game/platform/disk.hpp"

#include <fstream>
#include <utility>

namespace game {
namespace {

namespace fs = std::filesystem;

/// Returns the path that a chain of symbolic links ends at. Unlike with `canonical`, that file need not exist.
fs::path follow_symbolic_links(fs::path path) {
    constexpr int max_links = 40;
    for (int links = 0; fs::is_symlink(path); ++links) {
        if (links == max_links) {
            throw_file_error(path, ELOOP);
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

} // namespace

void throw_file_error(const std::filesystem::path& path, int error) {
    throw std::system_error{error, std::generic_category(), path.string()};
}

bool DiskWriter::create_folder(const Path& folder) {
    std::error_code error;
    const bool made = std::filesystem::create_directories(folder, error);
    if (error) {
        throw std::system_error{error, folder.string()};
    }
    return made;
}

void DiskWriter::replace_atomically(const Path& file, std::string_view bytes, const Path& previous) {
    const Path target = previous.empty() ? follow_symbolic_links(file) : file;
    const fs::file_status old_status = fs::status(target);
    const bool keeps_identity = previous.empty() && fs::is_regular_file(old_status);
    if (keeps_identity && (old_status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw_file_error(target, EACCES);
    }
    const Path temporary = Path{target} += temporary_suffix;
    try {
        write(temporary, bytes, WriteMode::truncate);
        if (keeps_identity && fs::status(temporary).permissions() != old_status.permissions()) {
            fs::permissions(temporary, old_status.permissions());
        }
        sync(temporary);
    } catch (const std::system_error&) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
    if (keeps_identity && fs::hard_link_count(target) > 1) {
        write(target, bytes, WriteMode::overwrite);
        fs::resize_file(target, bytes.size());
        sync(target);
        fs::remove(temporary);
        return;
    }
    if (!previous.empty() && fs::exists(old_status)) {
        rename(target, previous);
    }
    rename(temporary, target);
    sync(target.has_parent_path() ? target.parent_path() : ".");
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

FolderLock::FolderLock(FolderLock&& other) noexcept
    : handle_{std::exchange(other.handle_, -1)}, claim_{std::exchange(other.claim_, {})} {}

FolderLock& FolderLock::operator=(FolderLock&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(claim_, other.claim_);
    return *this;
}

} // namespace game
