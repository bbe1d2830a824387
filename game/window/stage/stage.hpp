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
#include "game/profile/settings.hpp"
#include "game/window/fonts.hpp"
#include "game/window/sprite_atlas.hpp"
#include "render/layers.hpp"
#include "render/sprite.hpp"

namespace game::window {

inline constexpr int tile_size = 16;

inline render::Vec2 to_vec2(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

/// The middle of the cell's bottom edge, in world pixels. Sprites stand there.
inline render::Vec2 cell_bottom_center(Cell cell) {
    return (to_vec2(cell) + render::Vec2{0.5F, 1}) * tile_size;
}

inline render::Vec2 cell_center(Cell cell) {
    return cell_bottom_center(cell) - render::Vec2{0, tile_size / 2.0F};
}

inline Cell cell_at(render::Vec2 point) {
    const render::Vec2 cell = (point * (1.0F / tile_size)).floored();
    return {static_cast<int>(cell.x), static_cast<int>(cell.y)};
}

/// A sprite that stands on its position.
inline render::Sprite standing_sprite(render::Region region, render::Color tint = {}) {
    return {region, {render::Vec2{-region.size().x / 2, -region.size().y}.floored(), region.size()}, tint};
}

/// A square of one colour that covers the cell on whose foot it stands.
inline render::Sprite solid_color_tile(const SpriteAtlas& sprite_atlas, render::Color color) {
    return {sprite_atlas.white(), {{-tile_size / 2.0F, -tile_size}, {tile_size, tile_size}}, color};
}

/// A number that is the same for a cell each time, and unlike its neighbours'.
inline int cell_variant(Cell cell) {
    return Random{static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)}.below(1 << 16);
}

/// It belongs to this level, and goes with it.
struct LevelScoped {};

struct SpriteAnimation {
    Ref<SpriteArt> art;
    int variant = 0;

    static constexpr ecs::About about{"animated", "Its sprite runs through its frames."};
    static void fields(auto& list) {
        list.state(&SpriteAnimation::variant, "variant", "Keeps it out of step with others.");
    }
};

/// It is painted above the light map, and so is tinted by the light in its cell.
struct TintedByLight {
    Cell cell;
    /// However dark the cell, it is at least this bright, from 0 to 1.
    float min_brightness = 0;
    float opacity = 1;
    /// What it would be in white light.
    Rgb color{255, 255, 255};

    static constexpr ecs::About about{"lit", "It is tinted by the light where it stands."};
    static void fields(auto& list) {
        list.state(&TintedByLight::cell, "cell", "Whose light.");
        list.state(&TintedByLight::min_brightness, "least", "Its least brightness.");
        list.state(&TintedByLight::opacity, "opacity", "From 0 to 1.");
    }
};

/// The resource that says how time passes for the picture.
struct AnimationClock {
    /// Of ambient motion so far, and whether there is any now.
    double ambient_seconds = 0;
    bool ambient_active = false;
    /// How much faster than usual moves and blows are shown, and the seconds of them that this frame covers.
    float speed = 1;
    float scaled_delta = 0;

    [[nodiscard]] bool is_instant() const { return std::isinf(speed); }
};

/// It has the stage cleared and set afresh, as on coming to a level.
inline Update make_arrival_update(Perception perception) {
    return {std::move(perception), {Event{.type = EventType::arrived}}, {}};
}

inline bool has_arrival(const Update& update) {
    return std::ranges::count(update.events, EventType::arrived, &Event::type) > 0;
}

/// Adds the stage's resources.
void add_stage_resources(ecs::World& world);
/// From the Updates to the entities that show them.
ecs::Dispatcher stage_sync_systems();
/// What moves by itself as time passes.
ecs::Dispatcher animation_systems();

} // namespace game::window
