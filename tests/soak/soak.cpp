// Long-running tests. `./run test soak` runs all four.
//
//     soak loads RUNS [brief]   a bot plays; a copy that is saved and loaded at random turns must stay identical
//     soak kills KILLS GAME     kills the game at random times; it must resume without losing a turn that it showed
//     soak levels COUNT         generates levels of all regions, and checks that each one is playable
//     soak idle RUNS            a bot plays; a copy that stops at a random turn and only waits must die

#include "game/bots/bot.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/run_list.hpp"
#include "game/text_mode/text_request_executor.hpp"
#include "tests/support/level_validation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>
#include <utility>

namespace game::soak {
namespace {

namespace fs = std::filesystem;

void require(bool condition, const std::string& expectation) {
    if (!condition) {
        throw std::runtime_error{"it is not so that " + expectation};
    }
}

content::LoadedContent load_mods(const std::vector<std::string>& mods) {
    content::LoadedContent content = content::load_content({{UNDERGLEAM_SOURCE "/assets"}, mods});
    require(!content.problems.has_errors(), "the mods load");
    return content;
}

Run load_snapshot(const Catalog& catalog, const std::string& snapshot) {
    std::set<std::string> dropped;
    Run run{catalog, snapshot, dropped};
    require(dropped.empty(), "nothing is dropped");
    return run;
}

/// Checks that saving and loading a run never changes how it continues. If `brief`, the player is moved to the next
/// depth every 30 commands, and the run stops after the last depth.
void test_save_and_load(int runs, bool brief) {
    constexpr int commands_per_depth = 30;
    const std::array contents{load_mods({}), load_mods({UNDERGLEAM_SOURCE "/tests/mods/borrowed"}),
                              load_mods({"sounding"})};
    int loads = 0;
    int commands = 0;
    for (int number = 0; number < runs; ++number) {
        // Half of the runs use only the base game, and each of the two mods is used in a quarter of the runs.
        const Catalog& catalog = contents.at(static_cast<std::size_t>(std::max(0, number % 4 - 1))).catalog;
        const auto seed = static_cast<std::uint64_t>(number) + 1;
        const auto bot = bots::make_careful_bot(catalog, seed);
        Random random{seed};
        const RunStartOptions start{.seed = seed, .practice_mode = brief};
        Run run{catalog, start};
        Run reloaded_run{catalog, start};
        for (int step = 1; run.perception().status == RunStatus::playing &&
                           (!brief || catalog.region_at(1 + step / commands_per_depth));
             ++step, ++commands) {
            if (random.chance(4)) {
                reloaded_run = load_snapshot(catalog, reloaded_run.snapshot());
                require(reloaded_run.perception() == run.perception(),
                        fmt::format("seed {} shows the same once loaded", seed));
                ++loads;
            }
            const Command command = brief && step % commands_per_depth == 0
                                        ? command::DebugGoToDepth{1 + step / commands_per_depth}
                                        : bot->decide(run.update());
            const bool same = run.submit(command) == reloaded_run.submit(command);
            require(same && run.hash() == reloaded_run.hash(),
                    fmt::format("seed {} is in step on turn {}", seed, run.perception().turn));
        }
    }
    fmt::print("{} runs, {} commands, {} loads: every hash and update is the same\n", runs, commands, loads);
}

/// The game running as a child process in text mode, with its commands read from a file.
class GameProcess {
public:
    GameProcess(std::vector<std::string> arguments, const fs::path& input) {
        std::array<int, 2> pipe_ends{};
        require(pipe2(pipe_ends.data(), O_CLOEXEC) == 0, "a pipe can be made");
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        std::vector<char*> argv(arguments.size() + 1);
        std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });
        require(posix_spawn(&pid_, argv[0], &actions, nullptr, argv.data(), environ) == 0, "the game starts");
        posix_spawn_file_actions_destroy(&actions);
        close(pipe_ends[1]);
        output_ = pipe_ends[0];
    }
    GameProcess(const GameProcess&) = delete;
    GameProcess& operator=(const GameProcess&) = delete;
    ~GameProcess() { close(output_); }

