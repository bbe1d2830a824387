#pragma once

#include "render/geometry.hpp"

#include <memory>
#include <optional>

namespace render::detail {

/// Finds room for rectangles within a larger one, with a texel between them.
class Packer {
public:
    explicit Packer(Region area);
    Packer(Packer&& other) noexcept;
    Packer& operator=(Packer&& other) noexcept;
    ~Packer();

    /// Nothing when it is full.
    std::optional<Region> place(int width, int height);

private:
    struct Skyline;

    Region area_;
    std::unique_ptr<Skyline> skyline_;
};

} // namespace render::detail
