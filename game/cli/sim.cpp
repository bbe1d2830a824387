#include "ecs/workers.hpp"
#include "game/assist/bots.hpp"
#include "game/cli/jobs.hpp"
#include "game/cli/platform.hpp"
#include "game/run/replay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace game::cli {
namespace {

/// A run that has not ended after this many commands is stuck.
constexpr int most_commands = 50'000;
/// Runs are played this many at a time and then printed, in order.
constexpr std::uint64_t batch = 64;

struct Result {
    std::uint64_t seed = 0;
    std::string_view outcome;
    int depth = 0;
    int turns = 0;
    std::string cause;
    std::uint64_t hash = 0;
    /// Empty unless it was asked for.
    std::string replay;
};

Result play_out(const content::Content& content, const Start& start, const Options& options) {
    const Catalog& catalog = content.catalog;
    const auto bot =
        options.bot == "random" ? assist::random_bot(start.seed) : assist::careful_bot(catalog, start.seed);
    Run run{catalog, start};
    std::optional<Recorder> recorder =
        options.folder.empty() ? std::nullopt : std::optional{Recorder{content, start, run}};
    for (int commands = 0; commands < most_commands && run.perception().fate == Fate::playing; ++commands) {
        const Command command = bot->decide(run.update());
        run.submit(command);
        if (recorder) {
            recorder->record(run, command);
        }
    }
    const Perception& end = run.perception();
    const std::string cause = end.cause.entity    ? catalog.id(end.cause.entity)
                              : end.cause.terrain ? catalog.id(end.cause.terrain)
                                                  : "";
    return {start.seed,
            end.fate == Fate::playing ? "stuck" : name_of(end.fate),
            end.depth,
            end.turn,
            cause,
            run.hash(),
            recorder ? recorder->finish(run) : ""};
}

void print_counts(std::string_view title, const std::map<std::string, int>& counts) {
    std::vector<std::pair<std::string, int>> rows{counts.begin(), counts.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, int>::second);
    for (const auto& [name, count] : rows) {
        fmt::print("{:<10}{:>7}  {}\n", std::exchange(title, ""), count, name);
    }
}

} // namespace

void simulate(const content::Content& content, const Start& start, const Options& options) {
    const Catalog& catalog = content.catalog;
    if (!options.folder.empty()) {
        real_disk().make_folder(options.folder);
    }
    const std::string& hero = catalog.id(start.hero ? start.hero : catalog.rules().first_class);
    ecs::Workers workers{options.jobs};
    std::map<std::string, int> outcomes;
    std::map<std::string, int> depths;
    std::map<std::string, int> causes;
    for (std::uint64_t first = options.first_seed;; first += batch) {
        std::vector<Result> results(static_cast<std::size_t>(std::min(options.last_seed - first, batch - 1) + 1));
        workers.run(results.size(), [&](std::size_t n) {
            results[n] = play_out(content, {first + n, start.hero, start.level}, options);
        });
        for (const auto& [seed, outcome, depth, turns, cause, hash, replay] : results) {
            if (!replay.empty()) {
                real_disk().replace(std::filesystem::path{options.folder} /
                                        fmt::format("{}-{}-{}.replay", bare(hero), options.bot, seed),
                                    replay);
            }
            ++outcomes[std::string{outcome}];
            if (outcome == name_of(Fate::died)) {
                ++depths[fmt::format("depth {}", depth)];
                ++causes[cause];
            }
            if (options.json) {
                const nlohmann::ordered_json line{{"seed", seed},       {"class", hero},
                                                  {"bot", options.bot}, {"outcome", outcome},
                                                  {"depth", depth},     {"turns", turns},
                                                  {"cause", cause},     {"hash", fmt::format("{:016x}", hash)}};
                fmt::print("{}\n", line.dump());
            }
        }
        if (results.back().seed == options.last_seed) {
            break;
        }
        if (!options.json && error_stream_is_a_terminal()) {
            fmt::print(stderr, "seed {}\r", results.back().seed);
        }
    }
    if (!options.json) {
        fmt::print("The {} bot as {}, seeds {} to {}\n", options.bot, hero, options.first_seed, options.last_seed);
        print_counts("outcome", outcomes);
        print_counts("died on", depths);
        print_counts("killed by", causes);
    }
}

} // namespace game::cli
