#pragma once

#include "game/model/badge.hpp"
#include "game/model/enum_names.hpp"
#include "game/model/game_rules.hpp"
#include "game/model/region.hpp"

namespace game {

enum class RunStatus { playing, died, won };
constexpr auto names(RunStatus tag) {
    return enumerator_names(tag);
}

/// One step of a mod's automated test: commands to play, and checks on the result. Mods list these under `steps`.
struct ScenarioStep {
    std::vector<std::string> play;
    int times = 1;
    EntityTagFilter other;
    std::vector<int> at;
    std::vector<Formula> expect;
    std::string says;
    std::optional<RunStatus> state;
    std::map<Ref<Badge>, bool> badges;

    static constexpr ecs::About about{
        "trial", "One step of a scenario: commands to play, and checks that must pass afterwards."};
    static void fields(auto& list) {
        list.field(&ScenarioStep::play, "play",
                   "The commands to play, written as in text mode. Debug console commands are allowed.");
        list.field(&ScenarioStep::times, "times", "The number of times that the commands in `play` are played.",
                   {1, 9999});
        list.field(&ScenarioStep::other, "other",
                   "A tag or entity name. In `expect`, `other` is the matching entity nearest to the player, even "
                   "if it is out of view.");
        list.field(&ScenarioStep::at, "at",
                   "A cell, written as `[x, y]`. In `expect`, `other` is this cell and the entity in it. This key "
                   "overrides the key `other`.",
                   {0, 255});
        list.field(&ScenarioStep::expect, "expect",
                   "The conditions that must be true after the commands. In the formulas, `self` is the player.");
        list.field(&ScenarioStep::says, "says",
                   "Text that must appear in the messages from this step's commands. The comparison ignores case.");
        list.field(&ScenarioStep::state, "state", "The state that the run must be in after the commands.");
        list.field(
            &ScenarioStep::badges, "badges",
            "For each badge that is listed, whether its condition must be true or false after the commands.");
    }
};

/// An automated test that a mod defines: a map, commands to play and the expected results. Its mod key is
/// `scenario`.
struct TestScenario : HandMadeLevel {
    Ref<Vault> vault;
    Ref<PlayerClass> player_class;
    std::vector<Ref<Prototype>> kit;
    int seed = 1;
    int depth = 1;
    Ref<Region> region;
    std::vector<Ref<StartOption>> options;
    bool asleep = false;
    bool turn = false;
    std::optional<int> health;
    std::vector<ScenarioStep> steps;

    static constexpr ecs::About about{"scenario", "An automated test of a mod, which `undergleam test` runs."};
    static void fields(auto& list) {
        list.field(
            &TestScenario::map, "map",
            "The map, with one character for each cell and one `@` for the player. Give either `map` or `vault`.");
        legend_fields(list);
        list.field(&TestScenario::vault, "vault",
                   "A vault to use in place of `map`. Its top left cell is at `[1, 1]`, with a border of floor "
                   "around it. The player starts outside its first entrance, standing on its `key` if it has one.");
        list.field(&TestScenario::player_class, "class",
                   "The player's class. The default is the `class` of the rules.");
        list.field(&TestScenario::kit, "kit",
                   "The items, statuses and boons that the player gets before the class's own kit. These statuses "
                   "do not get a duration.");
        list.field(&TestScenario::seed, "seed", "The seed for the scenario's random numbers.", {0, 999'999'999});
        list.field(&TestScenario::depth, "depth", "The depth that the scenario's level counts as.", {1, 999});
        list.field(&TestScenario::region, "region",
                   "The region that the scenario's level counts as. The default is the region of the main line "
                   "that has `depth`.");
        list.field(&TestScenario::options, "options", "The options that are turned on at the start.");
        list.field(&TestScenario::asleep, "asleep", "If true, the monsters on the map start asleep.");
        list.field(&TestScenario::turn, "turn",
                   "If true, the scenario runs eight times, with its map rotated and mirrored in each way that the "
                   "generator can place a vault. The directions and cells in `play` and `at` turn with the map. "
                   "The facts `x` and `y` do not.");
        list.field(&TestScenario::health, "health", "If set, the player starts with this maximum health.",
                   {1, 99'999});
        list.required(&TestScenario::steps, "steps", "The steps of the scenario, in the order in which they run.");
    }
};

} // namespace game
