#pragma once

#include "render/geometry.hpp"

#include <memory>
#include <optional>
#include <span>

namespace render::detail {

/// Finds room for rectangles within a larger one, with a texel between them.
class Packer {
public:
    explicit Packer(Region area);
    Packer(Packer&& other) noexcept;
    Packer& operator=(Packer&& other) noexcept;
    ~Packer();

    /// Sets the corner of each. False if they do not all fit. Many together are packed tighter than one by one.
    bool place(std::span<Region> regions);
    /// Nothing when it is full.
    std::optional<Region> place(int width, int height);

private:
    struct Skyline;

    Region area_;
    std::unique_ptr<Skyline> skyline_;
};

} // namespace render::detail
