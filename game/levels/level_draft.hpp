#pragma once

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"

namespace game::levels {

/// A level under construction.
struct LevelDraft {
    struct Room {
        CellRect area;
        std::vector<Cell> cells;
    };

    const Catalog& catalog;
    const Region& region;
    int depth;
    Random random;

    LevelBlueprint blueprint{Grid<Ref<Terrain>>{{region.width, region.height}, region.wall},
                             {region.width / 2, region.height / 2},
                             {},
                             region.floor};
    std::vector<Room> rooms{};
    std::vector<Cell> doorways{};
    /// Cells that hold something, and those of them that can no longer be walked through unharmed.
    Grid<bool> occupied{blueprint.terrain.size()};
    Grid<bool> blocked{blueprint.terrain.size()};
    /// The cells of vaults, which nothing is dug through.
    Grid<bool> in_vault{blueprint.terrain.size()};

    /// How many more cells may be looked at. It is hundreds of times what a level takes, and is there so that no
    /// region can hang the game.
    std::int64_t work_budget = 200'000'000;

    /// False once the effort has run out, and then the step stops where it is.
    bool spend_budget(std::int64_t cells) { return (work_budget -= cells) > 0; }
    [[nodiscard]] int area() const { return blueprint.terrain.size().x * blueprint.terrain.size().y; }

    [[nodiscard]] bool is_rock(Cell cell) const { return blueprint.terrain.at(cell, region.wall) == region.wall; }
    [[nodiscard]] bool can_dig(Cell cell) const {
        return blueprint.terrain.contains(cell) && is_rock(cell) && !in_vault[cell];
    }
    /// Within the rim, and no part of a vault.
    [[nodiscard]] bool can_change(Cell cell) const {
        return blueprint.terrain.cells().grown(-1).contains(cell) && !in_vault[cell];
    }
    [[nodiscard]] bool is_open(Cell cell) const {
        return blueprint.terrain.contains(cell) && catalog[blueprint.terrain[cell]].is_safe_floor() &&
               !blocked[cell];
    }
    [[nodiscard]] DistanceMap distances_from(Cell cell) const {
        return {blueprint.terrain.size(), cell,
                [&](Cell next) { return is_open(next) ? 1 : DistanceMap::impassable; }};
    }

    /// Takes the cell for it, and rolls whether it sleeps.
    EntityPlacement make_placement(Ref<Prototype> kind, Cell cell);
    /// For ground that has no rooms of its own: each block of it that is open enough counts as one.
    void find_rooms();
};

/// What stands on this character of a map, if anything.
Ref<Prototype> pick_entity_for_glyph(const Catalog& catalog, const DrawnLevel& level, char32_t glyph,
                                     Random& random);

LevelBlueprint make_blueprint(const Catalog& catalog, const DrawnLevel& level, Random& random);
/// The cells of its edge by which it is entered, row by row.
std::vector<Cell> find_vault_entrances(const Catalog& catalog, const Vault& vault);
/// From a cell on the edge of a drawing.
Cell outward_direction(const CharGrid& grid, Cell cell);
/// It stays in the way, or would harm anyone who came by.
bool is_obstacle(const Prototype& thing);

/// A straight passage that would lead out of a room.
struct CorridorPlan {
    /// The last open cell before it.
    Cell from;
    Cell direction;
    int length;

    /// The first cell after it.
    [[nodiscard]] Cell cell_after_end() const { return from + direction * (length + 1); }
};

/// Out of any room, and `corridors` times in a hundred longer than a doorway.
CorridorPlan pick_corridor(LevelDraft& draft, int long_corridor_chance);
/// Whether the way has rock on both sides, and the area is untouched rock with a wall's thickness around it.
bool can_attach_area(const LevelDraft& draft, const CorridorPlan& corridor, CellRect area);
void dig_corridor(LevelDraft& draft, const CorridorPlan& corridor);

// One overload takes each kind of step.

void apply_step(LevelDraft& draft, const step::DigRooms& step);
void apply_step(LevelDraft& draft, const step::DigCaves& step);
void apply_step(LevelDraft& draft, const step::DigHalls& step);
void apply_step(LevelDraft& draft, const step::MakeIslands& step);
void apply_step(LevelDraft& draft, const step::UseDrawnLevel& step);
void apply_step(LevelDraft& draft, const step::MakeLakes& step);
void apply_step(LevelDraft& draft, const step::JoinAreas& step);
void apply_step(LevelDraft& draft, const step::MoveArrival& step);
void apply_step(LevelDraft& draft, const step::PlaceVaults& step);
void apply_step(LevelDraft& draft, const step::AddLoops& step);
void apply_step(LevelDraft& draft, const step::PlaceDoors& step);
void apply_step(LevelDraft& draft, const step::PlacePatches& step);
void apply_step(LevelDraft& draft, const step::PlaceFeature& step);
void apply_step(LevelDraft& draft, const step::PlaceCreatures& step);
void apply_step(LevelDraft& draft, const step::PlaceItems& step);

} // namespace game::levels
