#pragma once

#include "render/error.hpp"
#include "render/geometry.hpp"

#include <filesystem>
#include <vector>

namespace render {

/// An RGBA image in main memory, stored row by row from the top, with no padding. Copying an image copies its
/// pixels.
class Image {
public:
    /// Creates an empty image of 0 by 0 pixels.
    Image() = default;
    /// Creates an image filled with one colour, transparent by default. The width and height must not be negative.
    Image(int width, int height, Color fill = {0, 0, 0, 0})
        : width_{width}, height_{height}, pixels_(static_cast<std::size_t>(width) * height, fill) {}

    /// Returns the image's width in pixels.
    [[nodiscard]] int width() const { return width_; }
    /// Returns the image's height in pixels.
    [[nodiscard]] int height() const { return height_; }
    /// Returns the pixel in column `x` and row `y`, with no bounds check. The reference is valid until the image is
    /// assigned to or destroyed.
    [[nodiscard]] Color& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    /// Returns the number of bytes in one row of pixels.
    [[nodiscard]] int pitch() const { return width_ * static_cast<int>(sizeof(Color)); }

    /// Writes the image to a PNG file, replacing any existing file. The folder must exist. Throws `Error` if
    /// writing fails, and may then leave a partial file.
    void save_png(const std::filesystem::path& path) const;

    bool operator==(const Image&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Color> pixels_;
};

} // namespace render
