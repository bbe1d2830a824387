#pragma once

// Inspects and decodes PNG files in memory. An image's size can be checked before the file is decoded.

#include "game/model/sprite_art.hpp"

#include <optional>

namespace game::content {

/// Returns a PNG image's width and height, or nullopt if the file is not a PNG or is far too large.
std::optional<Cell> png_size(std::string_view file);
/// Decodes a PNG file, or returns nullopt if the file is damaged. Check `png_size` first, because this function
/// allocates memory for the whole image.
std::optional<Bitmap> decode_png(std::string_view file);

} // namespace game::content
