#pragma once

// Components for an entity's position and appearance. An entity is drawn if it has an `Order`, a `Position`, and a
// `Sprite` or a `Label`, and is not disabled.

#include "ecs/system.hpp"
#include "render/fonts.hpp"

#include <string>

namespace render {

/// The component for an entity's local position: pixels relative to its parent, or to the origin if it has no
/// parent. The `follow_parents` system converts it to a `Position`.
struct Offset {
    static constexpr bool tracked = true;

    Vec2 by;

    static constexpr ecs::About about{"offset", "Where it stands from its parent."};
    static void fields(auto& list) { list.state(&Offset::by, "by", "In pixels."); }
};

/// The component for an entity's absolute position: in screen pixels for the `ui` layer, and in world pixels for
/// other layers. If the entity also has an `Offset`, change that instead, because `follow_parents` overwrites the
/// position.
struct Position {
    static constexpr bool tracked = true;

    Vec2 at;

    static constexpr ecs::About about{"position", "Where it stands."};
    static void fields(auto& list) { list.state(&Position::at, "at", "In pixels."); }
};

/// The component that draws an image from the atlas. The entity's position is rounded to a whole pixel for drawing.
///
///     // A 16 by 24 image whose bottom centre is at the entity's position.
///     world.create(Position{{40, 64}}, Order{Layer::actors, 64}, Sprite{atlas.region(0), {{-8, -24}, {16, 24}}});
struct Sprite {
    static constexpr bool tracked = true;

    /// The part of the atlas to draw, from `Atlas::region` or `Atlas::white`.
    AtlasRegion region;
    /// The destination rectangle, in pixels relative to the entity's position. The image is stretched to fill it.
    Rect rect;
    /// A colour that multiplies each pixel of the image, including its alpha.
    Color tint{};
    /// If true, the image is flipped horizontally.
    bool mirrored = false;
    /// If true, the sprite uses additive blending, which brightens the pixels under it. Each switch between
    /// additive and normal sprites in the draw order costs one more draw call.
    bool glows = false;
    /// If not zero, the sprite is drawn as a nine-slice border. The image is cut into a 3 by 3 grid. The corners
    /// are scaled by this factor, the edges are stretched between them, and the centre is not drawn. `mirrored` and
    /// `glows` are then ignored.
    std::uint8_t nine_slice_scale = 0;

    bool operator==(const Sprite&) const = default;
};

/// The component that draws text. The camera moves a label in the world but never scales it, so the text stays
/// sharp at any zoom. Labels in the world are drawn over all world sprites, and under the `ui` layer.
struct Label {
    static constexpr bool tracked = true;

    TextLayout text;
    Color color{};
    /// The colour of a drop shadow, drawn under the text one pixel down and to the right. Transparent by default.
    Color shadow{0, 0, 0, 0};
    /// The point of the text that is placed at the entity's position, as a fraction of the text's size: (0, 0) is
    /// the top-left corner and (0.5, 0.5) is the centre.
    Vec2 pivot{};
    /// If not zero, the shadow is drawn this many pixels out on every side, so that the text reads on any
    /// background.
    int outline = 0;
};

/// The component that hides the part of a `ui` sprite or label outside a rectangle of the screen, as a list that
/// scrolls needs. Each change of the rectangle in the draw order costs one more draw call.
struct Clip {
    Rect rect;
};

/// The system that propagates positions down the hierarchy: it sets an entity's `Position` to its parent's
/// `Position` plus its own `Offset`. The entity must already have both components. A missing parent, or one without
/// a `Position`, counts as the origin.
///
/// Only entities whose `Offset` or parent changed are updated, together with their descendants. Writing a parent's
/// `Position` directly does not move its children.
void follow_parents(ecs::View<ecs::Changed<Offset>, ecs::EvenDisabled> moved,
                    ecs::View<const Offset, ecs::EvenDisabled> offsets,
                    ecs::View<Position, ecs::EvenDisabled> positions, ecs::Dirty<Position> dirty);

} // namespace render
