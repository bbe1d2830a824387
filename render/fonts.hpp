#pragma once

#include "render/image.hpp"

#include <memory>
#include <string_view>

namespace render {
namespace detail {

/// A glyph of one font at one size.
struct GlyphId {
    std::uint16_t font = 0;
    std::uint16_t size = 0;
    std::int32_t index = 0;
};

struct Glyph {
    GlyphId id;
    /// On the baseline, from the text's top left.
    Vec2 pen;
};

/// Coverage as the alpha of white, and where its top left stands from the pen.
struct Bitmap {
    Image image;
    Vec2 offset;
};

} // namespace detail

/// Text that has been broken into lines and spaced.
struct Typeset {
    std::vector<detail::Glyph> glyphs;
    Vec2 size;
    int lines = 0;
};

/// TrueType fonts. They are read with no bounds checks, so they must come from a trusted place.
class Fonts {
public:
    Fonts();
    Fonts(Fonts&& other) noexcept;
    Fonts& operator=(Fonts&& other) noexcept;
    ~Fonts();

    /// Adds a face and returns its number. Each character comes from the first of the files that has
    /// it; those after the first are read only when needed. Throws if the first is not a font.
    int add_face(const std::vector<std::filesystem::path>& files);

    /// Sets UTF-8 text at `size` pixels to the em. Lines end at a newline and, if `width` is not zero,
    /// wherever Unicode allows before they would be wider. Invalid bytes show as U+FFFD.
    [[nodiscard]] Typeset set(std::string_view text, int face, int size, float width = 0);

    /// For the painter.
    [[nodiscard]] detail::Bitmap rasterise(detail::GlyphId glyph) const;

private:
    class Font;

    detail::GlyphId find(char32_t character, int face, int size);

    std::vector<std::unique_ptr<Font>> fonts_;
    std::vector<std::vector<std::uint16_t>> faces_;
};

} // namespace render
