#pragma once

// Text is UTF-8 everywhere in the game. These functions wrap utf8proc.

#include <optional>
#include <string>
#include <string_view>

namespace game::content {

/// `decode_utf8` returns this character for each byte that is not valid UTF-8.
inline constexpr char32_t replacement_character = 0xFFFD;

std::u32string decode_utf8(std::string_view utf8);
std::string encode_utf8(char32_t character);
std::string encode_utf8(std::u32string_view characters);

/// Converts the bytes of a text file to UTF-8, and removes the byte order mark. A file that starts with a UTF-16
/// byte order mark is read as UTF-16, which Notepad calls "Unicode". Returns nothing if such a file is not valid
/// UTF-16.
std::optional<std::string> text_file_to_utf8(std::string bytes);

/// Returns valid UTF-8 with a space in place of each control character, so that the text is safe to print in a
/// terminal.
std::string to_printable(std::string_view text);
/// Shortens the text to at most `max_characters`. Shortened text ends with an ellipsis.
std::string truncate_with_ellipsis(std::string_view text, std::size_t max_characters);

/// Normalizes text so that typed input can be compared with names (Unicode's NFKC_Casefold). The result is in lower
/// case, has plain letters and spaces in place of full-width letters and no-break spaces, and has no invisible
/// characters.
std::string fold_for_matching(const std::string& valid_utf8);

/// Returns the capital form of a letter, as used at the start of a sentence (Unicode title case).
char32_t to_title_case(char32_t letter);
/// Converts the ASCII letters A to Z to lower case. Any other byte is returned unchanged.
char to_lower(char letter);
std::string to_lower(std::string_view text);

} // namespace game::content
