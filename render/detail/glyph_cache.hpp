#pragma once

#include "render/detail/batch.hpp"
#include "render/detail/packer.hpp"
#include "render/fonts.hpp"

#include <unordered_map>

namespace render::detail {

/// Keeps rasterised glyphs in the atlas's spare room. When that is full it starts again; if one frame
/// fills it twice, with more room.
class GlyphCache {
public:
    explicit GlyphCache(Sheet& sheet) : sheet_{&sheet}, packer_{sheet.spare()} {}

    void begin_frame() { filled_ = false; }
    void draw(const Typeset& text, Vec2 corner, Color color, const Fonts& fonts, Batch& batch);

private:
    struct Cached {
        Region region;
        Vec2 offset;
    };

    Cached find(GlyphId glyph, const Fonts& fonts, Batch& batch);

    Sheet* sheet_;
    Packer packer_;
    std::unordered_map<std::uint64_t, Cached> cached_;
    bool filled_ = false;
};

} // namespace render::detail
