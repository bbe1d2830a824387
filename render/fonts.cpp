#include "render/fonts.hpp"

#include <linebreak.h>
#include <stb_truetype.h>

#include <bit>
#include <fstream>
#include <mutex>

namespace render {
namespace {

using detail::Bitmap;
using detail::GlyphId;

/// libunibreak has a decoder, but it takes the bytes on trust.
std::vector<utf32_t> decode(std::string_view text) {
    constexpr utf32_t replacement = 0xFFFD;
    std::vector<utf32_t> characters;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        const int length = std::countl_one(lead);
        utf32_t character = lead & (0x7FU >> length);
        int taken = 1;
        for (; taken < length && at < text.size() && (text[at] & 0xC0) == 0x80; ++taken) {
            character = character << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
        }
        const bool whole = length == 0 || (length >= 2 && length <= 4 && taken == length);
        characters.push_back(whole && character <= 0x10FFFF ? character : replacement);
    }
    return characters;
}

/// For each character, whether a line may, must or must not end after it.
std::vector<char> breaks_in(const std::vector<utf32_t>& characters) {
    static std::once_flag ready;
    std::call_once(ready, init_linebreak);
    std::vector<char> breaks(characters.size());
    if (!characters.empty()) {
        set_linebreaks_utf32(characters.data(), characters.size(), nullptr, breaks.data());
    }
    return breaks;
}

} // namespace

class Fonts::Font {
public:
    explicit Font(std::filesystem::path path) : path_{std::move(path)} {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Reads the file the first time. False if it is not a font.
    bool load() {
        if (!tried_) {
            tried_ = true;
            std::error_code missing;
            const auto size = std::filesystem::file_size(path_, missing);
            bytes_.resize(missing ? 0 : size);
            std::ifstream{path_, std::ios::binary}.read(reinterpret_cast<char*>(bytes_.data()),
                                                        static_cast<std::streamsize>(bytes_.size()));
            const int start = bytes_.size() < 1024 ? -1 : stbtt_GetFontOffsetForIndex(bytes_.data(), 0);
            loaded_ = start >= 0 && stbtt_InitFont(&info_, bytes_.data(), start) != 0;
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
    std::vector<unsigned char> bytes_;
    stbtt_fontinfo info_{};
    bool tried_ = false;
    bool loaded_ = false;
};

Fonts::Fonts() = default;
Fonts::Fonts(Fonts&& other) noexcept = default;
Fonts& Fonts::operator=(Fonts&& other) noexcept = default;
Fonts::~Fonts() = default;

int Fonts::add_face(const std::vector<std::filesystem::path>& files) {
    std::vector<std::uint16_t> face;
    for (const std::filesystem::path& file : files) {
        auto font = std::ranges::find(fonts_, file, [](const auto& known) { return known->path(); });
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

GlyphId Fonts::find(char32_t character, int face, int size) {
    const std::vector<std::uint16_t>& candidates = faces_.at(static_cast<std::size_t>(face));
    for (const std::uint16_t number : candidates) {
        Font& font = *fonts_[number];
        if (const int index = font.load() ? stbtt_FindGlyphIndex(font.info(), static_cast<int>(character)) : 0;
            index != 0) {
            return {number, static_cast<std::uint16_t>(size), index};
        }
    }
    return {candidates.front(), static_cast<std::uint16_t>(size), 0};
}

Typeset Fonts::set(std::string_view text, int face, int size, float width) {
    const std::vector<utf32_t> characters = decode(text);
    const std::vector<char> breaks = breaks_in(characters);
    const float line_height = std::round(static_cast<float>(size) * 1.35F);
    const float baseline = std::round(static_cast<float>(size) * 1.02F);

    Typeset set;
    for (std::size_t at = 0; at < characters.size(); ++set.lines) {
        // Fill a line until it overflows, then go back to the last place where it could have ended.
        struct Ending {
            std::size_t next;
            std::size_t glyphs;
            float width;
        };
        Ending here{at, set.glyphs.size(), 0};
        Ending allowed = here;
        float pen = 0;
        for (bool ended = false; !ended && here.next < characters.size();) {
            const utf32_t character = characters[here.next];
            const GlyphId glyph = find(character < ' ' ? U' ' : character, face, size);
            const float next_pen = pen + fonts_[glyph.font]->advance(glyph);
            if (character > ' ') {
                if (width > 0 && next_pen > width && here.next > at) {
                    here = allowed.next > at ? allowed : here;
                    break;
                }
                set.glyphs.push_back(
                    {glyph, {std::round(pen), baseline + line_height * static_cast<float>(set.lines)}});
                here.glyphs = set.glyphs.size();
                here.width = next_pen;
            }
            pen = next_pen;
            ended = breaks[here.next] == LINEBREAK_MUSTBREAK;
            if (breaks[here.next++] == LINEBREAK_ALLOWBREAK) {
                allowed = here;
            }
        }
        at = here.next;
        set.glyphs.resize(here.glyphs);
        set.size.x = std::max(set.size.x, std::ceil(here.width));
    }
    set.size.y = line_height * static_cast<float>(std::max(set.lines, 1));
    return set;
}

Bitmap Fonts::rasterise(GlyphId glyph) const {
    const Font& font = *fonts_[glyph.font];
    const float scale = font.scale(glyph.size);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(font.info(), glyph.index, scale, scale, &left, &top, &right, &bottom);
    Bitmap bitmap{Image{right - left, bottom - top}, {static_cast<float>(left), static_cast<float>(top)}};
    const int width = bitmap.image.width();
    std::vector<unsigned char> coverage(static_cast<std::size_t>(width) * bitmap.image.height());
    stbtt_MakeGlyphBitmap(font.info(), coverage.data(), width, bitmap.image.height(), width, scale, scale,
                          glyph.index);
    for (int at = 0; at < static_cast<int>(coverage.size()); ++at) {
        // Blending is not in linear light, which would leave pale text on dark too thin.
        const float covered = std::pow(static_cast<float>(coverage[at]) / 255, 0.75F);
        bitmap.image.at(at % width, at / width) = Color{}.faded(covered);
    }
    return bitmap;
}

} // namespace render
