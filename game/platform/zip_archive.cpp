#include "game/platform/zip_archive.hpp"

#include <zip.h>

#include <algorithm>
#include <stdexcept>

namespace game {

namespace {

void require(bool succeeded, zip_t* archive) {
    if (!succeeded) {
        throw std::runtime_error{zip_strerror(archive)};
    }
}

} // namespace

ZipReader::ZipReader(const std::filesystem::path& file) {
    int code = 0;
    if (zip_t* opened = zip_open(file.string().c_str(), ZIP_RDONLY, &code)) {
        archive_ = {opened, zip_discard};
        return;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string message = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw std::runtime_error{message};
}

std::size_t ZipReader::entry_count() const {
    return static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
}

ZipReader::ZipEntry ZipReader::entry(std::size_t index) const {
    zip_stat_t stat;
    require(zip_stat_index(archive_.get(), index, 0, &stat) == 0, archive_.get());
    ZipEntry found{stat.name, stat.size};
    // Some programs for Windows separate folders with backslashes.
    std::ranges::replace(found.name, '\\', '/');
    return found;
}

std::string ZipReader::read(std::size_t index) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{zip_fopen_index(archive_.get(), index, 0),
                                                                 zip_fclose};
    require(file != nullptr, archive_.get());
    std::string bytes(static_cast<std::size_t>(entry(index).size), '\0');
    // libzip compares the checksum only when a read finds the end of the file, so try to read one more byte.
    char extra = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &extra, 1) != 0) {
        throw std::runtime_error{"it is damaged"};
    }
    return bytes;
}

std::string make_zip(const std::map<std::string, std::string>& files) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer{
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive{zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                     zip_discard};
    if (!archive) {
        throw std::runtime_error{"cannot create a zip archive"};
    }
    // The archive now owns one reference to the buffer. Add another, to read the buffer after the archive is
    // closed.
    zip_source_keep(buffer.get());
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const bool added =
            source != nullptr && zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_GUESS) >= 0;
        if (!added) {
            zip_source_free(source);
        }
        require(added, archive.get());
    }
    require(zip_close(archive.get()) == 0, archive.get());
    static_cast<void>(archive.release()); // NOLINT(bugprone-unused-return-value): `zip_close` has freed it

    zip_stat_t stat;
    const bool is_open = zip_source_stat(buffer.get(), &stat) == 0 && zip_source_open(buffer.get()) == 0;
    std::string bytes(is_open ? static_cast<std::size_t>(stat.size) : 0, '\0');
    if (!is_open || zip_source_read(buffer.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        throw std::runtime_error{"cannot create a zip archive"};
    }
    zip_source_close(buffer.get());
    return bytes;
}

} // namespace game
