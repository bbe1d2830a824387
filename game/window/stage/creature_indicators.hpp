#pragma once

#include "game/window/stage/stage.hpp"

namespace game::window {

/// The draw order of health bars and mood marks: above every creature, fire and gas.
inline constexpr render::Order indicator_order{render::Layer::effects, -1};

/// Adds a health bar, a mood mark and status icons as children of a creature's sprite. They keep off the cells of
/// other creatures, so that it is always clear whose they are.
struct CreatureIndicatorBuilder {
    const Perception& perception;
    const Catalog& catalog;
    const SpriteAtlas& sprite_atlas;
    const ThemeColors& colors;
    const ecs::Commands& commands;

    /// `height` is the height of the creature's sprite.
    void add_to(ecs::Entity sprite, const KnownEntity& creature, const CreatureInfo& info, float height) const;
};

/// True if the player or a monster in view is in the cell.
bool has_creature_at(const Perception& perception, Cell cell);

} // namespace game::window
