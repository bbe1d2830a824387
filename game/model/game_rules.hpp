#pragma once

#include "game/model/trigger.hpp"

namespace game {

struct PlayerClass {
    std::string name;
    std::string description;
    Ref<Prototype> body;
    std::vector<Ref<Prototype>> kit;

    static constexpr ecs::About about{"class", "Who the player is."};
    static void fields(auto& list) {
        list.required(&PlayerClass::name, "name", "What it is called.");
        list.field(&PlayerClass::description, "description", "How it plays.");
        list.required(&PlayerClass::body, "body", "An entity with `actor` and `health`.");
        list.field(&PlayerClass::kit, "kit",
                   "The items and boons that it starts with. Weapons and armour are put on.");
    }
};

struct GameRules {
    static constexpr char32_t floor = U'.';

    Ref<PlayerClass> default_class;
    Legend<Ref<Terrain>> terrain;
    Ref<Prototype> fire;
    Ref<Prototype> gloom;
    Formula win;
    Formula score;
    int victory_score = 0;
    int pack_size = 10;
    int throw_range = 7;
    int ambush = 300;
    int fall = 25;
    int heal_turns = 8;
    int low_oil = 60;
    int boon_choices = 3;
    int step_noise = 2;
    int fight_noise = 5;
    int hearing = 3;
    int wake_by_noise = 10;
    int wake_by_light = 30;
    int notice_in_dark = 40;
    int tracking = 3;
    int lure_range = 10;
    int patience = 12;
    int gloom_turns = 60;
    int gloom_relief = 4;

    static constexpr ecs::About about{"rules", "The numbers of the game. The last one loaded is used."};
    static void fields(auto& list) {
        constexpr ecs::Range percent{0, 100};
        list.required(&GameRules::default_class, "class", "The class played when none is chosen.");
        list.required(&GameRules::terrain, "terrain",
                      "The terrain that every drawn level may use. `.` is the floor.");
        list.field(&GameRules::fire, "fire", "What `ignite` makes: an entity with `flame`.");
        list.field(&GameRules::gloom, "gloom", "What comes for a player who stays in the dark.");
        list.field(
            &GameRules::win, "win",
            "The run is won when this holds, with the player as self, at the end of a turn. It is also won by "
            "the effect `win`, or by going below the last region.");
        list.field(&GameRules::score, "score", "What a run is worth, with the player as self.", {0, 999'999'999});
        list.field(&GameRules::victory_score, "victory_score", "Added to that if it is won.", {0, 999'999'999});
        list.field(&GameRules::pack_size, "pack_size", "Places in the pack. The lantern and its lenses take none.",
                   {1, 26});
        list.field(&GameRules::throw_range, "throw_range", "In cells.", {1, 32});
        list.field(&GameRules::ambush, "ambush", "Percent of damage done by a blow from darkness on the unaware.",
                   {100, 2000});
        list.field(&GameRules::fall, "fall", "Percent of full health lost by falling to the next depth.", percent);
        list.field(&GameRules::heal_turns, "heal_turns", "Turns in light to heal one wound.", {1, 999});
        list.field(&GameRules::low_oil, "low_oil", "The player is warned at this much oil.", {0, 9999});
        list.field(&GameRules::boon_choices, "boon_choices", "How many boons a beacon offers.", {0, 9});
        list.field(&GameRules::step_noise, "step_noise", "How many cells a step carries.", {0, 99});
        list.field(&GameRules::fight_noise, "fight_noise", "How many cells a blow carries, unless it is an ambush.",
                   {0, 99});
        list.field(&GameRules::hearing, "hearing", "How much further than that the player hears.", {0, 99});
        list.field(&GameRules::wake_by_noise, "wake_by_noise",
                   "Percent chance to wake, for each cell that a noise has to spare.", percent);
        list.field(&GameRules::wake_by_light, "wake_by_light",
                   "Percent chance each turn to wake in the light of the lantern.", percent);
        list.field(&GameRules::notice_in_dark, "notice_in_dark",
                   "Percent chance each turn to notice an unlit neighbour.", percent);
        list.field(&GameRules::tracking, "tracking",
                   "How many actions a hunter stays on its guard after losing the player.", {0, 999});
        list.field(&GameRules::lure_range, "lure_range", "From how far a light on the ground draws the curious.",
                   {0, 99});
        list.field(&GameRules::patience, "patience", "How many actions a monster spends searching.", {1, 999});
        list.field(&GameRules::gloom_turns, "gloom_turns", "Turns in the dark before the gloom comes.", {6, 9999});
        list.field(&GameRules::gloom_relief, "gloom_relief", "How many of those a turn in light undoes.",
                   {1, 9999});
    }
};

} // namespace game
