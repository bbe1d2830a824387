// Replaces zip_archive.cpp in the statically linked builds for other processors, which only compare the results of
// the rules. Debian has no static libzip.
#include "game/platform/zip_archive.hpp"

#include <stdexcept>

namespace game {

namespace {

[[noreturn]] void refuse_zip() {
    throw std::runtime_error{"this build cannot use zip archives"};
}

} // namespace

ZipReader::ZipReader(const std::filesystem::path& /*file*/) {
    refuse_zip();
}
std::size_t ZipReader::entry_count() const {
    refuse_zip();
}
ZipReader::ZipEntry ZipReader::entry(std::size_t /*index*/) const {
    refuse_zip();
}
std::string ZipReader::read(std::size_t /*index*/) const {
    refuse_zip();
}
std::string make_zip(const std::map<std::string, std::string>& /*files*/) {
    refuse_zip();
}

} // namespace game
