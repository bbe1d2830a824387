#pragma once

// Where levels come from: a region's steps, or a drawing.

#include "game/model/trigger.hpp"

namespace game {
struct DrawnLevel;

namespace step {

struct DigRooms {
    IntRange count{8, 8};
    IntRange width{4, 9};
    IntRange height{3, 7};
    int corridors = 30;

    static constexpr ecs::About about{"rooms",
                                      "Digs rooms, each opening off an earlier one. The first is the arrival."};
    static void fields(auto& list) {
        list.field(&DigRooms::count, "count", "How many, if they fit.", {1, 200});
        list.field(&DigRooms::width, "width", "In cells.", {3, 40});
        list.field(&DigRooms::height, "height", "In cells.", {3, 40});
        list.field(&DigRooms::corridors, "corridors", "Percent of rooms that are reached by a corridor.", {0, 100});
    }
};

struct DigCaves {
    int rock = 45;
    int passes = 4;

    static constexpr ecs::About about{"caves", "Hollows out caves, which may lie apart until a `join`."};
    static void fields(auto& list) {
        list.field(&DigCaves::rock, "rock", "Percent of cells that start as rock.", {30, 60});
        list.field(&DigCaves::passes, "passes", "How many times they are smoothed.", {1, 10});
    }
};

struct DigHalls {
    IntRange size{6, 14};
    int rock = 15;
    Ref<Terrain> window;
    int windows = 40;

    static constexpr ecs::About about{"halls",
                                      "Divides the level into halls, with thin walls and wide ways through them."};
    static void fields(auto& list) {
        list.field(&DigHalls::size, "size", "The least and most cells along a side.", {3, 60});
        list.field(&DigHalls::rock, "rock", "Percent of halls that are left as rock.", {0, 50});
        list.field(&DigHalls::window, "window", "What windows are made of.");
        list.field(&DigHalls::windows, "windows", "Percent of walls that have one.", {0, 100});
    }
};

struct MakeIslands {
    Ref<Terrain> sea;
    Ref<Terrain> bridge;
    Ref<Terrain> shortcut;
    IntRange count{8, 8};
    IntRange size{20, 50};

    static constexpr ecs::About about{"islands",
                                      "Fills the level with one terrain, raises islands in it, and bridges them."};
    static void fields(auto& list) {
        list.required(&MakeIslands::sea, "sea", "What lies between them.");
        list.required(&MakeIslands::bridge, "bridge", "What joins each to the nearest before it.");
        list.field(&MakeIslands::shortcut, "shortcut", "What joins some to a second, to make loops.");
        list.field(&MakeIslands::count, "count", "How many, if they fit.", {1, 200});
        list.field(&MakeIslands::size, "size", "Cells in each.", {4, 999});
    }
};

struct MakeLakes {
    Ref<Terrain> terrain;
    Ref<Terrain> shore;
    IntRange count{1, 1};
    IntRange size{20, 40};

    static constexpr ecs::About about{
        "lakes", "Floods floor and rock alike. It may cut off a way, so a `join` should follow."};
    static void fields(auto& list) {
        list.required(&MakeLakes::terrain, "terrain", "With what.");
        list.field(&MakeLakes::shore, "shore", "What rings each.");
        list.field(&MakeLakes::count, "count", "How many.", {0, 99});
        list.field(&MakeLakes::size, "size", "Cells in each.", {1, 999});
    }
};

struct JoinAreas {
    Ref<Terrain> bridge;

    static constexpr ecs::About about{
        "join", "Tunnels until all firm ground, and each way into a vault, can be walked to."};
    static void fields(auto& list) {
        list.field(&JoinAreas::bridge, "bridge", "What is laid over a hazard or chasm. By default, floor.");
    }
};

struct MoveArrival {
    static constexpr ecs::About about{
        "arrival", "Moves the arrival far from the stairs; or with none yet, to one end of the level."};
};

struct UseDrawnLevel {
    Ref<DrawnLevel> level;

    static constexpr ecs::About about{"drawn",
                                      "Makes the level a drawn one, of its own size, in place of all before."};
    static void fields(auto& list) { list.required(&UseDrawnLevel::level, "level", "Which."); }
};

struct AddLoops {
    int count = 3;
    int detour = 16;

    static constexpr ecs::About about{"loops", "Breaks through where the way round is long."};
    static void fields(auto& list) {
        list.field(&AddLoops::count, "count", "At most how many.", {0, 99});
        list.field(&AddLoops::detour, "detour", "How long the way round must be.", {2, 999});
    }
};

struct PlaceDoors {
    Ref<Terrain> terrain;
    int chance = 100;

    static constexpr ecs::About about{"doors", "Fills doorways."};
    static void fields(auto& list) {
        list.required(&PlaceDoors::terrain, "terrain", "With what.");
        list.field(&PlaceDoors::chance, "chance", "Percent of doorways.", {0, 100});
    }
};

struct PlacePatches {
    Ref<Terrain> terrain;
    Ref<Prototype> entity;
    IntRange count{1, 1};
    IntRange size{1, 1};

    static constexpr ecs::About about{"patches",
                                      "Spreads terrain, a gas or both over bare floor, never cutting off a way."};
    static void fields(auto& list) {
        list.field(&PlacePatches::terrain, "terrain", "What each cell becomes.");
        list.field(&PlacePatches::entity, "entity", "What is put in each.");
        list.field(&PlacePatches::count, "count", "How many patches.", {0, 999});
        list.field(&PlacePatches::size, "size", "Cells in each.", {1, 999});
    }
};

enum class PlacementRule { anywhere, open, by_wall, under_wall, colonnade, hall, far };
constexpr auto names(PlacementRule /*tag*/) {
    return std::array{"anywhere", "open", "by_wall", "under_wall", "colonnade", "hall", "far"};
}

struct PlaceFeature {
    Ref<Prototype> entity;
    Ref<SpawnTable> table;
    Ref<Terrain> terrain;
    PlacementRule where = PlacementRule::anywhere;
    IntRange count{1, 1};
    int apart = 1;

