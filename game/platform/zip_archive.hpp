#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace game {

/// Reads files from a zip archive into memory. Nothing is ever unpacked to the disk, so the names in the archive
/// are only keys, and never paths. Each function throws `std::runtime_error` on failure.
class ZipReader {
public:
    struct ZipEntry {
        /// The file's name, with `/` between folders.
        std::string name;
        /// The unpacked size that the archive declares. `read` never unpacks more than this.
        std::uint64_t size = 0;
    };

    explicit ZipReader(const std::filesystem::path& file);

    [[nodiscard]] std::size_t entry_count() const;
    [[nodiscard]] ZipEntry entry(std::size_t index) const;
    [[nodiscard]] std::string read(std::size_t index) const;

private:
    std::shared_ptr<zip> archive_;
};

/// Returns the bytes of a zip archive that holds these files, by name. Throws `std::runtime_error` on failure.
std::string make_zip(const std::map<std::string, std::string>& files);

} // namespace game
