#include "ecs/workers.hpp"
#include "game/assist/bots.hpp"
#include "game/cli/balance.hpp"
#include "game/cli/jobs.hpp"
#include "game/platform/host.hpp"
#include "game/run/replay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace game::cli {
namespace {

/// A run that has not ended after this many commands is stuck.
constexpr int most_commands = 50'000;
/// Seeds are played this many at a time and then printed, in order.
constexpr std::uint64_t batch = 16;

std::unique_ptr<assist::Bot> bot_for(const Catalog& catalog, std::uint64_t seed, std::string_view name) {
    constexpr auto habits = names(assist::Habit{});
    const auto* habit = std::ranges::find(habits, name);
    return habit == habits.end()
               ? assist::random_bot(seed)
               : assist::careful_bot(catalog, seed, static_cast<assist::Habit>(habit - habits.begin()));
}

/// Returns its replay, if that was asked for.
std::string play_out(const content::Content& content, const Start& start, const Options& options, Career& career) {
    const Catalog& catalog = content.catalog;
    const auto bot = bot_for(catalog, start.seed, options.bot);
    Run run{catalog, start};
    std::optional<Recorder> recorder =
        options.record_folder.empty() ? std::nullopt : std::optional{Recorder{content, start, run}};
    career.note(run.update());
    for (int commands = 0; commands < most_commands && run.perception().fate == Fate::playing; ++commands) {
        const Command command = bot->decide(run.update());
        career.note(run.submit(command));
        if (recorder) {
            recorder->record(run, command);
        }
    }
    const Perception& end = run.perception();
    career.outcome = end.fate == Fate::playing ? "stuck" : name_of(end.fate);
    career.depth = end.depth;
    career.turns = end.turn;
    career.cause = end.cause.entity    ? catalog.id(end.cause.entity)
                   : end.cause.terrain ? catalog.id(end.cause.terrain)
                                       : "";
    career.hash = run.hash();
    return recorder ? recorder->finish(run) : "";
}

void print_json(const Catalog& catalog, const Career& career, const Options& options) {
    const nlohmann::ordered_json line{{"seed", career.seed},   {"class", catalog.id(career.hero)},
                                      {"bot", options.bot},    {"outcome", career.outcome},
                                      {"depth", career.depth}, {"turns", career.turns},
                                      {"cause", career.cause}, {"hash", fmt::format("{:016x}", career.hash)}};
    fmt::print("{}\n", line.dump());
}

/// Plays them side by side, and then writes their replays if those were asked for.
void play_all(const content::Content& content, Ref<DrawnLevel> level, const Options& options, ecs::Workers& workers,
              std::span<Career> careers) {
    std::vector<std::string> replays(careers.size());
    workers.run(careers.size(), [&](std::size_t n) {
        replays[n] = play_out(content, {careers[n].seed, careers[n].hero, level}, options, careers[n]);
    });
    for (std::size_t n = 0; n < careers.size() && !options.record_folder.empty(); ++n) {
        const std::string name =
            fmt::format("{}-{}-{}.replay", bare(content.catalog.id(careers[n].hero)), options.bot, careers[n].seed);
        real_disk().replace(std::filesystem::path{options.record_folder} / name, replays[n]);
    }
}

/// On a terminal each takes the place of the last.
void print_progress(std::span<const Career> so_far, const Options& options) {
    fmt::print(stderr, "seed {} of {}..{}: {} won of {}{}", so_far.back().seed, options.first_seed,
               options.last_seed, std::ranges::count(so_far, name_of(Fate::won), &Career::outcome), so_far.size(),
               error_stream_is_a_terminal() ? "\r" : "\n");
}

} // namespace

void simulate(const content::Content& content, const Start& start, const Options& options) {
    const Catalog& catalog = content.catalog;
    if (!options.record_folder.empty()) {
        real_disk().make_folder(options.record_folder);
    }
    const std::vector<Ref<Class>> heroes =
        options.every_class ? catalog.all<Class>().refs() : std::vector{catalog.class_or_usual(start.hero)};
    ecs::Workers workers{options.jobs};
    std::vector<Career> all;
    // The last seed may be the greatest that there is, so nothing here counts past it.
    for (std::uint64_t first = options.first_seed;; first += batch) {
        const std::uint64_t last = first + std::min(options.last_seed - first, batch - 1);
        std::vector<Career> careers;
        for (std::uint64_t n = 0; n <= last - first; ++n) {
            for (const Ref<Class> hero : heroes) {
                careers.push_back({first + n, hero});
            }
        }
        play_all(content, start.level, options, workers, careers);
        for (Career& career : careers) {
            if (options.json) {
                print_json(catalog, career, options);
            } else {
                all.push_back(std::move(career));
            }
        }
        if (last == options.last_seed) {
            break;
        }
        if (!all.empty()) {
            print_progress(all, options);
        }
    }
    if (!options.json) {
        // The spaces cover what is left of the progress.
        fmt::print("The {} bot, seeds {} to {}{:20}\n", options.bot, options.first_seed, options.last_seed, "");
        print_balance(catalog, all);
    }
}

} // namespace game::cli
