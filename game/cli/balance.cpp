#include "game/cli/balance.hpp"

#include <fmt/format.h>

namespace game::cli {
namespace {

double percent(double part, double whole) {
    return whole > 0 ? 100 * part / whole : 0;
}

bool has_won(const Career& career) {
    return career.outcome == name_of(Fate::won);
}

bool has_died(const Career& career) {
    return career.outcome == name_of(Fate::died);
}

double count(std::span<const Career> careers, auto wanted) {
    return static_cast<double>(std::ranges::count_if(careers, wanted));
}

void print_classes(const Catalog& catalog, std::span<const Career> careers) {
    fmt::print("\n{:<24}{:>6}{:>6}{:>6}{:>7}{:>7}\n", "class", "runs", "won", "died", "stuck", "wins");
    for (const Ref<Class> hero : catalog.all<Class>().refs()) {
        const auto of = [&](auto wanted) {
            return count(careers, [&](const Career& career) { return career.hero == hero && wanted(career); });
        };
        if (const double runs = of([](const Career&) { return true; }); runs > 0) {
            fmt::print("{:<24}{:>6}{:>6}{:>6}{:>7}{:>6.0f}%\n", catalog.id(hero), runs, of(has_won), of(has_died),
                       runs - of(has_won) - of(has_died), percent(of(has_won), runs));
        }
    }
}

/// Returns, for each depth from 1, the share of wins among the runs that reached it.
std::vector<double> print_depths(std::span<const Career> careers) {
    fmt::print("\n{:<7}{:>8}{:>6}{:>11}{:>14}{:>8}\n", "depth", "reached", "died", "of deaths", "oil on coming",
               "health");
    std::vector<double> chances;
    for (std::size_t depth = 1;; ++depth) {
        const auto came = [&](const Career& career) { return career.oil.size() >= depth; };
        const double reached = count(careers, came);
        if (reached == 0) {
            return chances;
        }
        double oil = 0;
        double health = 0;
        for (const Career& career : careers) {
            oil += came(career) ? career.oil[depth - 1] : 0;
            health += came(career) ? career.health[depth - 1] : 0;
        }
        const double died = count(
            careers, [&](const Career& career) { return has_died(career) && std::cmp_equal(career.depth, depth); });
        fmt::print("{:<7}{:>8}{:>6}{:>10.0f}%{:>14.0f}{:>8.0f}\n", depth, reached, died,
                   percent(died, count(careers, has_died)), oil / reached, health / reached);
        chances.push_back(count(careers, [&](const Career& career) { return came(career) && has_won(career); }) /
                          reached);
    }
}

void print_causes(std::span<const Career> careers) {
    std::map<std::string, int> causes;
    for (const Career& career : careers) {
        if (has_died(career)) {
            ++causes[career.cause];
        }
    }
    std::vector<std::pair<std::string, int>> rows{causes.begin(), causes.end()};
    std::ranges::stable_sort(rows, std::greater{}, &std::pair<std::string, int>::second);
    fmt::print("\n{:<28}{:>6}{:>11}\n", "killed by", "runs", "of deaths");
    for (const auto& [cause, runs] : rows) {
        fmt::print("{:<28}{:>6}{:>10.0f}%\n", cause, runs, percent(runs, count(careers, has_died)));
    }
}

/// What is found deep is had by runs that were going well already, so each is set beside all that came as far.
void print_finds(const Catalog& catalog, std::span<const Career> careers, const std::vector<double>& chances,
                 bool boons) {
    struct Row {
        Ref<Prototype> kind;
        double runs = 0;
        double wins = 0;
        double expected = 0;
    };
    std::map<Ref<Prototype>, Row> tally;
    for (const Career& career : careers) {
        for (const auto& [kind, depth] : career.had) {
            if (catalog[kind].find<Boon>().has_value() == boons) {
                Row& row = tally[kind];
                row = {kind, row.runs + 1, row.wins + (has_won(career) ? 1 : 0),
                       row.expected + chances.at(static_cast<std::size_t>(depth) - 1)};
            }
        }
    }
    std::vector<Row> rows;
    std::ranges::transform(tally, std::back_inserter(rows), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(rows, std::greater{},
                             [](const Row& row) { return percent(row.wins - row.expected, row.runs); });
    fmt::print("\n{:<28}{:>6}{:>7}  {}\n", boons ? "boon taken" : "item used or worn", "runs", "wins",
               "against all that came as far");
    for (const auto& [kind, runs, wins, expected] : rows) {
        fmt::print("{:<28}{:>6}{:>6.0f}%{:>+6.0f}\n", catalog.id(kind), runs, percent(wins, runs),
                   percent(wins - expected, runs));
    }
}

} // namespace

void Career::note(const Update& update) {
    const Perception& now = update.perception;
    oil.resize(std::max(oil.size(), static_cast<std::size_t>(now.depth)), now.lantern.oil);
    health.resize(oil.size(), now.vitals.health);
    for (const Event& event : update.events) {
        constexpr std::array uses{Deed::blessed, Deed::equipped, Deed::used, Deed::threw, Deed::burned};
        if (event.who.you && event.whom.kind && std::ranges::count(uses, event.deed) > 0) {
            had.emplace(event.whom.kind, now.depth);
        }
    }
}

void print_balance(const Catalog& catalog, std::span<const Career> careers) {
    print_classes(catalog, careers);
    const std::vector<double> chances = print_depths(careers);
    print_causes(careers);
    print_finds(catalog, careers, chances, true);
    print_finds(catalog, careers, chances, false);
}

} // namespace game::cli
