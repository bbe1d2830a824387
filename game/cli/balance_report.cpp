#include "game/cli/balance_report.hpp"

#include "game/bots/light_tactics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::cli {
namespace {

double percent(double part, double total) {
    return total > 0 ? 100 * part / total : 0;
}

bool has_won(const BotRunResult& result) {
    return result.outcome == name_of(RunStatus::won);
}

bool has_died(const BotRunResult& result) {
    return result.outcome == name_of(RunStatus::died);
}

double count_runs(std::span<const BotRunResult> results, auto predicate) {
    return static_cast<double>(std::ranges::count_if(results, predicate));
}

void print_wins_by_class(const Catalog& catalog, std::span<const BotRunResult> results) {
    fmt::print("\n{:<24}{:>6}{:>6}{:>6}{:>7}{:>7}\n", "class", "runs", "won", "died", "stuck", "wins");
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        const auto count_for_class = [&](auto predicate) {
            return count_runs(results, [&](const BotRunResult& result) {
                return result.player_class == player_class && predicate(result);
            });
        };
        if (const double runs = count_for_class([](const BotRunResult&) { return true; }); runs > 0) {
            fmt::print("{:<24}{:>6}{:>6}{:>6}{:>7}{:>6.0f}%\n", catalog.id(player_class), runs,
                       count_for_class(has_won), count_for_class(has_died),
                       runs - count_for_class(has_won) - count_for_class(has_died),
                       percent(count_for_class(has_won), runs));
        }
    }
}

void print_wins_by_route(const Catalog& catalog, std::span<const BotRunResult> results) {
    std::map<std::string, int> wins;
    for (const BotRunResult& result : results) {
        if (has_won(result)) {
            std::vector<std::string_view> route;
            std::ranges::transform(result.regions, std::back_inserter(route),
                                   [&](Ref<Region> region) { return short_name(catalog.id(region)); });
            ++wins[fmt::format("{}", fmt::join(route, " "))];
        }
    }
    fmt::print("\n{:<56}{:>6}\n", "route", "wins");
    for (const auto& [route, count] : wins) {
        fmt::print("{:<56}{:>6}\n", route, count);
    }
}

void record_light_use(BotRunResult& result, const Catalog& catalog, const Update& update) {
    constexpr int turns_between_fights = 5;
    const Perception& now = update.perception;
    BotRunResult::LightUse& use = result.light_use[now.region];
    const int turns = now.turn - std::exchange(result.turns, now.turn);
    use.turns += turns;
    use.turns_with_own_light += now.lantern.shutter != Shutter::closed ? turns : 0;

    BotRunResult::Fight& fight = result.fight;
    if (now.turn > fight.last_turn + turns_between_fights) {
        use.group_fights += int{fight.most_enemies > 1};
        use.group_fights_with_light += int{fight.most_enemies > 1 && fight.used_light};
        fight = {};
    }
    const auto hunters = static_cast<int>(std::ranges::count_if(now.entities, &KnownEntity::is_hunting_enemy));
    const auto is_ability = [&](const Event& event) {
        return event.type == EventType::used && event.whom.kind && catalog[event.whom.kind].find<Ability>();
    };
    fight.last_turn = hunters > 0 ? now.turn : fight.last_turn;
    fight.most_enemies = std::max(fight.most_enemies, hunters);
    fight.used_light = fight.used_light ||
                       (fight.most_enemies > 0 &&
                        (now.lantern.shutter == Shutter::flared || std::ranges::any_of(update.events, is_ability)));
}

/// Returns, for each stage of the rising dark, the number of runs that left the depth alive at that stage.
std::vector<int> count_stages_on_leaving(std::span<const BotRunResult> results, std::size_t depth) {
    std::vector<int> counts;
    for (const BotRunResult& result : results) {
        if (result.dark_stages.size() > depth || (result.dark_stages.size() == depth && has_won(result))) {
            const auto stage = static_cast<std::size_t>(result.dark_stages[depth - 1]);
            counts.resize(std::max(counts.size(), stage + 1));
            ++counts[stage];
        }
    }
    return counts;
}

