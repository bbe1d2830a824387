#pragma once

// The stage is the picture of the level. An `Update` immediately sets the target state of everything on the stage,
// and animations only catch up with that state, so they never delay the next command.
//
//     terrain_tiles        floors, walls and other terrain
//     entity_sprites       creatures, items and other entities
//     creature_indicators  health bars, mood marks and status icons
//     billowing            makes the cells of a fire or a gas move as one body
//     last_seen            marks where an enemy was last seen
//     boss_encounter       follows a boss from its entrance to its fall
//     screen_edge          the glow for low health and for the rising dark
//     glyph_labels         the characters that replace sprites in glyph mode
//     visual_effects       damage numbers, sparks and missiles for game events
//     floor_stains         the marks that hits leave on the ground
//     ambient_particles    decorative embers and dust
//     map_markers          markers for danger, heard sounds and the cursor
//     stage_lighting       the light map, and the tint of sprites that are painted above it
//     camera_control       following the player, zoom and screen shake

#include "ecs/dispatcher.hpp"
#include "game/model/update.hpp"
#include "game/profile/settings.hpp"
#include "game/window/font_loading.hpp"
#include "game/window/sprite_atlas.hpp"
#include "render/layers.hpp"
#include "render/sprite.hpp"

namespace game::window {

/// The side of a cell, in world pixels.
inline constexpr int tile_size = SpriteArt::default_tile_size;

inline render::Vec2 to_vec2(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

/// Returns the middle of a cell's bottom edge, in world pixels. Sprites are anchored at this point.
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

/// Returns a sprite whose bottom centre is at the entity's position.
inline render::Sprite standing_sprite(const SpriteAtlas& sprite_atlas, Ref<SpriteArt> art, render::Color tint = {},
                                      int frame_index = 0) {
    const render::AtlasRegion region = sprite_atlas.frame(art, frame_index);
    const render::Vec2 corner = render::Vec2{-region.size().x / 2, -region.size().y}.floored();
    return {region, {corner * sprite_atlas.pixel_size(art), sprite_atlas.world_size(art)}, tint};
}

/// Returns a sprite that fills one cell with a single colour. Position the sprite at `cell_bottom_center`.
inline render::Sprite solid_color_tile(const SpriteAtlas& sprite_atlas, render::Color color) {
    return {sprite_atlas.white(), {{-tile_size / 2.0F, -tile_size}, {tile_size, tile_size}}, color};
}

/// Returns a pseudo-random number that depends only on a cell's coordinates, for choosing between sprite variants.
inline int cell_variant(Cell cell) {
    return Random{static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)}.below(1 << 16);
}

/// A tag for a stage entity that is destroyed when the level changes.
struct DestroyOnLevelChange {};

/// A component for a sprite that loops through its animation frames.
struct LoopingSprite {
    Ref<SpriteArt> art;
    int variant = 0;
    /// The cell whose part is shown, for a sprite with a `span`.
    Cell cell{};

    static constexpr ecs::About about{"looping_sprite", "Loops a sprite through its animation frames."};
    static void fields(auto& list) {
        list.state(&LoopingSprite::variant, "variant", "A frame offset, so that copies do not animate in sync.");
    }
};

/// A component for a sprite or label that is painted above the light map. The light map cannot darken such an
/// entity, so the entity is tinted by the light in its cell instead.
struct TintedByLight {
    Cell cell;
    /// The entity's brightness in a completely dark cell, from 0 to 1.
    float min_brightness = 0;
    float opacity = 1;
    /// The entity's colour in full white light.
    Rgb color{255, 255, 255};

    static constexpr ecs::About about{"tinted_by_light", "Tints an entity by the light in its cell."};
    static void fields(auto& list) {
        list.state(&TintedByLight::cell, "cell", "The cell whose light is used.");
        list.state(&TintedByLight::min_brightness, "min_brightness", "The brightness in total darkness.");
        list.state(&TintedByLight::opacity, "opacity", "The opacity, from 0 to 1.");
    }
};

/// A resource with the timing for the stage's animations.
struct AnimationClock {
    /// The total seconds of ambient animation (such as flicker) so far, and whether ambient animation is running
    /// now.
    double ambient_seconds = 0;
    bool ambient_active = false;
    /// The speed multiplier for movement and attack animations, and this frame's duration multiplied by that speed.
    float speed = 1;
    float scaled_delta = 0;

    [[nodiscard]] bool is_instant() const { return std::isinf(speed); }
};

/// Returns an `Update` that makes the stage clear and rebuild itself, as if the player had just arrived on the
/// level.
inline Update make_arrival_update(Perception perception) {
    return {std::move(perception), {Event{.type = EventType::arrived}}, {}};
}

inline bool has_arrival(const Update& update) {
    return std::ranges::count(update.events, EventType::arrived, &Event::type) > 0;
}

/// Adds the resources that the stage's systems need to the world.
void add_stage_resources(ecs::World& world);
/// Returns the systems that create and update stage entities to match each `Update`.
ecs::Dispatcher stage_sync_systems();
/// Returns the systems that animate the stage as time passes.
ecs::Dispatcher animation_systems();

} // namespace game::window
