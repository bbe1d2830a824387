#include "game/content/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace game::content {
namespace {

/// A run of capitals, whose small letters stand so much further on.
struct Alphabet {
    char32_t first;
    char32_t last;
    char32_t shift;
};
constexpr auto alphabets = std::to_array<Alphabet>({{U'A', U'Z', 32},
                                                    {U'À', U'Ö', 32},
                                                    {U'Ø', U'Þ', 32},
                                                    {U'Α', U'Ρ', 32},
                                                    {U'Σ', U'Ω', 32},
                                                    {U'А', U'Я', 32},
                                                    {U'Ѐ', U'Џ', 80}});

} // namespace

std::u32string decode(std::string_view utf8) {
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x1'0000};
    std::u32string characters;
    for (std::size_t at = 0; at < utf8.size();) {
        const auto lead = static_cast<unsigned char>(utf8[at++]);
        const int length = std::countl_one(lead);
        char32_t character = lead & (0x7FU >> length);
        int taken = 1;
        for (; taken < length && at < utf8.size() && (utf8[at] & 0xC0) == 0x80; ++taken) {
            character = character << 6U | (static_cast<unsigned char>(utf8[at++]) & 0x3FU);
        }
        const bool whole =
            length == 0 || (length >= 2 && length <= 4 && taken == length && character >= least[length]);
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        characters += whole && !surrogate && character <= 0x10'FFFF ? character : replacement;
    }
    return characters;
}

std::string encode(char32_t character) {
    const unsigned tails = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x1'0000 ? 2 : 3;
    std::string utf8(1, static_cast<char>((tails == 0 ? 0 : 0xFF80U >> tails) | character >> (6 * tails)));
    for (unsigned tail = tails; tail > 0; --tail) {
        utf8 += static_cast<char>(0x80U | (character >> (6 * (tail - 1)) & 0x3FU));
    }
    return utf8;
}

std::string encode(std::u32string_view characters) {
    std::string utf8;
    for (const char32_t character : characters) {
        utf8 += encode(character);
    }
    return utf8;
}

std::optional<std::string> from_utf16(std::string_view bytes) {
    const bool little = bytes.starts_with("\xFF\xFE");
    if (!little && !bytes.starts_with("\xFE\xFF")) {
        return std::nullopt;
    }
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto byte = [&](bool high) {
            return char32_t{static_cast<unsigned char>(bytes[at + (high == little ? 1 : 0)])};
        };
        return at + 1 < bytes.size() ? byte(true) << 8U | byte(false) : replacement;
    };
    std::string utf8;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10U == 0x36 && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            character = 0x1'0000 + ((character & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        }
        utf8 += encode(character);
    }
    return utf8;
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string{text};
    }
    std::string safe;
    for (const char32_t character : decode(text)) {
        const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0) ||
                             (character >= 0x2028 && character <= 0x202E) ||
                             (character >= 0x2066 && character <= 0x2069);
        safe += encode(control ? U' ' : character);
    }
    return safe;
}

std::string shortened(std::string_view text, std::size_t most) {
    const std::u32string characters = decode(text);
    return encode(characters.size() > most ? characters.substr(0, most - 1) + U'…' : characters);
}

char32_t upper(char32_t letter) {
    const auto* alphabet = std::ranges::find_if(alphabets, [&](Alphabet each) {
        return letter >= each.first + each.shift && letter <= each.last + each.shift;
    });
    return alphabet == alphabets.end() ? letter : letter - alphabet->shift;
}

char32_t lower(char32_t letter) {
    const auto* alphabet =
        std::ranges::find_if(alphabets, [&](Alphabet each) { return letter >= each.first && letter <= each.last; });
    return alphabet == alphabets.end() ? letter : letter + alphabet->shift;
}

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lower(std::string_view text) {
    std::u32string letters = decode(text);
    std::ranges::transform(letters, letters.begin(), [](char32_t letter) { return lower(letter); });
    return encode(letters);
}

} // namespace game::content
