#pragma once

// What a mod may not go past, so that none can hang the game or use up its memory. docs/modding.md
// lists them.

#include <cstddef>

namespace game::content::limits {

inline constexpr std::size_t file_bytes = 16U << 20U;
inline constexpr std::size_t mod_bytes = 128U << 20U;
inline constexpr std::size_t mod_files = 10'000;
/// toml++ recurses once for each dotted part of a key, and a key cannot span lines.
inline constexpr std::ptrdiff_t dots_per_line = 1000;
inline constexpr int nesting_depth = 32;
inline constexpr std::size_t key_bytes = 200;
inline constexpr std::size_t text_bytes = 4000;
inline constexpr std::size_t formula_bytes = 400;
inline constexpr std::size_t list_length = 1000;
inline constexpr std::size_t extends_depth = 64;
/// The side of a map, or of a sprite's frame.
inline constexpr int char_grid_side = 256;
inline constexpr int image_width = 4096;
/// Of all maps and sprites together.
inline constexpr std::size_t total_pixels = 16'000'000;
/// Of all definitions together, with what each inherits.
inline constexpr std::size_t total_values = 8'000'000;
/// A string or a file counts as one value for each so many bytes.
inline constexpr std::size_t bytes_per_value = 32;
inline constexpr std::size_t sound_notes = 32;
inline constexpr std::size_t sound_seconds = 120;
/// No more errors, or warnings, than this are reported.
inline constexpr std::size_t reported_problems = 200;

} // namespace game::content::limits
