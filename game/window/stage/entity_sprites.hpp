#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// A component for the stage entity that displays one creature, item or other game entity. The stage entity's
/// children are the shadow, halo, health bar, mood icon and status icons.
struct EntitySprite {
    KnownEntityId id = KnownEntityId::none;
    /// The world position that the sprite is moving to, and the position that it has reached so far.
    render::Vec2 target;
    render::Vec2 current;
    /// An offset to the sprite's drawing depth, which orders sprites in the same cell.
    float depth_bias = 0;
    bool hops = false;
    bool is_boss = false;
    /// The direction of the attack lunge, and the seconds left in the lunge and in the white damage flash.
    render::Vec2 lunge_direction{};
    float lunge_left = 0;
    float flash_left = 0;

    static constexpr ecs::About about{"entity_sprite", "Displays a creature, an item or another game entity."};
    static void fields(auto& list) {
        list.state(&EntitySprite::id, "id", "The id of the perceived entity that is displayed.");
        list.state(&EntitySprite::lunge_left, "lunge_left", "Seconds left in the attack lunge.");
        list.state(&EntitySprite::flash_left, "flash_left", "Seconds left in the damage flash.");
    }
};

/// Starts sprite animations for game events: a creature faces the direction in which it acts, lunges when it
/// attacks, and flashes and recoils when it takes damage.
void start_sprite_animations(ecs::Reader<Update> updates, const Settings& settings,
                             ecs::View<EntitySprite, render::Sprite> entity_sprites);

/// Creates or updates a sprite for each entity that the player perceives, and fades out all other entity sprites.
void sync_sprites(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                  const ThemeColors& colors, const Settings& settings, const AnimationClock& clock,
                  ecs::View<EntitySprite, render::Sprite> entity_sprites, ecs::Tree tree, ecs::Commands commands);

/// Moves entity sprites toward their targets. Only moving sprites have their offset and draw order written, so
/// sprites that stand still cause no re-sorting.
void move_sprites(ecs::View<EntitySprite> entity_sprites, ecs::View<render::Offset, render::Order> transforms,
                  const AnimationClock& clock, const Settings& settings);

/// Draws each entity that has just taken damage as a bright silhouette for a moment.
void flash_sprites(ecs::View<EntitySprite, const LoopingSprite> entity_sprites,
                   ecs::View<render::Sprite, ecs::Maybe<render::Label>> drawables, const SpriteAtlas& sprite_atlas,
                   const ThemeColors& colors, const AnimationClock& clock);

} // namespace game::window
