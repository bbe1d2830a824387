#pragma once

// Where levels come from: a region's steps, or a drawing.

#include "game/model/behaviour.hpp"

namespace game {
namespace step {

struct Rooms {
    Span count{8, 8};
    Span width{4, 9};
    Span height{3, 7};
    int corridors = 30;

    static constexpr ecs::About about{"rooms",
                                      "Digs rooms, each opening off an earlier one. The first is the arrival."};
    static void fields(auto& list) {
        list.field(&Rooms::count, "count", "How many, if they fit.", {1, 200});
        list.field(&Rooms::width, "width", "In cells.", {3, 40});
        list.field(&Rooms::height, "height", "In cells.", {3, 40});
        list.field(&Rooms::corridors, "corridors", "Percent of rooms that are reached by a corridor.", {0, 100});
    }
};

struct Loops {
    int count = 3;
    int detour = 16;

    static constexpr ecs::About about{"loops", "Breaks through where the way round is long."};
    static void fields(auto& list) {
        list.field(&Loops::count, "count", "At most how many.", {0, 99});
        list.field(&Loops::detour, "detour", "How long the way round must be.", {2, 999});
    }
};

struct Doors {
    Ref<Terrain> terrain;
    int chance = 100;

    static constexpr ecs::About about{"doors", "Fills doorways."};
    static void fields(auto& list) {
        list.required(&Doors::terrain, "terrain", "With what.");
        list.field(&Doors::chance, "chance", "Percent of doorways.", {0, 100});
    }
};

struct Patches {
    Ref<Terrain> terrain;
    Span count{1, 1};
    Span size{1, 1};

    static constexpr ecs::About about{"patches", "Spreads terrain over bare floor."};
    static void fields(auto& list) {
        list.required(&Patches::terrain, "terrain", "What.");
        list.field(&Patches::count, "count", "How many patches.", {0, 999});
        list.field(&Patches::size, "size", "Cells in each.", {1, 999});
    }
};

enum class Where { anywhere, open, by_wall, under_wall, colonnade, hall, far };
constexpr auto names(Where /*tag*/) {
    return std::array{"anywhere", "open", "by_wall", "under_wall", "colonnade", "hall", "far"};
}

struct Place {
    Ref<Prototype> entity;
    Ref<Terrain> terrain;
    Where where = Where::anywhere;
    Span count{1, 1};
    int apart = 1;

    static constexpr ecs::About about{"place",
                                      "Puts an entity, terrain or both on single cells, never cutting off a way."};
    static void fields(auto& list) {
        list.field(&Place::entity, "entity", "What stands there.");
        list.field(&Place::terrain, "terrain", "What the cell becomes.");
        list.field(&Place::where, "where",
                   "`hall` is the middle of a large room, and `far` of the room furthest from the arrival.");
        list.field(&Place::count, "count", "How many; for `colonnade`, in how many rooms.", {0, 999});
        list.field(&Place::apart, "apart", "The least distance between two of them.", {1, 99});
    }
};

struct Creatures {
    Span count{1, 1};
    int per_depth = 0;
    Ref<Lottery> table;

    static constexpr ecs::About about{"creatures",
                                      "Draws on the creatures that have `spawn`, away from the arrival."};
    static void fields(auto& list) {
        list.field(&Creatures::count, "count", "How many groups.", {0, 999});
        list.field(&Creatures::per_depth, "per_depth", "More groups for each depth past the region's first.",
                   {0, 99});
        list.field(&Creatures::table, "table", "Draw on this instead.");
    }
};

struct Items {
    Span count{1, 1};
    Tag tag;
    Ref<Lottery> table;

    static constexpr ecs::About about{"items", "Draws on the items that have `spawn`."};
    static void fields(auto& list) {
        list.field(&Items::count, "count", "How many.", {0, 999});
        list.field(&Items::tag, "tag", "Only those with this tag.");
        list.field(&Items::table, "table", "Draw on this instead.");
    }
};

struct Vaults {
    Span count{1, 1};
    std::string tag;

    static constexpr ecs::About about{"vaults", "Digs vaults off the rooms that there are, no two the same."};
    static void fields(auto& list) {
        list.field(&Vaults::count, "count", "How many, if they fit.", {0, 99});
        list.field(&Vaults::tag, "tag", "Only those with this tag.");
    }
};

} // namespace step

struct Step {
    std::variant<step::Rooms, step::Vaults, step::Loops, step::Doors, step::Patches, step::Place, step::Creatures,
                 step::Items>
        what;
    Span depths{1, 999};

    static constexpr ecs::About about{"step", "One step in making a level."};
    static void fields(auto& list) {
        list.required(&Step::what, "step", "Which step.");
        list.field(&Step::depths, "depths", "The first and last depth at which it is taken.", {1, 999});
    }
};

struct Region {
    std::string name;
    Span depths{1, 1};
    int width = 48;
    int height = 32;
    Ref<Terrain> wall;
    Ref<Terrain> floor;
    std::vector<Step> steps;

    static constexpr ecs::About about{
        "region", "How the levels of some depths are made. Of two for one depth, the later mod's is used."};
    static void fields(auto& list) {
        list.required(&Region::name, "name", "What it is called.");
        list.required(&Region::depths, "depths", "Its first and last depth.", {1, 999});
        list.field(&Region::width, "width", "In cells.", {12, 256});
        list.field(&Region::height, "height", "In cells.", {12, 256});
        list.required(&Region::wall, "wall", "What it starts as.");
        list.required(&Region::floor, "floor", "What is dug.");
        list.required(&Region::steps, "steps", "In order.");
    }
};

struct DrawnLevel {
    static constexpr char32_t arrival = U'@';

    Drawing map;
    Legend<Ref<Prototype>> legend;
    Legend<Ref<Lottery>> tables;
    Legend<Ref<Terrain>> terrain;

    static constexpr ecs::About about{"level", "A level drawn by hand, for `--level`. It counts as depth 1."};
    static void fields(auto& list) {
        list.required(&DrawnLevel::map, "map", "A character for each cell. A level has one `@` for the player.");
        list.field(&DrawnLevel::legend, "legend", "Characters that stand for entities, on floor.");
        list.field(&DrawnLevel::tables, "tables", "Characters that stand for a draw from a table, on floor.");
        list.field(&DrawnLevel::terrain, "terrain",
                   "Characters that stand for terrain, beside those of the rules' `legend`.");
    }
};

struct Vault : DrawnLevel {
    static constexpr char32_t wall = U'#';

    Span depths{1, 999};
    int weight = 10;
    std::vector<std::string> tags;

    static constexpr ecs::About about{
        "vault", "A room drawn by hand, for the step `vaults`. It may be turned and mirrored. `#` and `.` are the "
                 "region's wall and floor, and it is entered by a cell on its edge that is not solid."};
    static void fields(auto& list) {
        DrawnLevel::fields(list);
        list.field(&Vault::depths, "depths", "The first and last depth.", {1, 999});
        list.field(&Vault::weight, "weight", "How often, against the others there.", {0, 9999});
        list.field(&Vault::tags, "tags", "Words that a step may name.");
    }
};

} // namespace game
