#include "render/fonts.hpp"

#include <SDL.h>
#include <linebreak.h>
#include <stb_truetype.h>
#include <utf8proc.h>

#include <mutex>

namespace render {
namespace {

using detail::GlyphBitmap;
using detail::GlyphId;

/// Each byte that is not valid UTF-8 becomes U+FFFD. libunibreak's own decoder does not validate its input.
std::vector<utf32_t> decode(std::string_view text) {
    constexpr utf32_t replacement = 0xFFFD;
    std::vector<utf32_t> characters;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        characters.push_back(length > 0 ? static_cast<utf32_t>(character) : replacement);
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return characters;
}

/// Returns a libunibreak code for each character, which says whether a line break after it is allowed, required or
/// forbidden.
std::vector<char> find_line_breaks(const std::vector<utf32_t>& characters) {
    static std::once_flag initialized;
    std::call_once(initialized, init_linebreak);
    std::vector<char> breaks(characters.size());
    if (!characters.empty()) {
        set_linebreaks_utf32(characters.data(), characters.size(), nullptr, breaks.data());
    }
    return breaks;
}

} // namespace

/// One font file, loaded on first use.
class Fonts::Font {
public:
    explicit Font(std::filesystem::path path) : path_{std::move(path)} {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Reads and parses the font file on the first call only. Returns false if the file is missing or is not a
    /// font.
    bool load() {
        if (!load_attempted_) {
            load_attempted_ = true;
            std::size_t size = 0;
            bytes_.reset(static_cast<unsigned char*>(
                SDL_LoadFile(reinterpret_cast<const char*>(path_.u8string().c_str()), &size)));
            const int start = !bytes_ || size < 1024 ? -1 : stbtt_GetFontOffsetForIndex(bytes_.get(), 0);
            loaded_ = start >= 0 && stbtt_InitFont(&info_, bytes_.get(), start) != 0;
        }
        return loaded_;
    }

    [[nodiscard]] const stbtt_fontinfo* info() const { return &info_; }
    [[nodiscard]] float scale(int size) const {
        return stbtt_ScaleForMappingEmToPixels(&info_, static_cast<float>(size));
    }

    [[nodiscard]] float advance(GlyphId glyph) const {
        int advance = 0;
        stbtt_GetGlyphHMetrics(&info_, glyph.index, &advance, nullptr);
        return static_cast<float>(advance) * scale(glyph.size);
    }

private:
    std::filesystem::path path_;
    std::unique_ptr<unsigned char, void (*)(void*)> bytes_{nullptr, SDL_free};
    stbtt_fontinfo info_{};
    bool load_attempted_ = false;
    bool loaded_ = false;
};

Fonts::Fonts() = default;
Fonts::Fonts(Fonts&& other) noexcept = default;
Fonts& Fonts::operator=(Fonts&& other) noexcept = default;
Fonts::~Fonts() = default;

int Fonts::add_face(const std::vector<std::filesystem::path>& files) {
    std::vector<std::uint16_t> face;
    for (const std::filesystem::path& file : files) {
        auto font = std::ranges::find(fonts_, file, [](const auto& existing) { return existing->path(); });
        if (font == fonts_.end()) {
            font = fonts_.insert(font, std::make_unique<Font>(file));
        }
        face.push_back(static_cast<std::uint16_t>(font - fonts_.begin()));
    }
    if (face.empty() || !fonts_[face.front()]->load()) {
        throw Error{face.empty() ? "a face needs a font" : "cannot read the font " + files.front().string()};
    }
    faces_.push_back(std::move(face));
    return static_cast<int>(faces_.size()) - 1;
}

GlyphId Fonts::find_glyph(char32_t character, int face, int size) {
    const std::vector<std::uint16_t>& candidates = faces_.at(static_cast<std::size_t>(face));
    for (const std::uint16_t font_index : candidates) {
        Font& font = *fonts_[font_index];
        if (const int index = font.load() ? stbtt_FindGlyphIndex(font.info(), static_cast<int>(character)) : 0;
            index != 0) {
            return {font_index, static_cast<std::uint16_t>(size), index};
        }
    }
    return {candidates.front(), static_cast<std::uint16_t>(size), 0};
}

TextLayout Fonts::set(std::string_view text, int face, int size, float width) {
    const std::vector<utf32_t> characters = decode(text);
    const std::vector<char> breaks = find_line_breaks(characters);
    const float line_height = std::round(static_cast<float>(size) * 1.35F);
    const float baseline = std::round(static_cast<float>(size) * 1.02F);

    TextLayout layout;
    for (std::size_t at = 0; at < characters.size(); ++layout.lines) {
        // Add glyphs until the line is too wide, then go back to the last allowed line break. If there is none,
        // break inside the word.
        struct LineEnd {
            std::size_t next_character;
            std::size_t glyph_count;
            float width;
        };
        LineEnd current{at, layout.glyphs.size(), 0};
        LineEnd last_break = current;
        float pen = 0;
        for (bool ended = false; !ended && current.next_character < characters.size();) {
            const utf32_t character = characters[current.next_character];
            const GlyphId glyph = find_glyph(character < ' ' ? U' ' : character, face, size);
            const float next_pen = pen + fonts_[glyph.font]->advance(glyph);
            if (character > ' ') {
                if (width > 0 && next_pen > width && current.next_character > at) {
                    current = last_break.next_character > at ? last_break : current;
                    break;
                }
                layout.glyphs.push_back(
                    {glyph, {std::round(pen), baseline + line_height * static_cast<float>(layout.lines)}});
                current.glyph_count = layout.glyphs.size();
                current.width = next_pen;
            }
            pen = next_pen;
            ended = breaks[current.next_character] == LINEBREAK_MUSTBREAK;
            if (breaks[current.next_character++] == LINEBREAK_ALLOWBREAK) {
                last_break = current;
            }
        }
        at = current.next_character;
        layout.glyphs.resize(current.glyph_count);
        layout.size.x = std::max(layout.size.x, std::ceil(current.width));
    }
    layout.size.y = line_height * static_cast<float>(std::max(layout.lines, 1));
    return layout;
}

GlyphBitmap Fonts::rasterize_glyph(GlyphId glyph) const {
    const Font& font = *fonts_[glyph.font];
    const float scale = font.scale(glyph.size);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(font.info(), glyph.index, scale, scale, &left, &top, &right, &bottom);
    GlyphBitmap bitmap{Image{right - left, bottom - top}, {static_cast<float>(left), static_cast<float>(top)}};
    const int width = bitmap.image.width();
    std::vector<unsigned char> coverage(static_cast<std::size_t>(width) * bitmap.image.height());
    stbtt_MakeGlyphBitmap(font.info(), coverage.data(), width, bitmap.image.height(), width, scale, scale,
                          glyph.index);
    for (int at = 0; at < static_cast<int>(coverage.size()); ++at) {
        // Raise the alpha of partly covered pixels. SDL does not blend in linear colour space, so light text on a
        // dark background would otherwise look too thin.
        const float alpha = std::pow(static_cast<float>(coverage[at]) / 255, 0.75F);
        bitmap.image.at(at % width, at / width) = Color{}.with_opacity(alpha);
    }
    return bitmap;
}

} // namespace render
