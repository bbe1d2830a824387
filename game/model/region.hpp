#pragma once

// Where levels come from: a region's steps, or a drawing.

#include "game/model/behaviour.hpp"

namespace game {
struct DrawnLevel;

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

struct Caves {
    int rock = 45;
    int passes = 4;

    static constexpr ecs::About about{"caves", "Hollows out caves, which may lie apart until a `join`."};
    static void fields(auto& list) {
        list.field(&Caves::rock, "rock", "Percent of cells that start as rock.", {30, 60});
        list.field(&Caves::passes, "passes", "How many times they are smoothed.", {1, 10});
    }
};

struct Halls {
    Span size{6, 14};
    int rock = 15;
    Ref<Terrain> window;
    int windows = 40;

    static constexpr ecs::About about{"halls",
                                      "Divides the level into halls, with thin walls and wide ways through them."};
    static void fields(auto& list) {
        list.field(&Halls::size, "size", "The least and most cells along a side.", {3, 60});
        list.field(&Halls::rock, "rock", "Percent of halls that are left as rock.", {0, 50});
        list.field(&Halls::window, "window", "What windows are made of.");
        list.field(&Halls::windows, "windows", "Percent of walls that have one.", {0, 100});
    }
};

struct Islands {
    Ref<Terrain> sea;
    Ref<Terrain> bridge;
    Ref<Terrain> shortcut;
    Span count{8, 8};
    Span size{20, 50};

    static constexpr ecs::About about{"islands",
                                      "Fills the level with one terrain, raises islands in it, and bridges them."};
    static void fields(auto& list) {
        list.required(&Islands::sea, "sea", "What lies between them.");
        list.required(&Islands::bridge, "bridge", "What joins each to the nearest before it.");
        list.field(&Islands::shortcut, "shortcut", "What joins some to a second, to make loops.");
        list.field(&Islands::count, "count", "How many, if they fit.", {1, 200});
        list.field(&Islands::size, "size", "Cells in each.", {4, 999});
    }
};

struct Lakes {
    Ref<Terrain> terrain;
    Ref<Terrain> shore;
    Span count{1, 1};
    Span size{20, 40};

    static constexpr ecs::About about{
        "lakes", "Floods floor and rock alike. It may cut off a way, so a `join` should follow."};
    static void fields(auto& list) {
        list.required(&Lakes::terrain, "terrain", "With what.");
        list.field(&Lakes::shore, "shore", "What rings each.");
        list.field(&Lakes::count, "count", "How many.", {0, 99});
        list.field(&Lakes::size, "size", "Cells in each.", {1, 999});
    }
};

struct Join {
    Ref<Terrain> bridge;

    static constexpr ecs::About about{
        "join", "Tunnels until all firm ground, and each way into a vault, can be walked to."};
    static void fields(auto& list) {
        list.field(&Join::bridge, "bridge", "What is laid over a hazard or chasm. By default, floor.");
    }
};

struct Arrival {
    static constexpr ecs::About about{
        "arrival", "Moves the arrival far from the stairs; or with none yet, to one end of the level."};
};

struct Drawn {
    Ref<DrawnLevel> level;

    static constexpr ecs::About about{"drawn",
                                      "Makes the level a drawn one, of its own size, in place of all before."};
    static void fields(auto& list) { list.required(&Drawn::level, "level", "Which."); }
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
    Ref<Prototype> entity;
    Span count{1, 1};
    Span size{1, 1};

    static constexpr ecs::About about{"patches",
                                      "Spreads terrain, a gas or both over bare floor, never cutting off a way."};
    static void fields(auto& list) {
        list.field(&Patches::terrain, "terrain", "What each cell becomes.");
        list.field(&Patches::entity, "entity", "What is put in each.");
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
    Ref<Lottery> table;
    Ref<Terrain> terrain;
    Where where = Where::anywhere;
    Span count{1, 1};
    int apart = 1;

    static constexpr ecs::About about{"place",
                                      "Puts an entity, terrain or both on single cells, never cutting off a way."};
    static void fields(auto& list) {
        list.field(&Place::entity, "entity", "What stands there.");
        list.field(&Place::table, "table", "Or where to draw that from.");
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

    static constexpr ecs::About about{"vaults", "Builds vaults, no two the same: off the rooms that there are; or "
                                                "before any, anywhere, for a `join` to reach."};
    static void fields(auto& list) {
        list.field(&Vaults::count, "count", "How many, if they fit.", {0, 99});
        list.field(&Vaults::tag, "tag", "Only those with this tag.");
    }
};

} // namespace step

struct Step {
    std::variant<step::Rooms, step::Caves, step::Halls, step::Islands, step::Drawn, step::Lakes, step::Vaults,
                 step::Join, step::Arrival, step::Loops, step::Doors, step::Patches, step::Place, step::Creatures,
                 step::Items>
        what;
    Span depths{1, 999};

