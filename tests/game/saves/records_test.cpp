// Tests for what is computed from the history: open ranks, records, streaks, badges and kills.

#include "game/run/new_run_options.hpp"
#include "tests/game/saves/saves_fixture.hpp"

namespace game::test {
namespace {

using testing::ElementsAre;

RunSummary ended_run(RunEnding ending, int score, int rank = 0, const std::string& player_class = "base:prowler") {
    RunSummary summary;
    summary.player_class = player_class;
    summary.ending = ending;
    summary.score = score;
    summary.depth = score % 10;
    summary.turn = 10 * score;
    summary.rank = rank;
    return summary;
}

/// Makes a history from runs that are given oldest first. A run's id is its number in that order.
std::vector<RunListEntry> history_of(const std::vector<RunSummary>& runs) {
    std::vector<RunListEntry> history;
    for (const RunSummary& run : runs) {
        history.insert(history.begin(), {std::to_string(history.size() + 1), run});
    }
    return history;
}

std::string joined(const std::vector<content::MessageLine>& lines) {
    std::string text;
    std::ranges::for_each(lines, [&](const content::MessageLine& line) { text += line.text + "\n"; });
    return text;
}

int open_rank_after(const std::vector<RunSummary>& runs) {
    return highest_open_rank(history_of(runs), base_catalog(), base_catalog().all<PlayerClass>().find("prowler"));
}

TEST(Ranks, AreOpenedOnlyByARankedWinWithTheSameClass) {
    RunSummary gentle = ended_run(RunEnding::won, 1);
    gentle.unranked = true;
    RunSummary practice = ended_run(RunEnding::won, 1);
    practice.practice_mode = true;
    RunSummary tutorial = ended_run(RunEnding::won, 1);
    tutorial.level = "base:tutorial";
    EXPECT_EQ(open_rank_after({gentle, practice, tutorial, ended_run(RunEnding::died, 1, 4),
                               ended_run(RunEnding::won, 1, 4, "base:cinder")}),
              0);
    EXPECT_EQ(open_rank_after({ended_run(RunEnding::won, 1, 2), ended_run(RunEnding::won, 1)}), 3);
    EXPECT_EQ(open_rank_after({ended_run(RunEnding::won, 1, 10)}), 10);
}

TEST(Ranks, BringTheRulesOfAllLowerRanks) {
    const Catalog& catalog = base_catalog();
    std::set<int> ranks;
    for (const Ref<StartOption> option : NewRunOptions{.rank = 3}.to_start_options(catalog).options) {
        ranks.insert(catalog[option].rank);
    }
    EXPECT_THAT(ranks, ElementsAre(1, 2, 3));
}

TEST(History, SortsAndFilters) {
    const std::vector<RunListEntry> history =
        history_of({ended_run(RunEnding::died, 19), ended_run(RunEnding::won, 45, 0, "base:cinder"),
                    ended_run(RunEnding::won, 31)});
    const auto listed = [&](const HistoryQuery& query) {
        std::string ids;
        std::ranges::for_each(query_history(history, query), [&](const RunListEntry& run) { ids += run.id; });
        return ids;
    };
    EXPECT_EQ(listed({}), "321");
    EXPECT_EQ(listed({.order = HistoryOrder::score}), "231");
    EXPECT_EQ(listed({.order = HistoryOrder::depth}), "123");
    EXPECT_EQ(listed({.player_class = "base:prowler"}), "31");
    EXPECT_EQ(listed({.only_won = true}), "32");
    EXPECT_EQ(listed({.only_daily = true}), "");
}

TEST(Records, CountWinsInARowAndOnlyTheFirstRunOfEachDay) {
    const auto daily = [](RunEnding ending, std::uint64_t day, int score) {
        RunSummary summary = ended_run(ending, score);
        summary.seed = day;
        summary.began_on_its_day = true;
        return summary;
    };
    const std::vector<messages::EntityDescription> records =
        describe_records(history_of({daily(RunEnding::won, 20240228, 7), daily(RunEnding::won, 20240229, 5),
                                     daily(RunEnding::died, 20240301, 1), daily(RunEnding::won, 20240301, 9)}),
                         content::Localizer{base_catalog()});
    EXPECT_EQ(joined(records.at(base_catalog().all<PlayerClass>().find("prowler").index).lines),
              "Runs: 4. Wins: 3.\nBest score: 9. Greatest depth: 9.\nFastest win: 50 turns. Highest rank won: 0.\n"
              "Wins in a row: 1 now, 2 at best.\nRanks up to 1 are open.\n");
    EXPECT_THAT(joined(records.back().lines), testing::AllOf(HasSubstr("Runs: 3. Wins: 2.\nBest score: 7."),
                                                             HasSubstr("Days played in a row: 0 now, 3 at best.")));
}

TEST(Standing, GivesThePlaceByScoreAndARankOnlyWhenItIsNew) {
    const content::Localizer localizer{base_catalog()};
    const RunSummary win = ended_run(RunEnding::won, 20);
    EXPECT_EQ(joined(describe_standing(win, history_of({ended_run(RunEnding::died, 30)}), localizer)),
              "By score, this is number 2 of your 2 runs.\nRank 1 is now open to the Prowler.\n");
    EXPECT_EQ(joined(describe_standing(win, history_of({ended_run(RunEnding::won, 10)}), localizer)),
              "This is your best score in 2 runs.\n");
}

using Badges = Saves;

TEST_F(Badges, AreAnnouncedOnceSurviveASaveAndAreNotEarnedInPractice) {
    const TempFolder mod;
    const AutosavedRun::SharedContent content = load_valid_content({mod.write(
        "m.toml", "[mod]\nid = 'm'\n[badge.still]\nname = 'Still'\ndescription = 'Wait.'\nif = 'turn == 1'")});
    const auto wait_twice = [](AutosavedRun& run) {
        run.submit(command::Wait{});
        run.submit(command::Wait{});
        return drain_notices_as_text(run);
    };
    AutosavedRun practice{content, {.seed = 1, .practice_mode = true}, folder};
    EXPECT_EQ(wait_twice(practice), "");

    AutosavedRun first{content, {.seed = 1}, folder};
    EXPECT_EQ(wait_twice(first), "New badge: Still. Wait.\n");
    const std::string id = first.id();
    first = AutosavedRun{content, {}, std::nullopt};
    AutosavedRun resumed = AutosavedRun::resume(folder, id, content);
    resumed.abandon();
    resumed.close();
    EXPECT_THAT(CareerTotals{list_history(folder)}.badges, ElementsAre("m:still"));

    AutosavedRun second{content, {.seed = 2}, folder};
    EXPECT_EQ(wait_twice(second), "");
    EXPECT_THAT(second.summary().badges, ElementsAre("m:still"));
}

} // namespace
} // namespace game::test