void print_region_table(const Catalog& catalog, std::span<const BotRunResult> results) {
    fmt::print("\n{:<24}{:>8}{:>7}{:>14}{:>14}{:>34}\n", "region", "entered", "died", "own light on",
               "group fights", "with a flare, ray or left light");
    for (const Ref<Region> region : catalog.all<Region>().refs()) {
        const auto total = [&](int BotRunResult::LightUse::*figure) {
            double sum = 0;
            for (const BotRunResult& result : results) {
                sum += result.light_use.contains(region) ? result.light_use.at(region).*figure : 0;
            }
            return sum;
        };
        using Use = BotRunResult::LightUse;
        if (total(&Use::turns) > 0) {
            const double entered =
                count_runs(results, [&](const BotRunResult& result) { return result.light_use.contains(region); });
            const double died = count_runs(results, [&](const BotRunResult& result) {
                return has_died(result) && result.last_region == region;
            });
            fmt::print("{:<24}{:>8}{:>6.0f}%{:>13.0f}%{:>14}{:>33.0f}%\n", catalog.id(region), entered,
                       percent(died, entered), percent(total(&Use::turns_with_own_light), total(&Use::turns)),
                       total(&Use::group_fights),
                       percent(total(&Use::group_fights_with_light), total(&Use::group_fights)));
        }
    }
}

/// A death counts for a boss, whatever dealt the last blow, if the bot saw that boss shortly before.
void print_bosses(const Catalog& catalog, std::span<const BotRunResult> results) {
    constexpr int fight_turns = 20;
    std::map<Ref<Prototype>, std::pair<int, int>> met_and_killed;
    for (const BotRunResult& result : results) {
        for (const auto& [boss, turn] : result.boss_sightings) {
            ++met_and_killed[boss].first;
            met_and_killed[boss].second += int{has_died(result) && result.turns - turn <= fight_turns};
        }
    }
    fmt::print("\n{:<28}{:>6}{:>8}\n", "boss", "met", "kills");
    for (const auto& [boss, counts] : met_and_killed) {
        fmt::print("{:<28}{:>6}{:>7.0f}%\n", catalog.id(boss), counts.first, percent(counts.second, counts.first));
    }
}

/// Prints the deaths and the average oil and health for each depth. Returns the win rate of the runs that reached
/// each depth; index 0 is depth 1.
std::vector<double> print_depth_table(std::span<const BotRunResult> results) {
    fmt::print("\n{:<7}{:>8}{:>6}{:>11}{:>14}{:>8}   {}\n", "depth", "reached", "died", "of deaths",
               "oil on coming", "health", "left at each stage of the dark, from 0");
    std::vector<double> win_rates;
    for (std::size_t depth = 1;; ++depth) {
        const auto reached_depth = [&](const BotRunResult& result) {
            return result.oil_on_arrival.size() >= depth;
        };
        const double reached = count_runs(results, reached_depth);
        if (reached == 0) {
            return win_rates;
        }
        double oil = 0;
        double health = 0;
        for (const BotRunResult& result : results) {
            oil += reached_depth(result) ? result.oil_on_arrival[depth - 1] : 0;
            health += reached_depth(result) ? result.health_on_arrival[depth - 1] : 0;
        }
        const double died = count_runs(results, [&](const BotRunResult& result) {
            return has_died(result) && std::cmp_equal(result.depth, depth);
        });
        fmt::print("{:<7}{:>8}{:>6}{:>10.0f}%{:>14.0f}{:>8.0f}  {:>4}\n", depth, reached, died,
                   percent(died, count_runs(results, has_died)), oil / reached, health / reached,
                   fmt::join(count_stages_on_leaving(results, depth), " "));
        win_rates.push_back(
            count_runs(results,
                       [&](const BotRunResult& result) { return reached_depth(result) && has_won(result); }) /
            reached);
    }
}

/// Lists each run in which the bot was stuck and walked at random, so that the level can be checked for a dead end.
void print_random_escapes(const Catalog& catalog, std::span<const BotRunResult> results) {
    fmt::print("\nruns with a random escape from being stuck: {}\n",
               count_runs(results, [](const BotRunResult& result) { return !result.escape_depths.empty(); }));
    for (const BotRunResult& result : results) {
        if (!result.escape_depths.empty()) {
            fmt::print("  seed {}, {}, at depths {}\n", result.seed, catalog.id(result.player_class),
                       fmt::join(result.escape_depths, " "));
        }
    }
}

