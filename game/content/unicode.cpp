#include "game/content/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace game::content {
namespace {

/// A run of capitals, whose small letters stand so much further on.
struct UppercaseRange {
    char32_t first;
    char32_t last;
    char32_t lowercase_offset;
};
constexpr auto uppercase_ranges = std::to_array<UppercaseRange>({{U'A', U'Z', 32},
                                                                 {U'À', U'Ö', 32},
                                                                 {U'Ø', U'Þ', 32},
                                                                 {U'Α', U'Ρ', 32},
                                                                 {U'Σ', U'Ω', 32},
                                                                 {U'А', U'Я', 32},
                                                                 {U'Ѐ', U'Џ', 80}});

} // namespace

std::u32string decode_utf8(std::string_view utf8) {
    constexpr std::array<char32_t, 5> min_code_point{0, 0, 0x80, 0x800, 0x1'0000};
    std::u32string characters;
    for (std::size_t at = 0; at < utf8.size();) {
        const auto lead = static_cast<unsigned char>(utf8[at++]);
        const int length = std::countl_one(lead);
        char32_t character = lead & (0x7FU >> length);
        int bytes_read = 1;
        for (; bytes_read < length && at < utf8.size() && (utf8[at] & 0xC0) == 0x80; ++bytes_read) {
            character = character << 6U | (static_cast<unsigned char>(utf8[at++]) & 0x3FU);
        }
        const bool well_formed = length == 0 || (length >= 2 && length <= 4 && bytes_read == length &&
                                                 character >= min_code_point[length]);
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        characters += well_formed && !surrogate && character <= 0x10'FFFF ? character : replacement_character;
    }
    return characters;
}

std::string encode_utf8(char32_t character) {
    const unsigned continuation_bytes = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x1'0000 ? 2 : 3;
    std::string utf8(1, static_cast<char>((continuation_bytes == 0 ? 0 : 0xFF80U >> continuation_bytes) |
                                          character >> (6 * continuation_bytes)));
    for (unsigned remaining = continuation_bytes; remaining > 0; --remaining) {
        utf8 += static_cast<char>(0x80U | (character >> (6 * (remaining - 1)) & 0x3FU));
    }
    return utf8;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string utf8;
    for (const char32_t character : characters) {
        utf8 += encode_utf8(character);
    }
    return utf8;
}

std::optional<std::string> utf16_to_utf8(std::string_view bytes) {
    const bool little_endian = bytes.starts_with("\xFF\xFE");
    if (!little_endian && !bytes.starts_with("\xFE\xFF")) {
        return std::nullopt;
    }
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto byte = [&](bool high) {
            return char32_t{static_cast<unsigned char>(bytes[at + (high == little_endian ? 1 : 0)])};
        };
        return at + 1 < bytes.size() ? byte(true) << 8U | byte(false) : replacement_character;
    };
    std::string utf8;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10U == 0x36 && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            character = 0x1'0000 + ((character & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        }
        utf8 += encode_utf8(character);
    }
    return utf8;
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

char32_t to_upper(char32_t letter) {
    const auto* range = std::ranges::find_if(uppercase_ranges, [&](UppercaseRange each) {
        return letter >= each.first + each.lowercase_offset && letter <= each.last + each.lowercase_offset;
    });
    return range == uppercase_ranges.end() ? letter : letter - range->lowercase_offset;
}

char32_t to_lower(char32_t letter) {
    const auto* range = std::ranges::find_if(
        uppercase_ranges, [&](UppercaseRange each) { return letter >= each.first && letter <= each.last; });
    return range == uppercase_ranges.end() ? letter : letter + range->lowercase_offset;
}

char to_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string to_lower(std::string_view text) {
    std::u32string letters = decode_utf8(text);
    std::ranges::transform(letters, letters.begin(), [](char32_t letter) { return to_lower(letter); });
    return encode_utf8(letters);
}

} // namespace game::content
