#pragma once

// The picture of the level. An Update changes at once where everything belongs, and animation only
// catches up with that, so it never holds back the next command.
//
//     tiles      the ground
//     figures    creatures and things
//     glyphs     what stands for both in glyph mode
//     effects    numbers, sparks and missiles, for what has happened
//     air        embers and motes, for nothing that has
//     marks      dangers, sounds and the cursor
//     light      the light map, and the tint of what stands above it
//     framing    the camera

#include "ecs/dispatcher.hpp"
#include "game/model/update.hpp"
#include "game/run/settings.hpp"
#include "game/window/artwork.hpp"
#include "game/window/faces.hpp"
#include "render/layers.hpp"
#include "render/sprite.hpp"

namespace game::window {

inline constexpr int tile_size = 16;

inline render::Vec2 vec_of(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

/// The middle of the cell's bottom edge, in world pixels. Sprites stand there.
inline render::Vec2 foot_of(Cell cell) {
    return (vec_of(cell) + render::Vec2{0.5F, 1}) * tile_size;
}

inline render::Vec2 middle_of(Cell cell) {
    return foot_of(cell) - render::Vec2{0, tile_size / 2.0F};
}

inline Cell cell_at(render::Vec2 point) {
    const render::Vec2 cell = (point * (1.0F / tile_size)).floored();
    return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
}

/// A sprite that stands on its position.
inline render::Sprite standing(render::Region region, render::Color tint = {}) {
    return {region, {render::Vec2{-region.size().x / 2, -region.size().y}.floored(), region.size()}, tint};
}

/// A square of one colour that covers the cell on whose foot it stands.
inline render::Sprite plain_tile(const Artwork& artwork, render::Color color) {
    return {artwork.white(), {{-tile_size / 2.0F, -tile_size}, {tile_size, tile_size}}, color};
}

/// A number that is the same for a cell each time, and unlike its neighbours'.
inline int variant_of(Cell cell) {
    return Random{static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)}.below(1 << 16);
}

/// It belongs to this level, and goes with it.
struct Scenery {};

struct Animated {
    Ref<Art> art;
    int variant = 0;

    static constexpr ecs::About about{"animated", "Its sprite runs through its frames."};
    static void fields(auto& list) {
        list.state(&Animated::variant, "variant", "Keeps it out of step with others.");
    }
};

/// It is painted above the light map, and so is tinted by the light in its cell.
struct Lit {
    Cell cell;
    /// However dark the cell, it is at least this bright, from 0 to 1.
    float least = 0;
    float opacity = 1;
    /// What it would be in white light.
    Rgb color{255, 255, 255};

    static constexpr ecs::About about{"lit", "It is tinted by the light where it stands."};
    static void fields(auto& list) {
        list.state(&Lit::cell, "cell", "Whose light.");
        list.state(&Lit::least, "least", "Its least brightness.");
        list.state(&Lit::opacity, "opacity", "From 0 to 1.");
    }
};

/// The resource that says how time passes for the picture.
struct Clock {
    /// Of ambient motion so far, and whether there is any now.
    double seconds = 0;
    bool ambient = false;
    /// How much faster than usual moves and blows are shown, and the seconds of them that this frame covers.
    float pace = 1;
    float step = 0;

    [[nodiscard]] bool is_instant() const { return std::isinf(pace); }
};

/// It has the stage cleared and set afresh, as on coming to a level.
inline Update arrival_at(Perception perception) {
    return {std::move(perception), {Event{.deed = Deed::arrived}}, {}};
}

inline bool arrives(const Update& update) {
    return std::ranges::count(update.events, Deed::arrived, &Event::deed) > 0;
}

/// Adds the stage's resources.
void set_stage(ecs::World& world);
/// From the Updates to the entities that show them.
ecs::Dispatcher staging();
/// What moves by itself as time passes.
ecs::Dispatcher animation();

} // namespace game::window
