#pragma once

#include "render/error.hpp"
#include "render/geometry.hpp"

#include <filesystem>
#include <vector>

namespace render {

/// Pixels in memory, row by row.
class Image {
public:
    Image() = default;
    Image(int width, int height, Color fill = {0, 0, 0, 0})
        : width_{width}, height_{height}, pixels_(static_cast<std::size_t>(width) * height, fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    [[nodiscard]] const Color& at(int x, int y) const { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    [[nodiscard]] int pitch() const { return width_ * static_cast<int>(sizeof(Color)); }

    /// Copies another image in, which must fit.
    void paste(const Image& image, int x, int y);
    void save_png(const std::filesystem::path& path) const;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Color> pixels_;
};

} // namespace render
