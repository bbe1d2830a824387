// Long trials of saving. The tests run a few rounds of each, and `./run test soak` runs them in full.
//
//     soak loads RUNS           a bot plays; a twin that is saved and loaded at random must keep in step
//     soak kills KILLS GAME     the real program is killed at random moments, and must go on from what it showed

#include "game/bots/bot.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/save_folder.hpp"
#include "game/text_mode/request_executor.hpp"
#include "tests/support/level_validation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace game::soak {
namespace {

namespace fs = std::filesystem;

void require(bool holds, const std::string& claim) {
    if (!holds) {
        throw std::runtime_error{"it is not so that " + claim};
    }
}

content::LoadedContent load(const std::vector<std::string>& mods) {
    content::LoadedContent content = content::load_content({{UNDERGLEAM_SOURCE "/assets"}, mods});
    require(!content.problems.has_errors(), "the mods load");
    return content;
}

Run copy_of(const Catalog& catalog, const std::string& snapshot) {
    std::set<std::string> dropped;
    Run run{catalog, snapshot, dropped};
    require(dropped.empty(), "nothing is dropped");
    return run;
}

/// A `brief` run is whisked to another depth every so often, and ends after the last.
void try_loads(int runs, bool brief) {
    constexpr int stay = 30;
    const std::array games{load({}), load({UNDERGLEAM_SOURCE "/tests/mods/borrowed"}), load({"sounding"})};
    int loads = 0;
    int commands = 0;
    for (int number = 0; number < runs; ++number) {
        // Half of the runs are of the base game, and a quarter of each of the others.
        const Catalog& catalog = games.at(static_cast<std::size_t>(std::max(0, number % 4 - 1))).catalog;
        const auto seed = static_cast<std::uint64_t>(number) + 1;
        const auto bot = bots::make_careful_bot(catalog, seed);
        Random random{seed};
        const StartOptions start{.seed = seed, .practice_mode = brief};
        Run run{catalog, start};
        Run twin{catalog, start};
        for (int step = 1;
             run.perception().status == RunStatus::playing && (!brief || catalog.region_at(1 + step / stay));
             ++step, ++commands) {
            if (random.chance(4)) {
                twin = copy_of(catalog, twin.snapshot());
                require(twin.perception() == run.perception(),
                        fmt::format("seed {} shows the same once loaded", seed));
                ++loads;
            }
            const Command command =
                brief && step % stay == 0 ? command::DebugGoToDepth{1 + step / stay} : bot->decide(run.update());
            const bool same = run.submit(command) == twin.submit(command);
            require(same && run.hash() == twin.hash(),
                    fmt::format("seed {} is in step on turn {}", seed, run.perception().turn));
        }
    }
    fmt::print("{} runs, {} commands, {} loads: every hash and update is the same\n", runs, commands, loads);
}

/// The game in the text mode, reading a file of commands.
class Process {
public:
    Process(std::vector<std::string> arguments, const fs::path& input) {
        std::array<int, 2> ends{};
        require(pipe2(ends.data(), O_CLOEXEC) == 0, "a pipe can be made");
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        std::vector<char*> argv(arguments.size() + 1);
        std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });
        require(posix_spawn(&id_, argv[0], &actions, nullptr, argv.data(), environ) == 0, "the game starts");
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        output_ = ends[0];
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { close(output_); }

