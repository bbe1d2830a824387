#pragma once

// What a player has achieved over all their runs: records, streaks, open ranks, badges and kills. All of it is
// computed from the history, so there is no other file to keep in step with it.

#include "game/saves/run_list.hpp"

#include <map>
#include <set>

namespace game {

enum class HistoryOrder { date, score, depth };
constexpr auto names(HistoryOrder tag) {
    return enumerator_names(tag);
}

/// Says which ended runs to list, and in which order.
struct HistoryQuery {
    HistoryOrder order = HistoryOrder::date;
    /// The id of a class, or empty for all classes.
    std::string player_class{};
    bool only_won = false;
    bool only_daily = false;
};

/// Returns the runs that match the query, best or newest first. `history` must be ordered newest first, as it must
/// for all the functions in this file.
std::vector<RunListEntry> query_history(std::vector<RunListEntry> history, const HistoryQuery& query);

/// Returns the highest rank at which the player may start a run with this class.
int highest_open_rank(std::span<const RunListEntry> history, const Catalog& catalog, Ref<PlayerClass> player_class);

/// Describes the records and streaks of each class, in the catalog's order, and then those of the daily seed.
std::vector<messages::EntityDescription> describe_records(std::span<const RunListEntry> history,
                                                          const content::Localizer& localizer);

/// Says how a run that has just ended compares with the `earlier` ones: its place by score, and the rank and
/// badges that it is the first to earn.
std::vector<content::MessageLine> describe_standing(const RunSummary& summary,
                                                    std::span<const RunListEntry> earlier,
                                                    const content::Localizer& localizer);

/// Totals over many runs. All keys are ids.
struct CareerTotals {
    std::set<std::string> badges;
    std::map<std::string, int> kills;
    std::map<std::string, int> deaths;

    /// Adds the runs of the history, and `current` if that is not null and has not ended.
    explicit CareerTotals(std::span<const RunListEntry> history = {}, const RunSummary* current = nullptr);

    /// Describes a kind of entity for the codex, with how often it has killed the player and been killed.
    [[nodiscard]] messages::EntityDescription describe(Ref<Prototype> kind,
                                                       const content::Localizer& localizer) const;
};

} // namespace game
