#pragma once

#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/light/light_cache.hpp"

namespace game::rules {

/// The resource that holds the light as of the last survey.
struct Lighting {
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
    /// Creatures with one of these tags cannot see by the lantern.
    std::vector<std::string> blind_to_lantern{};
    /// Nothing can pose in the lantern's light.
    bool reveals = false;

    [[nodiscard]] bool is_lit(Cell cell) const { return cells[cell].by_lantern || cells[cell].by_others; }
    [[nodiscard]] bool sees_lantern(const Prototype& creature) const;
    /// Whether the creature could see something in the cell, if it were in line.
    [[nodiscard]] bool is_lit_for(Cell cell, const Prototype& creature, Senses senses) const;
    /// It gives light, or carries what does.
    [[nodiscard]] bool is_shining(ecs::Entity entity) const;
    /// Never black if the cell is lit.
    [[nodiscard]] Rgb color(Cell cell) const;
};

/// The resource that holds the player's view as of the last survey. Sight is symmetric, so it also
/// says who has the player in line.
struct FieldOfView {
    struct CellVisibility {
        bool in_line = false;
        /// The ground is seen. A wall is seen by the light on the floor before it.
        bool seen = false;
        /// What stands there is made out, or was at the survey before.
        bool shown = false;
        bool was_shown = false;
        Rgb light;
    };

    Grid<CellVisibility> cells;
    /// Each that is seen, once.
    std::vector<Cell> seen{};
};

/// Light falls on what is in line of a lamp, and never on what is opaque: so a wall that is lit
/// from behind gives nothing away. Darkness then takes away all that is not fierce.
void cast_light(MapQuery map, CreatureQuery creatures, const RunState& run,
                ecs::View<const Light, ecs::Maybe<const Lantern>> lights, ecs::View<const Lens> lenses,
                ecs::View<const Obstacle, const Position> obstacles, Lighting& lighting);

/// The player sees what is in line and lit, and senses what is next to them.
void update_field_of_view(CreatureQuery creatures, const RunState& run, const Lighting& lighting,
                          FieldOfView& sight);

} // namespace game::rules
