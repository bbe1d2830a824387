#pragma once

// The bytes of picture and sound files. How large each is can be asked before it is decoded.

#include "game/model/sprite_art.hpp"

#include <optional>

namespace game::content {

/// Nothing if it is not a PNG file, or is far too large.
std::optional<Cell> png_size(std::string_view file);
/// Of a file that has a size. Nothing if it is damaged.
std::optional<Bitmap> decode_png(std::string_view file);

bool is_wav(std::string_view file);
bool is_vorbis(std::string_view file);
/// Of a file that is one of those, by its headers. Nothing if they are damaged.
std::optional<std::uint64_t> audio_duration_seconds(std::string_view file);

} // namespace game::content
