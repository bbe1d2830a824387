#pragma once

// What is painted, and where. An entity is painted if it has an `Order`, a `Position`, and a
// `Sprite` or a `Label`, and is not disabled.

#include "ecs/system.hpp"
#include "render/fonts.hpp"

#include <string>

namespace render {

/// Where an entity stands from its parent, or from the origin if it has none.
struct Offset {
    static constexpr bool tracked = true;

    Vec2 by;

    static constexpr ecs::About about{"offset", "Where it stands from its parent."};
    static void fields(auto& list) { list.state(&Offset::by, "by", "In pixels."); }
};

/// Where an entity stands: on the screen in the `ui` layer, else in the world. For an entity with
/// an `Offset`, `follow_parents` works it out.
struct Position {
    static constexpr bool tracked = true;

    Vec2 at;

    static constexpr ecs::About about{"position", "Where it stands."};
    static void fields(auto& list) { list.state(&Position::at, "at", "In pixels."); }
};

struct Sprite {
    static constexpr bool tracked = true;

    Region region;
    /// Relative to the position.
    Rect rect;
    Color tint{};
    bool mirrored = false;
    /// It is added to what lies beneath, as light is. Each change between this and not costs a draw call.
    bool glows = false;
    /// If not zero it is a frame. The outer thirds of the picture keep this zoom, the sides are stretched between
    /// them, and the middle is left out.
    std::uint8_t frame_zoom = 0;

    bool operator==(const Sprite&) const = default;
};

/// Text. It is crisp at any zoom: in the world it is placed by the camera and not scaled, and lies over the
/// sprites.
struct Label {
    static constexpr bool tracked = true;

    Typeset text;
    Color color{};
    /// Painted one pixel down and right, beneath.
    Color shadow{0, 0, 0, 0};
    /// The point of it that is at the position, in parts of its size.
    Vec2 pivot{};
};

/// The system that turns offsets into positions, for what moved and its descendants only.
void follow_parents(ecs::View<ecs::Changed<Offset>, ecs::EvenDisabled> moved,
                    ecs::View<const Offset, ecs::EvenDisabled> offsets,
                    ecs::View<Position, ecs::EvenDisabled> positions, ecs::Dirty<Position> dirty);

} // namespace render
