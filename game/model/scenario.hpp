#pragma once

#include "game/model/constants.hpp"
#include "game/model/region.hpp"

namespace game {

enum class Fate { playing, died, won };
constexpr auto names(Fate /*tag*/) {
    return std::array{"playing", "died", "won"};
}

struct Trial {
    std::vector<std::string> play;
    int times = 1;
    Tag other;
    std::vector<int> at;
    std::vector<Formula> expect;
    std::string says;
    std::optional<Fate> state;

    static constexpr ecs::About about{"trial", "Some commands, and what must be so after them."};
    static void fields(auto& list) {
        list.field(&Trial::play, "play", "Commands of the text mode, and of its console.");
        list.field(&Trial::times, "times", "How many times they are played.", {1, 9999});
        list.field(&Trial::other, "other", "In `expect`, other is the nearest of this sort, seen or not.");
        list.field(&Trial::at, "at", "Or else other is this cell, as `[x, y]`, and whoever is there.", {0, 255});
        list.field(&Trial::expect, "expect", "What must hold. Self is the player.");
        list.field(&Trial::says, "says",
                   "Words that must have been said in answer to these commands, in any case.");
        list.field(&Trial::state, "state", "How the run must stand.");
    }
};

struct Scenario : DrawnLevel {
    Ref<Vault> vault;
    Ref<Class> hero;
    std::vector<Ref<Prototype>> kit;
    int seed = 1;
    int depth = 1;
    bool asleep = false;
    std::vector<Trial> steps;

    static constexpr ecs::About about{"scenario", "A test of a mod, for `undergleam test`."};
    static void fields(auto& list) {
        list.field(&Scenario::map, "map", "As a level's.");
        legends(list);
        list.field(&Scenario::vault, "vault",
                   "In place of a map: this, from `[1,1]`, with a walk round it. The player is outside its first "
                   "way in, on its key.");
        list.field(&Scenario::hero, "class", "By default, that of the rules.");
        list.field(&Scenario::kit, "kit",
                   "Items, statuses and boons that the player is given before the class's own. A status lasts.");
        list.field(&Scenario::seed, "seed", "What the dice start from.", {0, 999'999'999});
        list.field(&Scenario::depth, "depth", "Which it counts as.", {1, 999});
        list.field(&Scenario::asleep, "asleep", "Its monsters start asleep.");
        list.required(&Scenario::steps, "steps", "In order.");
    }
};

} // namespace game