    /// Waits until the game has written `lines` lines, waits `microseconds` more, and kills the game. Returns all
    /// the complete lines that it wrote.
    std::vector<std::string> kill_after(int lines, int microseconds) {
        read_until(lines);
        std::this_thread::sleep_for(std::chrono::microseconds{microseconds});
        kill(pid_, SIGKILL);
        int status = 0;
        waitpid(pid_, &status, 0);
        was_killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
        require(was_killed || WIFEXITED(status), "the game does not crash");
        read_until(INT_MAX);
        lines_.pop_back();
        return lines_;
    }

    bool was_killed = false;

private:
    void read_until(int lines) {
        for (char byte = 0; std::ssize(lines_) <= lines && read(output_, &byte, 1) == 1;) {
            byte == '\n' ? void(lines_.emplace_back()) : lines_.back().push_back(byte);
        }
    }

    pid_t pid_ = 0;
    int output_ = -1;
    std::vector<std::string> lines_{1};
};

/// Input lines for the text mode, and a snapshot of every game state that they produce.
struct TextModeInputScript {
    std::string text;
    std::vector<std::string> states;
    /// For each line of output, the number of game states that have been reached when the line is written.
    std::vector<std::size_t> state_counts{1};
    bool ends_run = false;
};

TextModeInputScript make_random_script(const std::string& snapshot, const content::Localizer& localizer,
                                       Random& random) {
    constexpr std::array lines{"explore", "explore", "fight", "fight", "fight",    "descend", "wait",
                               "n",       "e",       "s",     "w",     "choose 1", "shutter"};
    Run run = load_snapshot(localizer.catalog(), snapshot);
    TextModeInputScript script{{}, {snapshot}};
    const auto submit = [&](const Command& command) {
        run.submit(command);
        script.states.push_back(run.snapshot());
    };
    for (int left = 30; left > 0 && run.perception().status == RunStatus::playing; --left) {
        const std::string line = random.pick(lines);
        text_mode::TextRequestExecutor executor{run, submit, localizer};
        executor(text_mode::parse_request(line, localizer, run.perception()));
        script.text += line + "\n";
        script.state_counts.push_back(script.states.size());
    }
    script.ends_run = run.perception().status != RunStatus::playing;
    return script;
}

void test_recovery_after_kills(int target_kills, const std::string& game) {
    const content::LoadedContent content = load_mods({});
    const content::Localizer localizer{content.catalog};
    const fs::path scratch = fs::temp_directory_path() / fmt::format("undergleam-soak-{}", getpid());
    const DataFolder folder{scratch / "data"};
    fs::create_directories(scratch);
    const auto start = [&](const std::string& flag, const std::string& input) {
        std::ofstream{scratch / "input"} << input;
        return GameProcess{{game, "--text", "--json", "--data-dir", folder.path.string(), flag}, scratch / "input"};
    };
    Random random{1};
    int kills = 0;
    std::size_t finished_runs = 0;
    for (std::string state; kills < target_kills;) {
        if (state.empty()) {
            state = Run{content.catalog, {finished_runs + 1}}.snapshot();
            start(fmt::format("--seed={}", finished_runs + 1), "").kill_after(1, 0);
        }
        // If the generated commands end the run, usually kill the game process just as the run ends. This tests a
        // crash while the game saves the run's result.
        const TextModeInputScript script = make_random_script(state, localizer, random);
        const auto lines = static_cast<int>(script.state_counts.size());
        GameProcess playing = start("--continue", script.text);
        const std::vector<std::string> shown = playing.kill_after(
            script.ends_run && random.chance(70) ? lines - random.below(2) : random.below(lines + 1),
            random.below(1500));
        kills += playing.was_killed ? 1 : 0;

        const std::vector<std::string> resumed = start("--continue", "").kill_after(1, random.below(3000));
        if (resumed.empty()) {
            const std::vector<RunListEntry> history = list_history(folder);
            require(script.ends_run && history.size() == ++finished_runs,
                    "a run that is gone has ended, and is in the history");
            Replay replay{read_file_or_empty(folder.replay(history.front().id)), "the replay", localizer};
            require(!replay.verify(content) && replay.summary().ending != RunEnding::none,
                    "its replay is whole, and verifies");
            state.clear();
            continue;
        }
        const std::span allowed =
            std::span{script.states}.subspan(shown.empty() ? 0 : script.state_counts.at(shown.size() - 1) - 1);
        const auto found = std::ranges::find_if(allowed, [&](const std::string& each) {
            return resumed.front().find(fmt::format("{:016x}", checksum(each))) != std::string::npos;
        });
        require(found != allowed.end() && resumed.front().find(R"("state":"playing")") != std::string::npos,
                fmt::format("after kill {} the run goes on from what was shown, or later; see {}", kills,
                            scratch.string()));
        state = *found;
    }
    fs::remove_all(scratch);
    fmt::print(
        "{} kills in play: no run or turn lost; {} runs ended, each with its record and a replay that verifies\n",
        kills, finished_runs);
}

