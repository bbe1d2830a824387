// File writes and folder locks for Windows.

#include "game/platform/disk.hpp"

#include <windows.h>

#include <memory>

namespace game {
namespace {

using FileHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

[[noreturn]] void throw_last_error(const std::filesystem::path& path) {
    throw std::system_error{static_cast<int>(GetLastError()), std::system_category(), path.string()};
}

FileHandle open_file(const std::filesystem::path& path, DWORD access, DWORD creation) {
    HANDLE file = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        throw_last_error(path);
    }
    return {file, CloseHandle};
}

} // namespace

void DiskWriter::write(const Path& file, std::string_view bytes, WriteMode mode) {
    const FileHandle handle = open_file(file, mode == WriteMode::append ? FILE_APPEND_DATA : GENERIC_WRITE,
                                        mode == WriteMode::truncate ? CREATE_ALWAYS : OPEN_ALWAYS);
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(handle.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == FALSE) {
            throw_last_error(file);
        }
    }
}

/// Windows cannot flush a folder. `rename` waits for the disk instead.
void DiskWriter::sync(const Path& path) {
    if (!std::filesystem::is_directory(path) &&
        FlushFileBuffers(open_file(path, GENERIC_WRITE, OPEN_EXISTING).get()) == FALSE) {
        throw_last_error(path);
    }
}

/// A virus scanner or the search indexer may hold a new file open for a moment, so a refusal is tried again.
void DiskWriter::rename(const Path& from, const Path& to) {
    constexpr int max_tries = 10;
    for (int tries = 1;
         MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == FALSE;
         ++tries) {
        if (tries == max_tries ||
            (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED)) {
            throw_last_error(to);
        }
        Sleep(20);
    }
}

/// The lock is a mutex that is named after the folder. An open file in the folder would not do, because Windows
/// would then refuse to move the folder.
std::optional<FolderLock> FolderLock::try_acquire(const std::filesystem::path& folder) {
    std::wstring path = std::filesystem::canonical(folder).wstring();
    CharLowerW(path.data());
    const std::wstring name = L"Global\\undergleam-" + std::to_wstring(std::hash<std::wstring>{}(path));
    HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    const bool is_held = GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED;
    if (mutex == nullptr && !is_held) {
        throw_last_error(folder);
    }
    FolderLock lock{mutex != nullptr ? reinterpret_cast<std::intptr_t>(mutex) : -1};
    return is_held ? std::nullopt : std::optional{std::move(lock)};
}

FolderLock::~FolderLock() {
    if (handle_ != -1) {
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
}

} // namespace game
