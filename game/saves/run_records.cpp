#include "game/saves/run_records.hpp"

#include "game/messages/behaviour_text.hpp"

#include <chrono>

namespace game {
namespace {

using content::MessageTone;

bool counts_for_records(const RunListEntry& run) {
    return run.summary && run.summary->is_scored() && !run.summary->unranked;
}

bool is_won(const RunSummary& summary) {
    return summary.ending == RunEnding::won;
}

/// Returns the summaries of the runs that count for records and match `predicate`, oldest first.
std::vector<const RunSummary*> ranked_runs(std::span<const RunListEntry> history, auto predicate) {
    std::vector<const RunSummary*> runs;
    for (auto run = history.rbegin(); run != history.rend(); ++run) {
        if (const std::optional<RunSummary>& summary = run->summary;
            summary && counts_for_records(*run) && predicate(*summary)) {
            runs.push_back(&*summary);
        }
    }
    return runs;
}

/// A count of successes in a row.
struct Streak {
    int current = 0;
    int best = 0;

    void extend() { best = std::max(best, ++current); }
};

messages::EntityDescription describe_runs(const std::string& title, std::span<const RunSummary* const> runs,
                                          const content::Localizer& localizer) {
    if (runs.empty()) {
        return {title, {{localizer("records_none"), MessageTone::faint}}};
    }
    int wins = 0;
    int best_score = 0;
    int deepest = 0;
    int fewest_turns = std::numeric_limits<int>::max();
    int highest_rank = 0;
    Streak streak;
    for (const RunSummary* run : runs) {
        best_score = std::max(best_score, run->score);
        deepest = std::max(deepest, run->depth);
        if (is_won(*run)) {
            ++wins;
            fewest_turns = std::min(fewest_turns, run->turn);
            highest_rank = std::max(highest_rank, run->rank);
            streak.extend();
        } else {
            streak.current = 0;
        }
    }
    messages::EntityDescription description{
        title,
        {{localizer("records_runs", {{"runs", static_cast<int>(runs.size())}, {"wins", wins}})},
         {localizer("records_best", {{"score", best_score}, {"depth", deepest}})}}};
    if (wins > 0) {
        description.lines.push_back({localizer("records_wins", {{"turns", fewest_turns}, {"rank", highest_rank}})});
        description.lines.push_back(
            {localizer("records_streak", {{"current", streak.current}, {"best", streak.best}})});
    }
    return description;
}

/// Converts a daily seed, such as 20260314, to its day.
std::chrono::sys_days day_of(std::uint64_t seed) {
    return std::chrono::year{static_cast<int>(seed / 10'000)} / static_cast<int>(seed / 100 % 100) /
           static_cast<int>(seed % 100);
}

/// Only the first run of each day counts, because the player knows the levels after it.
messages::EntityDescription describe_daily_records(std::span<const RunListEntry> history,
                                                   const content::Localizer& localizer) {
    std::set<std::uint64_t> seeds;
    const std::vector<const RunSummary*> runs = ranked_runs(
        history, [&](const RunSummary& run) { return run.is_daily() && seeds.insert(run.seed).second; });
    messages::EntityDescription description = describe_runs(localizer("records_daily"), runs, localizer);
    Streak streak;
    std::chrono::sys_days last_day;
    const auto break_streak_before = [&](std::chrono::sys_days day) {
        streak.current = day - last_day > std::chrono::days{1} ? 0 : streak.current;
    };
    for (const std::uint64_t seed : seeds) {
        break_streak_before(day_of(seed));
        last_day = day_of(seed);
        streak.extend();
    }
    break_streak_before(day_of(daily_seed()));
    if (!runs.empty()) {
        description.lines.push_back(
            {localizer("records_days", {{"current", streak.current}, {"best", streak.best}})});
    }
    return description;
}

} // namespace

std::vector<RunListEntry> query_history(std::vector<RunListEntry> history, const HistoryQuery& query) {
    const bool has_filter = !query.player_class.empty() || query.only_won || query.only_daily;
    std::erase_if(history, [&](const RunListEntry& run) {
        return run.summary
                   ? (!query.player_class.empty() && run.summary->player_class != query.player_class) ||
                         (query.only_won && !is_won(*run.summary)) || (query.only_daily && !run.summary->is_daily())
                   : has_filter;
    });
    if (query.order != HistoryOrder::date) {
        std::ranges::stable_sort(history, std::greater{}, [&](const RunListEntry& run) {
            return run.summary
                       ? std::pair{query.order == HistoryOrder::depth ? run.summary->depth : 0, run.summary->score}
                       : std::pair{0, 0};
        });
    }
    return history;
}

int highest_open_rank(std::span<const RunListEntry> history, const Catalog& catalog,
                      Ref<PlayerClass> player_class) {
    int rank = 0;
    for (const RunSummary* win : ranked_runs(history, is_won)) {
        rank = win->player_class == catalog.id(player_class) ? std::max(rank, win->rank + 1) : rank;
    }
    return std::min(rank, catalog.highest_rank());
}

std::vector<messages::EntityDescription> describe_records(std::span<const RunListEntry> history,
                                                          const content::Localizer& localizer) {
    const Catalog& catalog = localizer.catalog();
    std::vector<messages::EntityDescription> records;
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        const auto is_of_class = [&](const RunSummary& run) {
            return run.player_class == catalog.id(player_class);
        };
        records.push_back(describe_runs(catalog[player_class].name, ranked_runs(history, is_of_class), localizer));
        if (const int rank = highest_open_rank(history, catalog, player_class); rank > 0) {
            records.back().lines.push_back({localizer("records_open_rank", {{"rank", rank}}), MessageTone::good});
        }
    }
    records.push_back(describe_daily_records(history, localizer));
    return records;
}

std::vector<content::MessageLine> describe_standing(const RunSummary& summary,
                                                    std::span<const RunListEntry> earlier,
                                                    const content::Localizer& localizer) {
    if (!summary.is_scored()) {
        return {};
    }
    const Catalog& catalog = localizer.catalog();
    int place = 1;
    int count = 1;
    for (const RunListEntry& run : earlier) {
        if (run.summary && run.summary->is_scored()) {
            place += int{run.summary->score >= summary.score};
            ++count;
        }
    }
    std::vector<content::MessageLine> lines{{localizer(count == 1   ? "standing_first"
                                                       : place == 1 ? "standing_best"
                                                                    : "standing_place",
                                                       {{"place", place}, {"count", count}}),
                                             place == 1 && count > 1 ? MessageTone::good : MessageTone::plain}};
    if (const Ref<PlayerClass> player_class = catalog.all<PlayerClass>().find(summary.player_class);
        player_class && is_won(summary) && !summary.unranked && summary.rank < catalog.highest_rank() &&
        summary.rank >= highest_open_rank(earlier, catalog, player_class)) {
        lines.push_back(
            {localizer("standing_rank", {{"rank", summary.rank + 1}, {"class", catalog[player_class].name}}),
             MessageTone::good});
    }
    const CareerTotals totals{earlier};
    std::vector<std::string> new_badges;
    for (const std::string& id : summary.badges) {
        if (const Ref<Badge> badge = catalog.all<Badge>().find(id); badge && !totals.badges.contains(id)) {
            new_badges.push_back(catalog[badge].name);
        }
    }
    if (!new_badges.empty()) {
        lines.push_back({localizer("standing_badges", {{"list", localizer.join(new_badges)}}), MessageTone::good});
    }
    return lines;
}

CareerTotals::CareerTotals(std::span<const RunListEntry> history, const RunSummary* current) {
    const auto add = [&](const RunSummary& summary) {
        badges.insert(summary.badges.begin(), summary.badges.end());
        if (summary.is_scored()) {
            std::ranges::for_each(summary.kills, [&](const KillCount& each) { kills[each.id] += each.count; });
            ++deaths[summary.killer];
        }
    };
    for (const RunListEntry& run : history) {
        if (run.summary) {
            add(*run.summary);
        }
    }
    if (current != nullptr && !current->has_ended()) {
        add(*current);
    }
}

messages::EntityDescription CareerTotals::describe(Ref<Prototype> kind, const content::Localizer& localizer) const {
    const Catalog& catalog = localizer.catalog();
    const Prototype& prototype = catalog[kind];
    const auto count_in = [&](const std::map<std::string, int>& counts) {
        const auto found = counts.find(catalog.id(kind));
        return found != counts.end() ? found->second : 0;
    };
    messages::EntityDescription description = messages::build_description(localizer, {kind});
    if (const auto& health = prototype.find<Health>(); health && prototype.find<Actor>()) {
        const Attack attack = prototype.find<Attack>().value_or(Attack{});
        description.lines.push_back({localizer(
            "codex_figures", {{"health", health->max}, {"damage", localizer.range_text(attack.damage.range())}})});
    }
    if (prototype.mind || count_in(deaths) > 0) {
        description.lines.push_back({localizer(prototype.mind ? "codex_kills" : "codex_deaths",
                                               {{"kills", count_in(kills)}, {"deaths", count_in(deaths)}}),
                                     MessageTone::notable});
    }
    return description;
}

} // namespace game
