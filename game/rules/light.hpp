#pragma once

#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/optics.hpp"

namespace game::rules {

/// The resource that holds the light as of the last survey.
struct Lighting {
    struct Lamp {
        ecs::Entity source;
        ecs::Entity bearer;
        Cell cell;
        int radius;
        bool lures;
    };

    Optics optics;
    Grid<Glow> glow;
    std::vector<Lamp> lamps{};
    /// Creatures with one of these tags cannot see by the lantern.
    std::vector<std::string> veils{};
    /// Nothing can pose in the lantern's light.
    bool reveals = false;

    [[nodiscard]] bool is_lit(Cell cell) const { return glow[cell].by_lantern || glow[cell].by_others; }
    [[nodiscard]] bool sees_lantern(const Prototype& creature) const;
    /// Whether the creature could see something in the cell, if it were in line.
    [[nodiscard]] bool is_lit_for(Cell cell, const Prototype& creature) const;
    /// It gives light, or carries what does.
    [[nodiscard]] bool is_shining(ecs::Entity entity) const;
    /// Never black if the cell is lit.
    [[nodiscard]] Rgb color(Cell cell) const;
};

/// The resource that holds the player's view as of the last survey. Sight is symmetric, so it also
/// says who has the player in line.
struct Sight {
    struct Glimpse {
        bool in_line = false;
        /// The ground is seen. A wall is seen by the light on the floor before it.
        bool seen = false;
        /// What stands there is made out, or was at the survey before.
        bool shown = false;
        bool was_shown = false;
        Rgb light;
    };

    Grid<Glimpse> cells;
    /// Each that is seen, once.
    std::vector<Cell> seen{};
};

/// Light falls on what is in line of a lamp, and never on what is opaque: so a wall that is lit
/// from behind gives nothing away. Darkness then takes away all that is not fierce.
void cast_light(Ground ground, Bodies bodies, const Progress& progress,
                ecs::View<const Light, ecs::Maybe<const Lantern>> lights, ecs::View<const Lens> lenses,
                ecs::View<const Obstacle, const Position> obstacles, Lighting& lighting);

/// The player sees what is in line and lit, and senses what is next to them.
void look(Bodies bodies, const Progress& progress, const Lighting& lighting, Sight& sight);

} // namespace game::rules
