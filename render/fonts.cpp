#include "render/fonts.hpp"

#include <SDL.h>
#include <linebreak.h>
#include <utf8proc.h>

// Compile the header-only stb library into this file, as static functions. See cmake/targets.cmake for the reason.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>
#include <mutex>

namespace render {
namespace {

using detail::GlyphBitmap;
using detail::GlyphId;
using detail::LazyFontFile;

/// Decodes UTF-8 text into Unicode code points. Each byte that is not valid UTF-8 becomes U+FFFD, the replacement
/// character. The decoder of the line-breaking library libunibreak is not used, because it does not validate its
/// input.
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
class detail::LazyFontFile {
public:
    explicit LazyFontFile(FontFile file) : file_{std::move(file)} {}

    [[nodiscard]] const FontFile& file() const { return file_; }

    /// Reads and parses the font file on the first call only. Returns false if the file is missing or is not a
    /// font.
    bool load() {
        if (!load_attempted_) {
            load_attempted_ = true;
            std::size_t size = 0;
            bytes_.reset(static_cast<unsigned char*>(
                SDL_LoadFile(reinterpret_cast<const char*>(file_.path.u8string().c_str()), &size)));
            const int start = !bytes_ || size < 1024 || file_.index < 0
                                  ? -1
                                  : stbtt_GetFontOffsetForIndex(bytes_.get(), file_.index);
            loaded_ = start >= 0 && stbtt_InitFont(&info_, bytes_.get(), start) != 0;
            if (!loaded_) {
                bytes_.reset();
            }
        }
        return loaded_;
    }

    /// Returns the number of the character's glyph, or 0 if the font does not have it or cannot be read.
    int glyph_index(char32_t character) {
        return load() ? stbtt_FindGlyphIndex(&info_, static_cast<int>(character)) : 0;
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
    FontFile file_;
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
    std::vector<FontFile> first_fonts(files.size());
    std::ranges::transform(files, first_fonts.begin(), [](const auto& path) { return FontFile{path}; });
    return add_face_from(first_fonts);
}

int Fonts::add_face_from(const std::vector<FontFile>& files) {
    std::vector<std::uint16_t> face(files.size());
    std::ranges::transform(files, face.begin(), [&](const FontFile& file) { return register_font(file); });
    if (face.empty() || !fonts_[face.front()]->load()) {
        throw Error{face.empty() ? "a face needs a font" : "cannot read the font " + files.front().path.string()};
    }
    faces_.push_back(std::move(face));
    return static_cast<int>(faces_.size()) - 1;
}

std::optional<FontFile> Fonts::first_readable(const std::vector<FontFile>& files) {
    for (const FontFile& file : files) {
        if (const std::uint16_t font = register_font(file); fonts_[font]->load()) {
            return file;
        }
    }
    return std::nullopt;
}

void Fonts::set_fallback_search(std::function<std::vector<FontFile>(char32_t)> search) {
    fallback_search_ = std::move(search);
    searched_fonts_.clear();
}

std::uint16_t Fonts::register_font(const FontFile& file) {
    auto font = std::ranges::find(fonts_, file, &LazyFontFile::file);
    if (font == fonts_.end()) {
        font = fonts_.insert(font, std::make_shared<LazyFontFile>(file));
    }
    return static_cast<std::uint16_t>(font - fonts_.begin());
}

std::optional<std::uint16_t> Fonts::search_for_font(char32_t character) {
    const auto [entry, is_new] = searched_fonts_.try_emplace(character);
    if (is_new && fallback_search_) {
        for (const FontFile& file : fallback_search_(character)) {
            if (const std::uint16_t font = register_font(file); fonts_[font]->glyph_index(character) != 0) {
                entry->second = font;
                break;
            }
        }
    }
    return entry->second;
}

GlyphId Fonts::find_glyph(char32_t character, int face, int size) {
    const std::vector<std::uint16_t>& candidates = faces_.at(static_cast<std::size_t>(face));
    for (const std::uint16_t font : candidates) {
        if (const int index = fonts_[font]->glyph_index(character); index != 0) {
            return {font, static_cast<std::uint16_t>(size), index};
        }
    }
    const std::uint16_t font = search_for_font(character).value_or(candidates.front());
    return {font, static_cast<std::uint16_t>(size), fonts_[font]->glyph_index(character)};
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
        struct LineBreakPosition {
            std::size_t next_character;
            std::size_t glyph_count;
            float width;
        };
        LineBreakPosition current{at, layout.glyphs.size(), 0};
        LineBreakPosition last_break = current;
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

GlyphBitmap detail::rasterize_glyph(const FontFiles& fonts, GlyphId glyph) {
    const LazyFontFile& font = *fonts[glyph.font];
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
