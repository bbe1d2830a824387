#pragma once

#include "game/levels/levels.hpp"
#include "game/model/distances.hpp"

namespace game::levels {

/// A level under construction.
struct Site {
    struct Room {
        Area area;
        std::vector<Cell> cells;
    };

    const Catalog& catalog;
    const Region& region;
    int depth;
    Random random;

    Blueprint plan{Grid<Ref<Terrain>>{{region.width, region.height}, region.wall},
                   {region.width / 2, region.height / 2},
                   {},
                   region.floor};
    std::vector<Room> rooms{};
    std::vector<Cell> doorways{};
    /// Cells that hold something, and those of them that can no longer be walked through unharmed.
    Grid<bool> taken{plan.terrain.size()};
    Grid<bool> blocked{plan.terrain.size()};
    /// The cells of vaults, which nothing is dug through.
    Grid<bool> sealed{plan.terrain.size()};

    /// How many more cells may be looked at. It is hundreds of times what a level takes, and is there so that no
    /// region can hang the game.
    std::int64_t effort = 200'000'000;

    /// False once the effort has run out, and then the step stops where it is.
    bool spend(std::int64_t cells) { return (effort -= cells) > 0; }
    [[nodiscard]] int area() const { return plan.terrain.size().x * plan.terrain.size().y; }

    [[nodiscard]] bool is_rock(Cell cell) const { return plan.terrain.at(cell, region.wall) == region.wall; }
    [[nodiscard]] bool can_dig(Cell cell) const {
        return plan.terrain.contains(cell) && is_rock(cell) && !sealed[cell];
    }
    /// Within the rim, and no part of a vault.
    [[nodiscard]] bool can_change(Cell cell) const {
        return plan.terrain.cells().grown(-1).contains(cell) && !sealed[cell];
    }
    [[nodiscard]] bool is_open(Cell cell) const {
        return plan.terrain.contains(cell) && catalog[plan.terrain[cell]].is_firm() && !blocked[cell];
    }
    [[nodiscard]] Distances distances_from(Cell cell) const {
        return {plan.terrain.size(), cell, [&](Cell next) { return is_open(next) ? 1 : Distances::barred; }};
    }

    /// Takes the cell for it, and rolls whether it sleeps.
    Placement settle(Ref<Prototype> kind, Cell cell);
    /// For ground that has no rooms of its own: each block of it that is open enough counts as one.
    void find_rooms();
};

/// What stands on this character of a map, if anything.
Ref<Prototype> occupant_of(const Catalog& catalog, const DrawnLevel& level, char32_t glyph, Random& random);

Blueprint plan_of(const Catalog& catalog, const DrawnLevel& level, Random& random);
/// The cells of its edge by which it is entered, row by row.
std::vector<Cell> ways_into(const Catalog& catalog, const Vault& vault);
/// From a cell on the edge of a drawing.
Cell way_out(const Drawing& drawing, Cell cell);
/// It stays in the way, or would harm anyone who came by.
bool bars_the_way(const Prototype& thing);

/// A straight passage that would lead out of a room.
struct Way {
    /// The last open cell before it.
    Cell from;
    Cell direction;
    int length;

    /// The first cell after it.
    [[nodiscard]] Cell beyond() const { return from + direction * (length + 1); }
};

/// Out of any room, and `corridors` times in a hundred longer than a doorway.
Way pick_way(Site& site, int corridors);
/// Whether the way has rock on both sides, and the area is untouched rock with a wall's thickness around it.
bool has_room(const Site& site, const Way& way, Area area);
void tunnel(Site& site, const Way& way);

// One overload takes each kind of step.

void take(Site& site, const step::Rooms& step);
void take(Site& site, const step::Caves& step);
void take(Site& site, const step::Halls& step);
void take(Site& site, const step::Islands& step);
void take(Site& site, const step::Drawn& step);
void take(Site& site, const step::Lakes& step);
void take(Site& site, const step::Join& step);
void take(Site& site, const step::Arrival& step);
void take(Site& site, const step::Vaults& step);
void take(Site& site, const step::Loops& step);
void take(Site& site, const step::Doors& step);
void take(Site& site, const step::Patches& step);
void take(Site& site, const step::Place& step);
void take(Site& site, const step::Creatures& step);
void take(Site& site, const step::Items& step);

} // namespace game::levels
