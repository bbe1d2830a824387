#pragma once

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"

namespace game::levels {

/// A level that is being generated: the blueprint, and the working data that the generator steps share.
struct LevelDraft {
    struct Room {
        CellRect area;
        std::vector<Cell> cells;
    };

    const Catalog& catalog;
    const Region& region;
    int depth;
    Random random;
    const FormulaEvaluator& evaluator;
    /// The prototypes that the rosters leave out of this run.
    std::vector<Ref<Prototype>> left_out{};
    LevelBlueprint blueprint{Grid<Ref<Terrain>>{{region.width, region.height}, region.wall},
                             {region.width / 2, region.height / 2},
                             {},
                             region.floor};
    std::vector<Room> rooms{};
    std::vector<Cell> doorways{};
    /// True for cells that already contain something or are reserved, so that later steps place nothing there.
    Grid<bool> occupied{blueprint.terrain.size()};
    /// True for cells that contain an entity that blocks movement or is dangerous to walk through.
    Grid<bool> blocked{blueprint.terrain.size()};
    /// True for cells that belong to a vault (a hand-made room). Generator steps never dig through these cells.
    Grid<bool> in_vault{blueprint.terrain.size()};

    /// The number of cells that the generator may still examine. The budget is hundreds of times what a normal
    /// level needs, and exists so that no region definition can hang the game.
    std::int64_t work_budget = 200'000'000;

    /// Subtracts `cells` from the work budget. Returns false if the budget is used up; the generator step must then
    /// stop.
    bool spend_budget(std::int64_t cells) { return (work_budget -= cells) > 0; }
    [[nodiscard]] SpawnPicker picker() { return {catalog, depth, random, evaluator, left_out}; }

    int roll(const RangeOrFormula& number) {
        return number.formula ? picker().evaluate(*number.formula) : random.in_range(number.range);
    }

    [[nodiscard]] int area() const { return blueprint.terrain.size().x * blueprint.terrain.size().y; }

    [[nodiscard]] bool is_rock(Cell cell) const { return blueprint.terrain.at(cell, region.wall) == region.wall; }
    [[nodiscard]] bool can_dig(Cell cell) const {
        return blueprint.terrain.contains(cell) && is_rock(cell) && !in_vault[cell];
    }
    /// True if the cell is neither on the map's outer border nor part of a vault.
    [[nodiscard]] bool can_change(Cell cell) const {
        return blueprint.terrain.cells().grown(-1).contains(cell) && !in_vault[cell];
    }
    /// True if the cell is safe to walk on and contains no obstacle.
    [[nodiscard]] bool is_open(Cell cell) const {
        return blueprint.terrain.contains(cell) && catalog[blueprint.terrain[cell]].is_safe_floor() &&
               !blocked[cell];
    }
    [[nodiscard]] DistanceMap distances_from(Cell cell) const {
        return {blueprint.terrain.size(), cell,
                [&](Cell next) { return is_open(next) ? 1 : DistanceMap::impassable; }};
    }

    /// Marks the cell as occupied and returns a placement for the entity. If the entity is a monster, this function
    /// also decides at random whether it starts asleep.
    EntityPlacement make_placement(Ref<Prototype> kind, Cell cell);
    /// Creates rooms for a level that has no real ones, such as a cave. The map is divided into fixed-size blocks,
    /// and each block with enough open cells counts as a room. Cells that are true in `skipped` are left out.
    void find_rooms(const Grid<bool>& skipped = {});
};

/// Returns the entity kind for one character of a hand-made map, from the map's legend or spawn tables. Returns an
/// empty reference if the character has no entity.
Ref<Prototype> pick_entity_for_glyph(const HandMadeLevel& level, char32_t glyph, const SpawnPicker& picker);

/// Converts a hand-made map into a level blueprint.
LevelBlueprint make_blueprint(const HandMadeLevel& level, const SpawnPicker& picker);

/// Returns the cells on a vault's edge through which it can be entered, in row order.
std::vector<Cell> find_vault_entrances(const Catalog& catalog, const Vault& vault);
/// Returns the direction that leads out of the grid from `cell`, which must be on the grid's edge.
Cell outward_direction(const CharGrid& grid, Cell cell);
/// True if the entity blocks movement or is a hazard to anyone who passes. Creatures do not count, and neither does
/// a visible gas that is dangerous only under some condition.
bool is_obstacle(const Prototype& prototype);

/// A straight corridor that leads out of a room and has not been dug yet.
struct CorridorPlan {
    /// The open cell just before the corridor's first cell.
    Cell from;
    Cell direction;
    int length;

    /// Returns the cell just beyond the corridor's last cell.
    [[nodiscard]] Cell cell_after_end() const { return from + direction * (length + 1); }
};

/// Plans a corridor from a random room in a random direction. With a chance of `long_corridor_chance` percent the
/// corridor is 3 to 7 cells long; otherwise it is a one-cell doorway.
CorridorPlan pick_corridor(LevelDraft& draft, int long_corridor_chance);
/// True if a new room or vault can be built in `area` at the end of the corridor. The corridor must have rock on
/// both sides, and the area and a one-cell border around it must be solid rock.
bool can_attach_area(const LevelDraft& draft, const CorridorPlan& corridor, CellRect area);
void dig_corridor(LevelDraft& draft, const CorridorPlan& corridor);

// `apply_step` has one overload for each type of generator step.

void apply_step(LevelDraft& draft, const step::DigRooms& step);
void apply_step(LevelDraft& draft, const step::DigCaves& step);
void apply_step(LevelDraft& draft, const step::DigHalls& step);
void apply_step(LevelDraft& draft, const step::MakeIslands& step);
void apply_step(LevelDraft& draft, const step::UseDrawnLevel& step);
void apply_step(LevelDraft& draft, const step::MakeLakes& step);
void apply_step(LevelDraft& draft, const step::JoinDisconnectedAreas& step);
void apply_step(LevelDraft& draft, const step::MoveStartFarFromStairs& step);
void apply_step(LevelDraft& draft, const step::PlaceVaults& step);
void apply_step(LevelDraft& draft, const step::DigShortcutLoops& step);
void apply_step(LevelDraft& draft, const step::PlaceDoors& step);
void apply_step(LevelDraft& draft, const step::PlaceFloorPatches& step);
void apply_step(LevelDraft& draft, const step::PlaceFeature& step);
void apply_step(LevelDraft& draft, const step::PlaceCreatures& step);
void apply_step(LevelDraft& draft, const step::PlaceItems& step);
void apply_step(LevelDraft& draft, const step::RewritePattern& step);

/// Adds the `dark_source` of the rules, far from the player, unless the level already has a source.
void place_dark_source(LevelDraft& draft);

} // namespace game::levels
