#pragma once

#include "game/model/catalog.hpp"
#include "render/atlas.hpp"

namespace game::window {

inline render::Color color_of(Rgb rgb) {
    return {rgb.r, rgb.g, rgb.b};
}

render::Image sprite_image(const Catalog& catalog, const SpriteArt& art, int frame);

/// A resource that maps each sprite in the catalog to its regions in the texture atlas.
class SpriteAtlas {
public:
    /// Returns the images for the atlas: a halo, an edge glow, and then each sprite's frames followed by a white
    /// silhouette of its first frame. If `outlined` is true, creatures, items and traps get a white outline.
    static std::vector<render::Image> build_images(const Catalog& catalog, bool outlined);
    /// The atlas must have been built from the result of `build_images` for the same catalog.
    SpriteAtlas(const Catalog& catalog, const render::Atlas& atlas);

    /// Finds a sprite that the window code refers to by name, such as `mark_cursor`.
    [[nodiscard]] Ref<SpriteArt> find_sprite(std::string_view name) const {
        return sprites_.find_first_defined(name);
    }

    // For a missing sprite, the following functions return an empty region, which draws nothing.

    [[nodiscard]] render::AtlasRegion frame(Ref<SpriteArt> art, int frame_index = 0) const;
    /// Returns the frame of a sprite to show at the given time. For a still sprite, `variant` selects the frame.
    /// For an animated sprite, `variant` shifts the animation, so that copies of the sprite do not move in sync.
    [[nodiscard]] render::AtlasRegion frame_at(Ref<SpriteArt> art, double seconds, int variant) const;
    [[nodiscard]] render::AtlasRegion silhouette(Ref<SpriteArt> art) const;
    [[nodiscard]] render::AtlasRegion white() const { return white_; }
    /// Returns a white disc that fades to transparent at its edge.
    [[nodiscard]] render::AtlasRegion halo() const { return halo_; }
    /// Returns a white frame for a nine-slice sprite, which fades to transparent toward the inside.
    [[nodiscard]] render::AtlasRegion edge_glow() const { return edge_glow_; }
    /// For a sprite with a `span`, a frame is the part for the cell (0, 0). This function returns the part for
    /// another cell.
    [[nodiscard]] render::AtlasRegion part_for_cell(Ref<SpriteArt> art, render::AtlasRegion frame,
                                                    Cell cell) const {
        const int span = art ? sprites_[art].span : 1;
        return {frame.x + cell.x % span * frame.width, frame.y + cell.y % span * frame.height, frame.width,
                frame.height};
    }
    /// Returns the size of one of the sprite's pixels, in world pixels. It is less than 1 for a sprite with a large
    /// `tile_size`.
    [[nodiscard]] float pixel_size(Ref<SpriteArt> art) const {
        return art ? static_cast<float>(SpriteArt::default_tile_size) /
                         static_cast<float>(sprites_[art].pixels_per_cell())
                   : 1;
    }

    /// Returns the `Camera::detail` with which the pixels of all sprites are shown evenly, up to a limit.
    [[nodiscard]] int detail() const { return detail_; }

    /// Returns the size of the sprite, in world pixels.
    [[nodiscard]] render::Vec2 world_size(Ref<SpriteArt> art) const { return frame(art).size() * pixel_size(art); }

    [[nodiscard]] int frame_count(Ref<SpriteArt> art) const { return art ? sprites_[art].frame_count() : 0; }
    [[nodiscard]] bool is_animated(Ref<SpriteArt> art) const { return art && sprites_[art].fps > 0; }

private:
    DefinitionTable<SpriteArt> sprites_;
    std::vector<std::vector<render::AtlasRegion>> regions_;
    render::AtlasRegion white_;
    render::AtlasRegion halo_;
    render::AtlasRegion edge_glow_;
    int detail_ = 1;
};

} // namespace game::window
