#include "game/content/media_files.hpp"

#include "game/platform/byte_order.hpp"

// cmake/targets.cmake explains how stb is compiled.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_SIMD
#include <stb_image.h>

namespace game::content {
namespace {

const stbi_uc* as_stb_bytes(std::string_view file) {
    return reinterpret_cast<const stbi_uc*>(file.data()); // NOLINT(*-reinterpret-cast): stb takes unsigned bytes
}

bool has_signature_at(std::string_view file, std::size_t at, std::string_view signature) {
    return file.size() > at && file.substr(at).starts_with(signature);
}

/// Guards against PNG decompression bombs. stb_image decompresses all the data before it checks how much the image
/// needs, and one megabyte can expand to a gigabyte.
bool decompressed_size_is_safe(std::string_view file, Cell size) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t chunk_overhead = 12; // bytes for a PNG chunk's length, type and checksum
    std::string compressed;
    for (std::string_view rest = file.substr(signature); rest.size() >= chunk_overhead;) {
        auto length = static_cast<std::size_t>(read_big_endian(rest.begin(), rest.begin() + 4));
        if (has_signature_at(rest, 4, "CgBI")) {
            return false; // Reject Apple's CgBI variant of PNG, which stb_image decompresses differently.
        }
        length = std::min(length, rest.size() - chunk_overhead);
        compressed += has_signature_at(rest, 4, "IDAT") ? rest.substr(8, length) : "";
        rest.remove_prefix(length + chunk_overhead);
    }
    // Upper bound on the decompressed size: a PNG pixel takes at most eight bytes, and each row of the seven
    // interlace passes adds a few more.
    std::string buffer(std::size_t{8} * (size.x + 2) * (size.y + 2), '\0');
    return stbi_zlib_decode_buffer(buffer.data(), static_cast<int>(buffer.size()), compressed.data(),
                                   static_cast<int>(compressed.size())) >= 0;
}

} // namespace

std::optional<Cell> png_size(std::string_view file) {
    Cell size;
    const bool is_valid =
        file.starts_with("\x89PNG\r\n") &&
        stbi_info_from_memory(as_stb_bytes(file), static_cast<int>(file.size()), &size.x, &size.y, nullptr) != 0;
    return is_valid ? std::optional{size} : std::nullopt;
}

std::optional<Bitmap> decode_png(std::string_view file) {
    Cell size = png_size(file).value_or(Cell{});
    if (size == Cell{} || !decompressed_size_is_safe(file, size)) {
        return std::nullopt;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(as_stb_bytes(file), static_cast<int>(file.size()), &size.x, &size.y, nullptr, 4),
        stbi_image_free};
    if (!pixels) {
        return std::nullopt;
    }
    Bitmap bitmap{size};
    for (const Cell pixel : bitmap.cells()) {
        std::copy_n(pixels.get() + std::ptrdiff_t{4} * (pixel.y * size.x + pixel.x), 4, bitmap[pixel].begin());
    }
    return bitmap;
}

} // namespace game::content
