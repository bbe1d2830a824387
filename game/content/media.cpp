#include "game/content/media.hpp"

#include <stb_image.h>

namespace game::content {
namespace {

const stbi_uc* bytes_of(std::string_view file) {
    return reinterpret_cast<const stbi_uc*>(file.data()); // NOLINT(*-reinterpret-cast): stb's type for bytes
}

bool has_mark(std::string_view file, std::size_t at, std::string_view mark) {
    return file.size() > at && file.substr(at).starts_with(mark);
}

/// stb inflates all that a file holds before it looks at how much was needed, and a megabyte can hold a gigabyte.
bool inflates_within_reason(std::string_view file, Cell size) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t frame = 12; // a chunk's length, name and checksum
    std::string packed;
    for (std::string_view rest = file.substr(signature); rest.size() >= frame;) {
        std::size_t length = 0;
        for (const char byte : rest.substr(0, 4)) {
            length = length << 8U | static_cast<unsigned char>(byte);
        }
        if (has_mark(rest, 4, "CgBI")) {
            return false; // Apple's variant is no PNG, and stb would inflate it in another way
        }
        length = std::min(length, rest.size() - frame);
        packed += has_mark(rest, 4, "IDAT") ? rest.substr(8, length) : "";
        rest.remove_prefix(length + frame);
    }
    // A pixel takes eight bytes at most, and each row of each of seven passes a few more.
    std::string room(std::size_t{8} * (size.x + 2) * (size.y + 2), '\0');
    return stbi_zlib_decode_buffer(room.data(), static_cast<int>(room.size()), packed.data(),
                                   static_cast<int>(packed.size())) >= 0;
}

} // namespace

std::optional<Cell> png_size(std::string_view file) {
    Cell size;
    // stb knows other formats too, and none of those decoders is given a stranger's file.
    const bool sound =
        file.starts_with("\x89PNG\r\n") &&
        stbi_info_from_memory(bytes_of(file), static_cast<int>(file.size()), &size.x, &size.y, nullptr) != 0;
    return sound ? std::optional{size} : std::nullopt;
}

std::optional<Bitmap> decode_png(std::string_view file) {
    Cell size = png_size(file).value_or(Cell{});
    if (size == Cell{} || !inflates_within_reason(file, size)) {
        return std::nullopt;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(bytes_of(file), static_cast<int>(file.size()), &size.x, &size.y, nullptr, 4),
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

bool is_wav(std::string_view file) {
    return has_mark(file, 0, "RIFF") && has_mark(file, 8, "WAVE");
}

bool is_vorbis(std::string_view file) {
    return has_mark(file, 0, "OggS") && has_mark(file, 29, "vorbis");
}

std::optional<std::uint64_t> seconds_in(std::string_view file) {
    const auto number = [&](std::size_t mark, std::size_t after, std::size_t size) {
        std::uint64_t bits = 0;
        for (std::size_t n = 0; n < size && mark < file.size() && mark + after + n < file.size(); ++n) {
            bits |= std::uint64_t{static_cast<unsigned char>(file[mark + after + n])} << (8 * n);
        }
        return bits;
    };
    const auto over = [](std::uint64_t length, std::uint64_t rate) {
        return rate > 0 ? std::optional{length / rate} : std::nullopt;
    };
    if (is_wav(file)) {
        const std::size_t format = file.find("fmt ");
        const std::uint64_t channels = number(format, 10, 2);
        const std::uint64_t sample_rate = number(format, 12, 4);
        const std::uint64_t sample_bits = number(format, 22, 2);
        return over(file.size(), channels * sample_rate * sample_bits / 8);
    }
    // The last page says how many samples there have been, and the first how many make a second.
    return over(number(file.rfind("OggS"), 6, 8), number(0, 40, 4));
}

} // namespace game::content
