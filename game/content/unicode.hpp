#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace game::content {

/// What stands for bytes that are not UTF-8.
inline constexpr char32_t replacement_character = 0xFFFD;

std::u32string decode_utf8(std::string_view utf8);
std::string encode_utf8(char32_t character);
std::string encode_utf8(std::u32string_view characters);
/// As UTF-8, if the bytes start with the mark of UTF-16, as those that Notepad calls "Unicode" do.
std::optional<std::string> utf16_to_utf8(std::string_view bytes);
/// Valid UTF-8 with a space for each control character, so that it is safe to write to a terminal.
std::string to_printable(std::string_view text);
/// At most this many characters, with an ellipsis for the rest.
std::string truncate_with_ellipsis(std::string_view text, std::size_t max_characters);
/// These know the letters of western Europe, and Greek and Cyrillic ones.
char32_t to_upper(char32_t letter);
char32_t to_lower(char32_t letter);
/// One byte of UTF-8, so only A to Z are changed.
char to_lower(char letter);
std::string to_lower(std::string_view text);

} // namespace game::content