void test_level_generation(int count) {
    const Catalog catalog = load_mods({}).catalog;
    const std::vector<Place> places = test::places_of_descent(catalog);
    std::set<Ref<Vault>> placed_vaults;
    int invalid_levels = 0;
    for (std::size_t n = 0; std::cmp_less(n, count); ++n) {
        const Place place = places[n % places.size()];
        const std::uint64_t seed = n / places.size();
        const levels::LevelBlueprint blueprint = test::generate_level_at(catalog, seed, place);
        std::ranges::transform(blueprint.vaults, std::inserter(placed_vaults, placed_vaults.end()),
                               &PlacedVault::vault);
        if (const std::string problem = test::find_level_problem(catalog, blueprint, place.depth);
            !problem.empty()) {
            fmt::print("{}, seed {}, depth {}: {}\n", catalog.id(place.region), seed, place.depth, problem);
            ++invalid_levels;
        }
    }
    require(invalid_levels == 0, fmt::format("every level is sound, and {} are not", invalid_levels));
    fmt::print("{} levels: each is sound; {} of {} vaults were built\n", count, placed_vaults.size(),
               catalog.all<Vault>().refs().size());
}

/// Waits until the run ends or `limit` turns have passed. Any menu is answered with its first option.
void wait_in_place(Run& run, int limit) {
    const int last_turn = run.perception().turn + limit;
    for (int n = 0;
         n < 2 * limit && run.perception().status == RunStatus::playing && run.perception().turn < last_turn; ++n) {
        run.submit(run.perception().menu ? Command{command::ChooseOption{0}} : command::Wait{});
    }
}

/// Checks that no place is safe for ever, with the builds that real runs have.
void test_idling(int runs) {
    constexpr int turn_limit = 5000;
    constexpr int commands_between_stops = 150;
    constexpr int max_commands = 20'000;
    const Catalog catalog = load_mods({}).catalog;
    const std::vector<Ref<PlayerClass>> classes = catalog.all<PlayerClass>().refs();
    int stops = 0;
    int survivors = 0;
    int longest = 0;
    for (std::uint64_t seed = 1; std::cmp_less_equal(seed, runs); ++seed) {
        Run run{catalog, {.seed = seed, .player_class = classes[seed % classes.size()]}};
        const auto bot = bots::make_careful_bot(catalog, seed);
        Random random{seed};
        for (int n = 0; n < max_commands && run.perception().status == RunStatus::playing; ++n) {
            if (const Perception& now = run.perception(); random.below(commands_between_stops) == 0 && !now.menu) {
                Run idler = load_snapshot(catalog, run.snapshot());
                wait_in_place(idler, turn_limit);
                ++stops;
                longest = std::max(longest, idler.perception().turn - now.turn);
                if (idler.perception().status == RunStatus::playing) {
                    fmt::print("seed {}, depth {}, from turn {}: still alive\n", seed, now.depth, now.turn);
                    ++survivors;
                }
            }
            run.submit(bot->decide(run.update()));
        }
    }
    require(survivors == 0, fmt::format("waiting always ends the run, and {} of {} did not", survivors, stops));
    fmt::print("{} places: waiting ended the run in each, after at most {} turns\n", stops, longest);
}

} // namespace
} // namespace game::soak

int main(int argc, char** argv) {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    try {
        const int count = std::stoi(arguments.at(1));
        arguments.at(0) == "kills"    ? game::soak::test_recovery_after_kills(count, arguments.at(2))
        : arguments.at(0) == "idle"   ? game::soak::test_idling(count)
        : arguments.at(0) == "levels" ? game::soak::test_level_generation(count)
                                      : game::soak::test_save_and_load(count, arguments.size() > 2);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "soak: %s\n", error.what());
        return 1;
    }
}
