#include "ecs/workers.hpp"
#include "game/bots/bot.hpp"
#include "game/cli/balance_report.hpp"
#include "game/cli/subcommands.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/operating_system.hpp"
#include "game/replays/mod_paths.hpp"
#include "game/replays/replay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace game::cli {
namespace {

/// A bot's run is reported as stuck if it has not ended after this many commands.
constexpr int max_commands = 50'000;
/// The number of seeds that are played in parallel as one batch. After each batch, the results are printed in seed
/// order.
constexpr std::uint64_t seeds_per_batch = 16;

std::unique_ptr<bots::Bot> make_bot(const Catalog& catalog, std::uint64_t seed, std::string_view name) {
    constexpr auto policy_names = names(bots::BotStyle{});
    const auto policy_name = std::ranges::find(policy_names, name);
    return policy_name == policy_names.end()
               ? bots::make_random_bot(seed)
               : bots::make_careful_bot(catalog, seed,
                                        static_cast<bots::BotStyle>(policy_name - policy_names.begin()));
}

/// Lets a bot play one run, and fills in `result`. Returns the bytes of the replay file if `--record` was given, or
/// else an empty string.
std::string play_bot_run(const content::LoadedContent& content, const RunStartOptions& start,
                         const CommandLineOptions& options, BotRunResult& result) {
    const Catalog& catalog = content.catalog;
    const auto bot = make_bot(catalog, start.seed, options.bot);
    Run run{catalog, start};
    std::optional<ReplayRecorder> recorder =
        options.record_folder.empty() ? std::nullopt : std::optional{ReplayRecorder{content, start, run}};
    result.record_update(catalog, run.update());
    for (int commands = 0; commands < max_commands && run.perception().status == RunStatus::playing; ++commands) {
        const Command command = bot->decide(run.update());
        result.escape_depths.resize(static_cast<std::size_t>(bot->random_escapes()), run.perception().depth);
        result.record_update(catalog, run.submit(command));
        if (recorder) {
            recorder->record(run, command);
        }
    }
    const Perception& final_perception = run.perception();
    result.outcome = final_perception.status == RunStatus::playing ? "stuck" : name_of(final_perception.status);
    result.depth = final_perception.depth;
    result.turns = final_perception.turn;
    result.cause = final_perception.cause.entity    ? catalog.id(final_perception.cause.entity)
                   : final_perception.cause.terrain ? catalog.id(final_perception.cause.terrain)
                                                    : "";
    result.hash = run.hash();
    return recorder ? recorder->finish(run) : "";
}

void print_json(const Catalog& catalog, const BotRunResult& result, const CommandLineOptions& options) {
    const auto ids_of = [&](const auto& refs) {
        std::vector<std::string> ids;
        std::ranges::transform(refs, std::back_inserter(ids), [&](auto ref) { return catalog.id(ref); });
        return ids;
    };
    const nlohmann::ordered_json line{{"seed", result.seed},
                                      {"class", catalog.id(result.player_class)},
                                      {"bot", options.bot},
                                      {"outcome", result.outcome},
                                      {"depth", result.depth},
                                      {"turns", result.turns},
                                      {"cause", result.cause},
                                      {"hash", fmt::format("{:016x}", result.hash)},
                                      {"escapes", result.escape_depths},
                                      {"rank", result.rank},
                                      {"regions", ids_of(result.regions)},
                                      {"met", ids_of(result.met)},
                                      {"flames", ids_of(result.flames)}};
    fmt::print("{}\n", line.dump());
}

/// Plays a batch of bot runs in parallel, and then writes their replay files if `--record` was given.
void play_batch(const content::LoadedContent& content, const RunStartOptions& start,
                const CommandLineOptions& options, ecs::Workers& workers, std::span<BotRunResult> results) {
    std::vector<std::string> replays(results.size());
    workers.run(results.size(), [&](std::size_t n) {
        replays[n] = play_bot_run(content,
                                  {.seed = results[n].seed,
                                   .player_class = results[n].player_class,
                                   .level = start.level,
                                   .options = start.options},
                                  options, results[n]);
    });
    for (std::size_t n = 0; n < results.size() && !options.record_folder.empty(); ++n) {
        const std::string name =
            fmt::format("{}-{}-{}.replay", short_name(content.catalog.id(results[n].player_class)), options.bot,
                        results[n].seed);
        real_disk().replace_atomically(std::filesystem::path{options.record_folder} / name, replays[n]);
    }
}

/// Prints a progress line to standard error. On a terminal, each progress line overwrites the previous one.
void print_progress(std::span<const BotRunResult> so_far, const CommandLineOptions& options) {
    fmt::print(stderr, "seed {} of {}..{}: {} won of {}{}", so_far.back().seed, options.first_seed,
               options.last_seed, std::ranges::count(so_far, name_of(RunStatus::won), &BotRunResult::outcome),
               so_far.size(), error_stream_is_a_terminal() ? "\r" : "\n");
}

} // namespace

void simulate_bot_runs(const content::LoadedContent& content, const RunStartOptions& start,
                       const CommandLineOptions& options, const DataFolder& folder) {
    const Catalog& catalog = content.catalog;
    if (!options.record_folder.empty()) {
        real_disk().create_folder(options.record_folder);
        try {
            remember_mod_paths(folder, make_run_summary(content, start).mods);
        } catch (const std::system_error& error) {
            fmt::print(stderr, "undergleam: warning: these replays will need --mod to find their mods: {}\n",
                       content::to_printable(error.what()));
        }
    }
    const std::vector<Ref<PlayerClass>> player_classes =
        options.all_classes ? catalog.all<PlayerClass>().refs()
                            : std::vector{catalog.class_or_default(start.player_class)};
    ecs::Workers workers{options.thread_count};
    std::vector<BotRunResult> all_results;
    // The last seed may be the largest 64-bit value, so this loop never counts past it, to avoid overflow.
    for (std::uint64_t first = options.first_seed;; first += seeds_per_batch) {
        const std::uint64_t last = first + std::min(options.last_seed - first, seeds_per_batch - 1);
        std::vector<BotRunResult> results;
        for (std::uint64_t n = 0; n <= last - first; ++n) {
            for (const Ref<PlayerClass> player_class : player_classes) {
                results.push_back({first + n, player_class});
            }
        }
        play_batch(content, start, options, workers, results);
        for (BotRunResult& result : results) {
            if (options.json) {
                print_json(catalog, result, options);
            } else {
                all_results.push_back(std::move(result));
            }
        }
        if (last == options.last_seed) {
            break;
        }
        if (!all_results.empty()) {
            print_progress(all_results, options);
        }
    }
    if (!options.json) {
        // The trailing spaces erase the rest of the progress line on a terminal.
        fmt::print("The {} bot, seeds {} to {}{:20}\n", options.bot, options.first_seed, options.last_seed, "");
        print_balance_report(catalog, all_results);
    }
}

} // namespace game::cli
