#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// Shows a creature or thing. Its children are its shadow, halo, health bar, mood and statuses.
struct EntitySprite {
    KnownId id = KnownId::none;
    /// Where it belongs, and where it has slid to so far.
    render::Vec2 target;
    render::Vec2 current;
    /// Added to its depth, to order those that share a cell.
    float depth_bias = 0;
    bool hops = false;
    /// Seconds left of a lunge in this direction, and of a white flash.
    render::Vec2 lunge_direction{};
    float lunge_left = 0;
    float flash_left = 0;

    static constexpr ecs::About about{"figure", "It shows a creature or thing."};
    static void fields(auto& list) {
        list.state(&EntitySprite::id, "id", "Which.");
        list.state(&EntitySprite::lunge_left, "lunge", "Seconds left of a lunge.");
        list.state(&EntitySprite::flash_left, "flash", "Seconds left of a flash.");
    }
};

/// Figures turn, lunge and flash for what they did and suffered.
void start_sprite_animations(ecs::Reader<Update> updates, ecs::View<EntitySprite, render::Sprite> entity_sprites);

/// Gives each thing that is perceived a figure, and lets the others fade.
void sync_sprites(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                  const ThemeColors& colors, const Settings& settings, const AnimationClock& clock,
                  ecs::View<EntitySprite, render::Sprite> entity_sprites, ecs::Tree tree, ecs::Commands commands);

/// Only a figure that moves has its offset and order written, so that a still one costs no sorting.
void move_sprites(ecs::View<EntitySprite> entity_sprites, ecs::View<render::Offset, render::Order> transforms,
                  const AnimationClock& clock, const Settings& settings);

void flash_sprites(ecs::View<EntitySprite, const SpriteAnimation> entity_sprites,
                   ecs::View<render::Sprite, ecs::Maybe<render::Label>> drawables, const SpriteAtlas& sprite_atlas,
                   const ThemeColors& colors, const AnimationClock& clock);

} // namespace game::window
