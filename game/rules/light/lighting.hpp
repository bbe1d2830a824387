#pragma once

// Light decides what the player and the monsters can see. `cast_light` computes the `LevelLighting` resource, with
// the help of light_cache.hpp, and `update_field_of_view` computes the player's `FieldOfView` from it. The other
// files in this folder have the rules that depend on light: the lantern, healing and the rising dark.

#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/light/light_cache.hpp"

namespace game::rules {

/// Resource with the light in every cell, as computed by the last run of `cast_light`.
struct LevelLighting {
    /// A light that is currently shining. `bearer` is the creature that carries it, or else the same as `source`.
    struct ActiveLight {
        ecs::Entity source;
        ecs::Entity bearer;
        Cell cell;
        int radius;
        bool lures;
    };

    LightCache cache;
    Grid<CellLight> cells;
    std::vector<ActiveLight> active_lights{};
    /// Creatures with one of these tags cannot see by the lantern's light. The tags come from the fitted lenses.
    std::vector<std::string> blind_to_lantern{};
    /// True if a lens makes the lantern's light reveal disguised monsters.
    bool reveals = false;
    RisingDark dark{};

    [[nodiscard]] bool is_lit(Cell cell) const { return cells[cell].by_lantern || cells[cell].by_others; }
    [[nodiscard]] bool sees_lantern(const Prototype& creature) const;
    /// Returns true if the cell has light that this creature can see by. Line of sight is not checked.
    [[nodiscard]] bool is_lit_for(Cell cell, const Prototype& creature, Senses senses) const;
    /// Returns true if the entity is giving light, or carries something that is giving light.
    [[nodiscard]] bool is_shining(ecs::Entity entity) const;
    /// Returns the colour of the light in a cell. The colour is black only if the cell is unlit.
    [[nodiscard]] Rgb color(Cell cell) const;
};

/// Resource with the cells that the player can see, as computed by the last run of `update_field_of_view`. Line of
/// sight is symmetric, so it also tells which monsters have a line of sight to the player.
struct FieldOfView {
    struct CellVisibility {
        /// True if nothing opaque is between the player and the cell. The cell may still be dark.
        bool in_line_of_sight = false;
        /// True if the player sees the cell's terrain. A wall is visible if a visible floor cell next to it is lit.
        bool terrain_visible = false;
        /// True if the player perceives the entities in the cell.
        bool contents_visible = false;
        /// The value of `contents_visible` before the last update of the field of view.
        bool contents_were_visible = false;
        Rgb light;
    };

    Grid<CellVisibility> cells;
    /// The cells whose terrain the player sees, without duplicates.
    std::vector<Cell> visible_cells{};
};

/// Recomputes the light in every cell. A light reaches the cells in its line of sight, but not opaque cells, so the
/// player cannot see that a wall is lit from behind. Sources of darkness then cancel all light that is not
/// `fierce`.
void cast_light(MapQuery map, CreatureQuery creatures, const RunState& run,
                ecs::View<const Light, ecs::Maybe<const Lantern>> lights, ecs::View<const Lens> lenses,
                ecs::View<const Obstacle, const Position> obstacles,
                ecs::View<const Position, ecs::With<DarkSource>> dark_sources, LevelLighting& lighting);

/// Recomputes the player's field of view. The player sees the lit cells in line of sight, and senses nearby cells
/// even in the dark.
void update_field_of_view(CreatureQuery creatures, const RunState& run, const LevelLighting& lighting,
                          FieldOfView& fov);

} // namespace game::rules