    /// Kills it some microseconds after it has written so many lines. Returns all the whole lines that it wrote.
    std::vector<std::string> kill_after(int lines, int microseconds) {
        read_until(lines);
        std::this_thread::sleep_for(std::chrono::microseconds{microseconds});
        kill(id_, SIGKILL);
        int status = 0;
        waitpid(id_, &status, 0);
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

    pid_t id_ = 0;
    int output_ = -1;
    std::vector<std::string> lines_{1};
};

/// Some typed lines, and every state that they lead through.
struct Script {
    std::string text;
    std::vector<std::string> states;
    /// How many of the states have been reached when each line of output is written.
    std::vector<std::size_t> reached{1};
    bool ends = false;
};

Script script_from(const std::string& snapshot, const content::Localizer& localizer, Random& random) {
    constexpr std::array lines{"explore", "explore", "fight", "fight", "fight",    "descend", "wait",
                               "n",       "e",       "s",     "w",     "choose 1", "shutter"};
    Run run = copy_of(localizer.catalog(), snapshot);
    Script script{{}, {snapshot}};
    const auto submit = [&](const Command& command) {
        run.submit(command);
        script.states.push_back(run.snapshot());
    };
    for (int left = 30; left > 0 && run.perception().status == RunStatus::playing; --left) {
        const std::string line = random.pick(lines);
        text_mode::RequestExecutor exchange{run, submit, localizer};
        exchange(text_mode::parse_request(line, localizer, run.perception()));
        script.text += line + "\n";
        script.reached.push_back(script.states.size());
    }
    script.ends = run.perception().status != RunStatus::playing;
    return script;
}

void try_kills(int wanted, const std::string& game) {
    const content::LoadedContent content = load({});
    const content::Localizer localizer{content.catalog};
    const fs::path scratch = fs::temp_directory_path() / fmt::format("undergleam-soak-{}", getpid());
    const DataFolder folder{scratch / "data"};
    fs::create_directories(scratch);
    const auto start = [&](const std::string& flag, const std::string& input) {
        std::ofstream{scratch / "input"} << input;
        return Process{{game, "--text", "--json", "--data-dir", folder.path.string(), flag}, scratch / "input"};
    };
    Random random{1};
    int kills = 0;
    std::size_t ended = 0;
    for (std::string state; kills < wanted;) {
        if (state.empty()) {
            state = Run{content.catalog, {ended + 1}}.snapshot();
            start(fmt::format("--seed={}", ended + 1), "").kill_after(1, 0);
        }
        // A run that ends is often killed right at its end.
        const Script script = script_from(state, localizer, random);
        const auto lines = static_cast<int>(script.reached.size());
        Process playing = start("--continue", script.text);
        const std::vector<std::string> shown =
            playing.kill_after(script.ends && random.chance(70) ? lines - random.below(2) : random.below(lines + 1),
                               random.below(1500));
        kills += playing.was_killed ? 1 : 0;

        const std::vector<std::string> resumed = start("--continue", "").kill_after(1, random.below(3000));
        if (resumed.empty()) {
            const std::vector<RunListEntry> history = list_history(folder);
            require(script.ends && history.size() == ++ended,
                    "a run that is gone has ended, and is in the history");
            Replay replay{read_file_or_empty(folder.replay(history.front().id)), "the replay", localizer};
            require(!replay.verify(content) && replay.summary().ending != RunEnding::none,
                    "its replay is whole, and verifies");
            state.clear();
            continue;
        }
        const std::span allowed =
            std::span{script.states}.subspan(shown.empty() ? 0 : script.reached.at(shown.size() - 1) - 1);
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
        kills, ended);
}

void try_levels(int count) {
    constexpr int depths = 13;
    const Catalog catalog = content::load_content({{UNDERGLEAM_SOURCE "/assets"}}).catalog;
    std::set<Ref<Vault>> built;
    int faulty = 0;
    for (int n = 0; n < count; ++n) {
        const int depth = 1 + n % depths;
        const levels::LevelBlueprint plan =
            levels::generate_level(catalog, static_cast<std::uint64_t>(n / depths), depth);
        std::ranges::transform(plan.chambers, std::inserter(built, built.end()), &PlacedVault::vault);
        if (const std::string fault = test::find_level_problem(catalog, plan, depth); !fault.empty()) {
            fmt::print("seed {}, depth {}: {}\n", n / depths, depth, fault);
            ++faulty;
        }
    }
    require(faulty == 0, fmt::format("every level is sound, and {} are not", faulty));
    fmt::print("{} levels: each is sound; {} of {} vaults were built\n", count, built.size(),
               catalog.all<Vault>().refs().size());
}

} // namespace
} // namespace game::soak

int main(int argc, char** argv) {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    try {
        const int count = std::stoi(arguments.at(1));
        arguments.at(0) == "kills"    ? game::soak::try_kills(count, arguments.at(2))
        : arguments.at(0) == "levels" ? game::soak::try_levels(count)
                                      : game::soak::try_loads(count, arguments.size() > 2);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "soak: %s\n", error.what());
        return 1;
    }
}
