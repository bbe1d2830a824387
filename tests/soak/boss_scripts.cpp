// Searches for a short loop of typed commands that beats a boss with a class's starting kit.
//
//     boss_scripts TRIES [ARENA]
//
// For each arena of boss_arenas.toml and each class, the search changes its best scripts at random TRIES times, and
// keeps those that hurt the boss most. It then plays the best ones on seeds that it has not used. The program fails
// if a script wins more than a fifth of those fights.

#include "ecs/workers.hpp"
#include "game/content/content.hpp"
#include "game/text_mode/text_request_executor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <thread>

namespace game::soak {
namespace {

constexpr int max_script_length = 9;
/// A fight is given up after this many commands that do not take the boss to a new lowest health.
constexpr std::size_t patience = 45;
/// The number of scripts that the search keeps.
constexpr std::size_t population = 12;
constexpr int search_seeds = 5;
constexpr int final_seeds = 20;
/// The score of a won fight. A lost fight scores the percentage of its health that the boss lost, at its lowest.
constexpr int win_score = 200;

/// A word that occurs several times is picked more often. `BOSS` stands for the cell of the boss.
constexpr std::array commands{"fight",
                              "fight",
                              "fight",
                              "fight",
                              "attack BOSS",
                              "attack BOSS",
                              "focus at BOSS",
                              "focus at BOSS",
                              "focus",
                              "flare",
                              "flare",
                              "shutter",
                              "shutter",
                              "wait",
                              "n",
                              "ne",
                              "e",
                              "se",
                              "s",
                              "sw",
                              "w",
                              "nw",
                              "leave light at BOSS",
                              "leave light at n",
                              "set down",
                              "get",
                              "throw lantern at BOSS",
                              "throw dart at BOSS",
                              "throw fire at BOSS",
                              "use tonic",
                              "use oil",
                              "rest"};
/// What the player may do once, before the loop.
constexpr std::array openings{"look", "flare", "shutter"};

struct Script {
    std::string_view opening = openings.front();
    std::vector<std::string_view> loop{"fight"};
    int score = 0;
};

/// One boss against one class.
struct Matchup {
    Ref<TestScenario> arena;
    Ref<PlayerClass> player_class;
    Script best{};
    int wins = 0;
};

int boss_fact(const Run& run, FormulaVariable variable) {
    const Formula::FormulaNode node{
        .op = Formula::FormulaOperator::variable, .variable = variable, .subject = {FormulaSubject::other}};
    return run.evaluate_formula({0, {node}}, {"boss"}, std::nullopt);
}

/// Types one command. A command that is refused or not understood does nothing, as in the text mode.
void type(Run& run, const content::Localizer& localizer, std::string line) {
    if (line.ends_with("BOSS")) {
        line.replace(line.find("BOSS"), std::string::npos,
                     fmt::format("{} {}", boss_fact(run, FormulaVariable::x), boss_fact(run, FormulaVariable::y)));
    }
    text_mode::TextRequestExecutor executor{run, [&](const Command& command) { run.submit(command); }, localizer};
    executor(text_mode::parse_request(line, localizer, run.perception()));
}

int fight(const content::Localizer& localizer, const Matchup& matchup, const Script& script, int seed) {
    const Catalog& catalog = localizer.catalog();
    Run run{catalog,
            {.seed = static_cast<std::uint64_t>(seed),
             .player_class = matchup.player_class,
             .scenario = matchup.arena}};
    for (const std::string& step_in : catalog[matchup.arena].steps.front().play) {
        type(run, localizer, step_in);
    }
    type(run, localizer, std::string{script.opening});
    const int max_health = boss_fact(run, FormulaVariable::max_health);
    int lowest_health = max_health;
    for (std::size_t n = 0, end = patience; n < end && run.perception().status == RunStatus::playing; ++n) {
        type(run, localizer, std::string{script.loop[n % script.loop.size()]});
        if (boss_fact(run, FormulaVariable::present) == 0) {
            return win_score;
        }
        if (const int health = boss_fact(run, FormulaVariable::health); health < lowest_health) {
            lowest_health = health;
            end = n + patience;
        }
    }
    return 100 - 100 * lowest_health / max_health;
}

Script mutate(Script script, Random& random) {
    for (bool again = true; again; again = random.chance(50)) {
        const int length = static_cast<int>(script.loop.size());
        const auto place = script.loop.begin() + random.below(length);
        if (const int roll = random.below(10); roll == 0) {
            script.opening = random.pick(openings);
        } else if (roll < 5 && length < max_script_length) {
            script.loop.insert(place, random.pick(commands));
        } else if (roll < 7 && length > 1) {
            script.loop.erase(place);
        } else {
            *place = random.pick(commands);
        }
    }
    return script;
}

void search(const content::Localizer& localizer, Matchup& matchup, int tries) {
    Random random{1};
    std::vector<Script> kept(population);
    for (int n = 0; n < tries; ++n) {
        Script script = mutate(random.pick(kept), random);
        script.score = 0;
        // Most changes are bad, so a script is dropped as soon as it falls far behind the worst that is kept.
        for (int seed = 0; seed < search_seeds && 2 * search_seeds * script.score >= seed * kept.back().score;
             ++seed) {
            script.score += fight(localizer, matchup, script, seed);
        }
        if (script.score > kept.back().score && std::ranges::count(kept, script.score, &Script::score) == 0) {
            kept.back() = script;
            std::ranges::stable_sort(kept, std::greater{}, &Script::score);
        }
    }
    matchup.best = kept.front();
    for (const Script& script : kept) {
        int wins = 0;
        for (int seed = search_seeds; seed < search_seeds + final_seeds; ++seed) {
            wins += int{fight(localizer, matchup, script, seed) == win_score};
        }
        if (wins > matchup.wins) {
            matchup.best = script;
            matchup.wins = wins;
        }
    }
}

/// Returns true if no script wins too often.
bool search_all(const Catalog& catalog, int tries, std::string_view only_arena) {
    const content::Localizer localizer{catalog};
    std::vector<Matchup> matchups;
    for (const Ref<TestScenario> arena : catalog.all<TestScenario>().refs()) {
        for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
            if (catalog.id(arena).starts_with(fmt::format("boss_arenas:{}", only_arena))) {
                matchups.push_back({arena, player_class});
            }
        }
    }
    ecs::Workers workers{std::thread::hardware_concurrency()};
    workers.run(matchups.size(), [&](std::size_t n) { search(localizer, matchups[n], tries); });
    for (const auto& [arena, player_class, best, wins] : matchups) {
        fmt::print("{:<14}{:<13}won {:>2} of {}, score {:>3}: {}; then {}\n", short_name(catalog.id(arena)),
                   short_name(catalog.id(player_class)), wins, final_seeds, best.score / search_seeds, best.opening,
                   fmt::join(best.loop, ", "));
    }
    return !matchups.empty() && 5 * std::ranges::max(matchups, {}, &Matchup::wins).wins <= final_seeds;
}

} // namespace
} // namespace game::soak

int main(int argc, char** argv) {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    const game::content::LoadedContent content = game::content::load_content(
        {{UNDERGLEAM_SOURCE "/assets"}, {UNDERGLEAM_SOURCE "/tests/soak/boss_arenas.toml"}});
    if (arguments.empty() || content.problems.has_errors()) {
        fmt::print(stderr, "usage: boss_scripts TRIES [ARENA]\n{}", content.problems.format_report());
        return 2;
    }
    return game::soak::search_all(content.catalog, std::stoi(arguments[0]),
                                  arguments.size() > 1 ? arguments[1] : "")
               ? 0
               : 1;
}