    static constexpr ecs::About about{"place",
                                      "Puts an entity, terrain or both on single cells, never cutting off a way."};
    static void fields(auto& list) {
        list.field(&PlaceFeature::entity, "entity", "What stands there.");
        list.field(&PlaceFeature::table, "table", "Or where to draw that from.");
        list.field(&PlaceFeature::terrain, "terrain", "What the cell becomes.");
        list.field(&PlaceFeature::where, "where",
                   "`hall` is the middle of a large room, and `far` of the room furthest from the arrival.");
        list.field(&PlaceFeature::count, "count", "How many; for `colonnade`, in how many rooms.", {0, 999});
        list.field(&PlaceFeature::apart, "apart", "The least distance between two of them.", {1, 99});
    }
};

struct PlaceCreatures {
    IntRange count{1, 1};
    int per_depth = 0;
    Ref<SpawnTable> table;

    static constexpr ecs::About about{"creatures",
                                      "Draws on the creatures that have `spawn`, away from the arrival."};
    static void fields(auto& list) {
        list.field(&PlaceCreatures::count, "count", "How many groups.", {0, 999});
        list.field(&PlaceCreatures::per_depth, "per_depth", "More groups for each depth past the region's first.",
                   {0, 99});
        list.field(&PlaceCreatures::table, "table", "Draw on this instead.");
    }
};

struct PlaceItems {
    IntRange count{1, 1};
    Tag tag;
    Ref<SpawnTable> table;

    static constexpr ecs::About about{"items", "Draws on the items that have `spawn`."};
    static void fields(auto& list) {
        list.field(&PlaceItems::count, "count", "How many.", {0, 999});
        list.field(&PlaceItems::tag, "tag", "Only those with this tag.");
        list.field(&PlaceItems::table, "table", "Draw on this instead.");
    }
};

struct PlaceVaults {
    IntRange count{1, 1};
    std::string tag;

    static constexpr ecs::About about{"vaults", "Builds vaults, no two the same: off the rooms that there are; or "
                                                "before any, anywhere, for a `join` to reach."};
    static void fields(auto& list) {
        list.field(&PlaceVaults::count, "count", "How many, if they fit.", {0, 99});
        list.field(&PlaceVaults::tag, "tag", "Only those with this tag.");
    }
};

} // namespace step

struct GeneratorStep {
    std::variant<step::DigRooms, step::DigCaves, step::DigHalls, step::MakeIslands, step::UseDrawnLevel,
                 step::MakeLakes, step::PlaceVaults, step::JoinAreas, step::MoveArrival, step::AddLoops,
                 step::PlaceDoors, step::PlacePatches, step::PlaceFeature, step::PlaceCreatures, step::PlaceItems>
        action;
    IntRange depths{1, 999};

    static constexpr ecs::About about{"step", "One step in making a level."};
    static void fields(auto& list) {
        list.required(&GeneratorStep::action, "step", "Which step.");
        list.field(&GeneratorStep::depths, "depths", "The first and last depth at which it is taken.", {1, 999});
    }
};

struct AmbientParticles {
    Rgb color{255, 255, 255};
    int rise = 0;
    int count = 10;

    static constexpr ecs::About about{"motes", "Specks that drift in the light: dust, spores, sparks or ash."};
    static void fields(auto& list) {
        list.field(&AmbientParticles::color, "color", "Their colour.");
        list.field(&AmbientParticles::rise, "rise", "Pixels a second; below zero they sink.", {-99, 99});
        list.field(&AmbientParticles::count, "count", "About how many are in a hundred lit cells.", {0, 100});
    }
};

struct Region {
    std::string name;
    IntRange depths{1, 1};
    int width = 48;
    int height = 32;
    Ref<Terrain> wall;
    Ref<Terrain> floor;
    std::vector<GeneratorStep> steps;
    std::vector<Trigger> on;
    std::optional<Rgb> remembered;
    std::optional<AmbientParticles> motes;
    Ref<SoundClip> ambience;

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
        list.field(&Region::motes, "motes", AmbientParticles::about.meaning);
        list.field(&Region::ambience, "ambience", "A sound that is played round and round.");
    }
};

struct DrawnLevel {
    static constexpr char32_t arrival = U'@';

    CharGrid map;
    Legend<Ref<Prototype>> legend;
    Legend<Ref<SpawnTable>> tables;
    Legend<Ref<Terrain>> terrain;

    static constexpr ecs::About about{
        "level", "A level drawn by hand, for the step `drawn`; or for `--level`, where it counts as depth 1."};
    static void fields(auto& list) {
        list.required(&DrawnLevel::map, "map", "A character for each cell. A level has one `@` for the player.");
        legend_fields(list);
    }
    static void legend_fields(auto& list) {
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

    IntRange depths{1, 999};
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
struct PlacedVault {
    Ref<Vault> vault;
    Cell corner;
    Cell size;

    static constexpr ecs::About about{"chamber", "A vault, where it was built."};
    static void fields(auto& list) {
        list.state(&PlacedVault::vault, "vault", "Which.");
        list.state(&PlacedVault::corner, "corner", "Its top left.");
        list.state(&PlacedVault::size, "size", "Its width and height.");
    }
};

} // namespace game