    static constexpr ecs::About about{"step", "One step in making a level."};
    static void fields(auto& list) {
        list.required(&Step::what, "step", "Which step.");
        list.field(&Step::depths, "depths", "The first and last depth at which it is taken.", {1, 999});
    }
};

struct Motes {
    Rgb color{255, 255, 255};
    int rise = 0;
    int count = 10;

    static constexpr ecs::About about{"motes", "Specks that drift in the light: dust, spores, sparks or ash."};
    static void fields(auto& list) {
        list.field(&Motes::color, "color", "Their colour.");
        list.field(&Motes::rise, "rise", "Pixels a second; below zero they sink.", {-99, 99});
        list.field(&Motes::count, "count", "About how many are in a hundred lit cells.", {0, 100});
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
    std::vector<Trigger> on;
    std::optional<Rgb> remembered;
    std::optional<Motes> motes;
    Ref<Clip> ambience;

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
        list.field(&Region::on, "on", "Its behaviour: `arrive` and `turn`, with the player as self.");
        list.field(&Region::remembered, "remembered",
                   "The light on ground that is out of view, in place of the theme's.");
        list.field(&Region::motes, "motes", Motes::about.meaning);
        list.field(&Region::ambience, "ambience", "A sound that is played round and round.");
    }
};

struct DrawnLevel {
    static constexpr char32_t arrival = U'@';

    Drawing map;
    Legend<Ref<Prototype>> legend;
    Legend<Ref<Lottery>> tables;
    Legend<Ref<Terrain>> terrain;

    static constexpr ecs::About about{
        "level", "A level drawn by hand, for the step `drawn`; or for `--level`, where it counts as depth 1."};
    static void fields(auto& list) {
        list.required(&DrawnLevel::map, "map", "A character for each cell. A level has one `@` for the player.");
        legends(list);
    }
    static void legends(auto& list) {
        list.field(&DrawnLevel::legend, "legend", "Characters that stand for entities, on floor.");
        list.field(&DrawnLevel::tables, "tables", "Characters that stand for a draw from a table, on floor.");
        list.field(&DrawnLevel::terrain, "terrain",
                   "Characters that stand for terrain, beside those of the rules' `terrain`.");
    }
};

struct Vault : DrawnLevel {
    static constexpr char32_t wall = U'#';

    std::string name;
    std::string description;
    Ref<Prototype> key;

    Span depths{1, 999};
    int weight = 10;
    std::vector<std::string> tags;

    static constexpr ecs::About about{
        "vault", "A room drawn by hand, for the step `vaults`. It may be turned and mirrored. `#` and `.` are the "
                 "region's wall and floor, and it is entered by a cell on its edge that is not solid."};
    static void fields(auto& list) {
        DrawnLevel::fields(list);
        list.field(&Vault::name, "name", "What it is called.");
        list.field(&Vault::description, "description", "What is said when the player first walks in.");
        list.field(&Vault::key, "key", "An item that is put elsewhere on the level, and never in a vault.");
        list.field(&Vault::depths, "depths", "The first and last depth.", {1, 999});
        list.field(&Vault::weight, "weight", "How often, against the others there.", {0, 9999});
        list.field(&Vault::tags, "tags", "Words that a step may name.");
    }
};

/// A vault, where it was built.
struct Chamber {
    Ref<Vault> vault;
    Cell corner;
    Cell size;

    static constexpr ecs::About about{"chamber", "A vault, where it was built."};
    static void fields(auto& list) {
        list.state(&Chamber::vault, "vault", "Which.");
        list.state(&Chamber::corner, "corner", "Its top left.");
        list.state(&Chamber::size, "size", "Its width and height.");
    }
};

} // namespace game
