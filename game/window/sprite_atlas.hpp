#pragma once

#include "game/model/catalog.hpp"
#include "render/atlas.hpp"

namespace game::window {

inline render::Color color_of(Rgb rgb) {
    return {rgb.r, rgb.g, rgb.b};
}

render::Image sprite_image(const Catalog& catalog, const SpriteArt& art, int frame);

/// The resource that knows where each of the catalog's sprites is in the atlas.
class SpriteAtlas {
public:
    /// Each sprite's frames, and after them its first frame all in white. Creatures and items may be `outlined`.
    static std::vector<render::Image> build_images(const Catalog& catalog, bool outlined);
    /// The atlas must have been made from `pictures`.
    SpriteAtlas(const Catalog& catalog, const render::Atlas& atlas);

    /// One of the sprites that the window asks for by name, such as `mark_cursor`.
    [[nodiscard]] Ref<SpriteArt> find_sprite(std::string_view name) const {
        return sprites_.find_first_defined(name);
    }

    // These give an empty region, which draws nothing, for a sprite that is missing.

    [[nodiscard]] render::Region frame(Ref<SpriteArt> art, int frame_index = 0) const;
    /// The frame to show at a time. `variant` picks a still one, and keeps moving ones out of step.
    [[nodiscard]] render::Region frame_at(Ref<SpriteArt> art, double seconds, int variant) const;
    [[nodiscard]] render::Region silhouette(Ref<SpriteArt> art) const;
    [[nodiscard]] render::Region white() const { return white_; }
    /// A white spot that fades to its rim.
    [[nodiscard]] render::Region halo() const { return halo_; }
    [[nodiscard]] int frame_count(Ref<SpriteArt> art) const { return art ? sprites_[art].frame_count() : 0; }
    [[nodiscard]] bool is_animated(Ref<SpriteArt> art) const { return art && sprites_[art].fps > 0; }

private:
    DefinitionTable<SpriteArt> sprites_;
    std::vector<std::vector<render::Region>> regions_;
    render::Region white_;
    render::Region halo_;
};

} // namespace game::window
