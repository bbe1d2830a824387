#include "game/content/unicode.hpp"

#include "game/platform/byte_order.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <memory>

namespace game::content {

std::u32string decode_utf8(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) {
        utf8proc_int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &character);
        characters += length > 0 ? static_cast<char32_t>(character) : replacement_character;
        utf8.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return characters;
}

std::string encode_utf8(char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    return length > 0 ? std::string(bytes.begin(), bytes.begin() + length) : encode_utf8(replacement_character);
}

std::string encode_utf8(std::u32string_view characters) {
    std::string utf8;
    for (const char32_t character : characters) {
        utf8 += encode_utf8(character);
    }
    return utf8;
}

std::optional<std::string> text_file_to_utf8(std::string bytes) {
    const bool little_endian = bytes.starts_with("\xFF\xFE");
    if (!little_endian && !bytes.starts_with("\xFE\xFF")) {
        bytes.erase(0, bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        return bytes;
    }
    std::u16string units;
    for (auto unit = bytes.begin() + 2; bytes.end() - unit >= 2; unit += 2) {
        units += static_cast<char16_t>(little_endian ? read_little_endian({unit, unit + 2})
                                                     : read_big_endian(unit, unit + 2));
    }
    try {
        // Convert UTF-16 to UTF-8 through `std::filesystem::path`. The utf8proc library cannot read UTF-16, and the
        // standard library's other conversions are deprecated.
        const std::u8string utf8 = std::filesystem::path{units}.u8string();
        return bytes.size() % 2 == 0 ? std::optional{std::string(utf8.begin(), utf8.end())} : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

std::string to_printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string{text};
    }
    std::string safe;
    for (const char32_t character : decode_utf8(text)) {
        const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0) ||
                             (character >= 0x2028 && character <= 0x202E) ||
                             (character >= 0x2066 && character <= 0x2069);
        safe += encode_utf8(control ? U' ' : character);
    }
    return safe;
}

std::string truncate_with_ellipsis(std::string_view text, std::size_t max_characters) {
    const std::u32string characters = decode_utf8(text);
    return encode_utf8(characters.size() > max_characters ? characters.substr(0, max_characters - 1) + U'…'
                                                          : characters);
}

std::string fold_for_matching(const std::string& valid_utf8) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded{
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid_utf8.c_str())), std::free};
    return folded ? reinterpret_cast<const char*>(folded.get()) : "";
}

char32_t to_title_case(char32_t letter) {
    return static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(letter)));
}

char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string to_lower(std::string_view text) {
    std::u32string letters = decode_utf8(text);
    std::ranges::transform(letters, letters.begin(), [](char32_t letter) {
        return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(letter)));
    });
    return encode_utf8(letters);
}

} // namespace game::content
