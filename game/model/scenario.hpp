#pragma once

#include "game/model/game_rules.hpp"
#include "game/model/region.hpp"

namespace game {

enum class RunStatus { playing, died, won };
constexpr auto names(RunStatus /*tag*/) {
    return std::array{"playing", "died", "won"};
}

struct ScenarioStep {
    std::vector<std::string> play;
    int times = 1;
    Tag other;
    std::vector<int> at;
    std::vector<Formula> expect;
    std::string says;
    std::optional<RunStatus> state;

    static constexpr ecs::About about{"trial", "Some commands, and what must be so after them."};
    static void fields(auto& list) {
        list.field(&ScenarioStep::play, "play", "Commands of the text mode, and of its console.");
        list.field(&ScenarioStep::times, "times", "How many times they are played.", {1, 9999});
        list.field(&ScenarioStep::other, "other", "In `expect`, other is the nearest of this sort, seen or not.");
        list.field(&ScenarioStep::at, "at", "Or else other is this cell, as `[x, y]`, and whoever is there.",
                   {0, 255});
        list.field(&ScenarioStep::expect, "expect", "What must hold. Self is the player.");
        list.field(&ScenarioStep::says, "says",
                   "Words that must have been said in answer to these commands, in any case.");
        list.field(&ScenarioStep::state, "state", "How the run must stand.");
    }
};

struct TestScenario : DrawnLevel {
    Ref<Vault> vault;
    Ref<PlayerClass> player_class;
    std::vector<Ref<Prototype>> kit;
    int seed = 1;
    int depth = 1;
    bool asleep = false;
    std::vector<ScenarioStep> steps;

    static constexpr ecs::About about{"scenario", "A test of a mod, for `undergleam test`."};
    static void fields(auto& list) {
        list.field(&TestScenario::map, "map", "As a level's.");
        legend_fields(list);
        list.field(&TestScenario::vault, "vault",
                   "In place of a map: this, from `[1,1]`, with a walk round it. The player is outside its first "
                   "way in, on its key.");
        list.field(&TestScenario::player_class, "class", "By default, that of the rules.");
        list.field(&TestScenario::kit, "kit",
                   "Items, statuses and boons that the player is given before the class's own. A status lasts.");
        list.field(&TestScenario::seed, "seed", "What the dice start from.", {0, 999'999'999});
        list.field(&TestScenario::depth, "depth", "Which it counts as.", {1, 999});
        list.field(&TestScenario::asleep, "asleep", "Its monsters start asleep.");
        list.required(&TestScenario::steps, "steps", "In order.");
    }
};

} // namespace game
