#pragma once

#include "render/image.hpp"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

namespace render {
namespace detail {

/// Identifies one glyph of one font file at one size. `index` is the glyph's number within the font file.
struct GlyphId {
    std::uint16_t font = 0;
    std::uint16_t size = 0;
    std::int32_t index = 0;

    bool operator==(const GlyphId&) const = default;
};

/// A glyph and its position within laid-out text.
struct PositionedGlyph {
    GlyphId id;
    /// The glyph's origin on the baseline, in pixels from the top-left corner of the text.
    Vec2 pen;
};

/// A rasterized glyph: a white image whose alpha is the glyph's coverage of each pixel.
struct GlyphBitmap {
    Image image;
    /// The top-left corner of the image, relative to the glyph's origin on the baseline.
    Vec2 offset;
};

class LazyFontFile;
/// The font files of a `Fonts`, by the index in a `GlyphId`. A file does not change once it has been read, so a
/// copy of this list can be used on another thread.
using FontFiles = std::vector<std::shared_ptr<LazyFontFile>>;

GlyphBitmap rasterize_glyph(const FontFiles& fonts, GlyphId glyph);

} // namespace detail

/// Laid-out text, returned by `Fonts::set`: split into lines, with a position for each glyph. Holds no reference to
/// the source string, but can be drawn only with the `Fonts` that made it.
struct TextLayout {
    std::vector<detail::PositionedGlyph> glyphs;
    /// The size of the text's bounding box in screen pixels. Empty text is still one line high.
    Vec2 size;
    /// The number of lines; 0 for empty text.
    int lines = 0;
};

/// Identifies one font by the path of its file and its index there, because a file can contain several fonts.
struct FontFile {
    std::filesystem::path path;
    /// The position of the font in a collection (a `.ttc` file), counting from 0.
    int index = 0;

    bool operator==(const FontFile&) const = default;
};

/// The resource that loads TrueType and OpenType fonts and lays out text. Text runs left to right, with no shaping
/// or kerning.
///
///     const int face = fonts.add_face({"DejaVuSans.ttf", "VL-Gothic-Regular.ttf"});
///     world.create(Position{{16, 12}}, Label{fonts.set("Hello", face, 24)}, Order{Layer::ui});
///
/// Font files are parsed with no bounds checks, so load only files that you trust.
class Fonts {
public:
    /// Creates an object with no fonts. Add a font with `add_face` before laying out text with `set`.
    Fonts();
    Fonts(Fonts&& other) noexcept;
    Fonts& operator=(Fonts&& other) noexcept;
    ~Fonts();

    /// Adds a face (a main font file, followed by fallback files) and returns its index, counting from 0. Each
    /// character is taken from the first file that contains it. The main file is read now. A fallback is read when
    /// first needed, and is skipped if it cannot be read. Loaded files stay in memory. Throws `Error` if `files` is
    /// empty or the main file is not a readable font.
    int add_face(const std::vector<std::filesystem::path>& files);
    /// Adds a face (a main font, followed by fallback fonts), like `add_face`. If a file contains several fonts,
    /// this function can select any of them, while `add_face` always uses the first.
    int add_face_from(const std::vector<FontFile>& files);

    /// Returns the first of the fonts that can be read, and keeps that font in memory. Bitmap fonts and variable
    /// fonts with CFF2 outlines cannot be read.
    [[nodiscard]] std::optional<FontFile> first_readable(const std::vector<FontFile>& files);

    /// Sets the function that searches for more fonts when the chosen font and its fallbacks all lack a character.
    /// The character is taken from the first of the found fonts that can be read and contains it. The function is
    /// called at most once for each character.
    void set_fallback_search(std::function<std::vector<FontFile>(char32_t)> search);

    /// Lays out UTF-8 text in a face returned by `add_face`. `size` is the font size in screen pixels per em, from
    /// 1 to 65535. Lines are 1.35 times `size` high, rounded to whole pixels.
    ///
    /// A newline ends a line. If `width` is positive, lines also wrap to that many pixels, at the places that
    /// Unicode's line-breaking rules allow; a word that is too long is split. Invalid bytes are shown as U+FFFD.
    /// Throws `std::out_of_range` if the face does not exist and the text is not empty.
    ///
    /// Takes time linear in the text, allocates, and may read a fallback font, so reuse the result while the text
    /// is unchanged.
    [[nodiscard]] TextLayout set(std::string_view text, int face, int size, float width = 0);

    /// Internal: gives the painter the files from which it renders glyphs.
    [[nodiscard]] const detail::FontFiles& files() const { return fonts_; }

private:
    /// Returns the font's index in `fonts_`. A new font is added, but is not read yet.
    std::uint16_t register_font(const FontFile& file);
    /// Searches for an extra font that contains the character, with the application's fallback search function.
    /// Returns that font's index in `fonts_`, or nothing if no font is found.
    std::optional<std::uint16_t> search_for_font(char32_t character);
    /// Returns the glyph for a character. Tries the fonts of the face (a main font and its fallbacks) in order, and
    /// then the application's fallback search function. If no font has the character, returns the main font's
    /// placeholder for missing characters.
    detail::GlyphId find_glyph(char32_t character, int face, int size);

    detail::FontFiles fonts_;
    /// For each face, the indices in `fonts_` of its main font and its fallbacks.
    std::vector<std::vector<std::uint16_t>> faces_;
    std::function<std::vector<FontFile>(char32_t)> fallback_search_;
    /// A cache of the results of `search_for_font`: for each character searched so far, the index of the font that
    /// contains it, if one was found.
    std::map<char32_t, std::optional<std::uint16_t>> searched_fonts_;
};

} // namespace render