void print_death_causes(std::span<const BotRunResult> results) {
    std::map<std::string, int> causes;
    for (const BotRunResult& result : results) {
        if (has_died(result)) {
            ++causes[result.cause];
        }
    }
    std::vector<std::pair<std::string, int>> rows{causes.begin(), causes.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, int>::second);
    fmt::print("\n{:<28}{:>6}{:>11}\n", "killed by", "runs", "of deaths");
    for (const auto& [cause, runs] : rows) {
        fmt::print("{:<28}{:>6}{:>10.0f}%\n", cause, runs, percent(runs, count_runs(results, has_died)));
    }
}

/// Prints the win rate of the runs that used each item, or each boon if `boons` is true. Only runs that are already
/// going well find the items of deep levels. To remove that bias, each win rate is compared with that of all runs
/// that reached the same depth.
void print_wins_by_pickup(const Catalog& catalog, std::span<const BotRunResult> results,
                          const std::vector<double>& win_rates, bool boons) {
    /// The totals for one item or boon: the runs that used it, their wins, and the wins expected from the depths at
    /// which they first used it.
    struct ItemOrBoonWinTotals {
        Ref<Prototype> kind;
        double runs = 0;
        double wins = 0;
        double expected = 0;
    };
    std::map<Ref<Prototype>, ItemOrBoonWinTotals> stats_by_kind;
    for (const BotRunResult& result : results) {
        for (const auto& [kind, depth] : result.first_use_depths) {
            if (catalog[kind].find<Boon>().has_value() == boons) {
                ItemOrBoonWinTotals& row = stats_by_kind[kind];
                row = {kind, row.runs + 1, row.wins + (has_won(result) ? 1 : 0),
                       row.expected + win_rates.at(static_cast<std::size_t>(depth) - 1)};
            }
        }
    }
    std::vector<ItemOrBoonWinTotals> rows;
    std::ranges::transform(stats_by_kind, std::back_inserter(rows), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(rows, std::greater{}, [](const ItemOrBoonWinTotals& row) {
        return percent(row.wins - row.expected, row.runs);
    });
    fmt::print("\n{:<28}{:>6}{:>7}  {}\n", boons ? "boon taken" : "item used or worn", "runs", "wins",
               "against all that came as far");
    for (const auto& [kind, runs, wins, expected] : rows) {
        fmt::print("{:<28}{:>6}{:>6.0f}%{:>+6.0f}\n", catalog.id(kind), runs, percent(wins, runs),
                   percent(wins - expected, runs));
    }
}

} // namespace

void BotRunResult::record_update(const Catalog& catalog, const Update& update) {
    const Perception& perception = update.perception;
    record_light_use(*this, catalog, update);
    dark_stages.resize(std::max(dark_stages.size(), static_cast<std::size_t>(perception.depth)));
    dark_stages[perception.depth - 1] = perception.dark.stage;
    for (const KnownEntity& entity : perception.entities) {
        if (entity.is_enemy() && catalog[entity.kind].is(bots::light_tag::boss)) {
            boss_sightings[entity.kind] = perception.turn;
        }
        if (entity.is_monster()) {
            met.insert(entity.kind);
        }
    }
    if (perception.region && std::ranges::count(regions, perception.region) == 0) {
        regions.push_back(perception.region);
    }
    last_region = perception.region;
    rank = catalog.rank_of(perception.options);
    flames.clear();
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        if (catalog[trait.kind].is(catalog.rules().flame_tag.word)) {
            flames.push_back(trait.kind);
        }
    }
    oil_on_arrival.resize(std::max(oil_on_arrival.size(), static_cast<std::size_t>(perception.depth)),
                          perception.lantern.oil);
    health_on_arrival.resize(oil_on_arrival.size(), perception.info.health);
    for (const Event& event : update.events) {
        constexpr std::array use_events{EventType::blessed, EventType::equipped, EventType::used, EventType::threw,
                                        EventType::burned};
        if (event.who.is_player && event.whom.kind && std::ranges::count(use_events, event.type) > 0) {
            first_use_depths.emplace(event.whom.kind, perception.depth);
        }
    }
}

void print_balance_report(const Catalog& catalog, std::span<const BotRunResult> results) {
    print_wins_by_class(catalog, results);
    print_wins_by_route(catalog, results);
    const std::vector<double> win_rates = print_depth_table(results);
    print_region_table(catalog, results);
    print_bosses(catalog, results);
    print_death_causes(results);
    print_random_escapes(catalog, results);
    print_wins_by_pickup(catalog, results, win_rates, true);
    print_wins_by_pickup(catalog, results, win_rates, false);
}

} // namespace game::cli
