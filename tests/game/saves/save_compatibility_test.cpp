// Tests that the game still reads the saves, replays, settings and other player files of every earlier release.

#include "game/profile/discoveries.hpp"
#include "game/profile/settings.hpp"
#include "tests/support/saved_run_testing.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

/// Test fixture with a temporary copy of tests/fixtures/format_N: a player's data folder, as written by the release
/// that introduced version N of the save format. Those folders are never regenerated; a new format adds a new one.
class ReleasedSaveFormats : public testing::TestWithParam<int> {
protected:
    ReleasedSaveFormats() {
        write_files(read_files_under(source_path(fmt::format("tests/fixtures/format_{}", GetParam()))),
                    temp_folder);
    }

    TempFolder temp_folder;
    DataFolder folder{temp_folder.path()};
    AutosavedRun::SharedContent installed_content =
        std::make_shared<content::LoadedContent>(content::load_content({{source_path("assets"), folder.mods()}}));
};

INSTANTIATE_TEST_SUITE_P(EachVersion, ReleasedSaveFormats, testing::Range(1, format_version + 1));

TEST_P(ReleasedSaveFormats, StillLoadEverySetting) {
    content::ModLoadProblems problems;
    const Settings settings = load_settings(folder, problems);
    EXPECT_EQ(problems.format_report(), "");
    EXPECT_TRUE((settings == Settings{.language = "ru",
                                      .mods = {"glowworm"},
                                      .text_size = 120,
                                      .zoom = -1,
                                      .full_screen = true,
                                      .glyphs = true,
                                      .high_contrast = true,
                                      .reduced_motion = true,
                                      .animation = AnimationSpeed::fast,
                                      .volume = 35,
                                      .effects_volume = 90,
                                      .ambience_volume = 50,
                                      .menu_volume = 0,
                                      .keyboard = {{InputAction::explore, {"F5"}}},
                                      .pad = {{InputAction::wait, {}}}}));
}

TEST_P(ReleasedSaveFormats, StillLoadTheCodex) {
    EXPECT_THAT(PlayerDiscoveries{folder}.codex_entries(installed_content->catalog),
                Contains(installed_content->catalog.all<Prototype>().find("rat")));
}

TEST_P(ReleasedSaveFormats, StillLoadTheHistoryAndItsReplays) {
    std::set<RunEnding> endings;
    for (const RunListEntry& entry : list_history(folder)) {
        const RunSummary summary = entry.summary.value_or(RunSummary{});
        endings.insert(summary.ending);
        Replay replay = open_replay(folder.replay(entry.id), installed_content);
        EXPECT_FALSE(replay.is_damaged());
        const Perception end = replay.decode_frame(replay.frame_positions().size() - 1).update.perception;
        EXPECT_EQ(std::tuple(end.turn, end.depth), std::tuple(summary.turn, summary.depth));
        EXPECT_GT(summary.score, 0);
    }
    EXPECT_THAT(endings, testing::UnorderedElementsAre(RunEnding::died, RunEnding::won));
}

TEST_P(ReleasedSaveFormats, StillResumeTheRunsInProgress) {
    const std::vector<RunListEntry> runs = list_runs_in_progress(folder, installed_content->catalog);
    EXPECT_EQ(runs.size(), 2U);
    for (const RunListEntry& entry : runs) {
        {
            // One of the stored runs comes from a killed process. Its last frames are added to its replay only
            // after the run is resumed and closed.
            AutosavedRun first = AutosavedRun::resume(folder, entry.id, installed_content);
            EXPECT_THAT(drain_notices_as_text(first),
                        Not(testing::AnyOf(HasSubstr("dropped"), HasSubstr("damaged"))));
            EXPECT_EQ(first.close(), std::nullopt);
        }
        AutosavedRun autosaved_run = AutosavedRun::resume(folder, entry.id, installed_content);
        const Perception now = autosaved_run.run().perception();
        // The last frame of the run's replay shows what the player saw when the run was saved.
        Replay replay = open_replay(folder.replay(entry.id), installed_content);
        const Perception at_save = replay.decode_frame(replay.frame_positions().size() - 1).update.perception;
        EXPECT_GT(at_save.depth, 1);
        // A run from before the lantern had abilities gains them.
        const auto outline = [&](const Perception& perception) {
            std::multiset<std::pair<Ref<Prototype>, int>> items;
            for (const CarriedItem& item : perception.inventory) {
                if (!installed_content->catalog[item.kind].find<Ability>()) {
                    items.emplace(item.kind, item.count);
                }
            }
            return std::tuple{perception.turn, perception.depth, perception.player.cell, perception.lantern.oil,
                              items};
        };
        EXPECT_EQ(outline(now), outline(at_save));
        const Catalog& catalog = autosaved_run.content()->catalog;
        EXPECT_EQ(now.ability_for(InputAction::focus, catalog) != nullptr,
                  catalog.rules().abilities.contains(InputAction::focus))
            << entry.id;
        // An old replay must either still verify, or report a different rules version or changed mods. Any other
        // failure means that the rules changed and `Run::rules_version` was not increased.
        const std::string rules_changed = "The version of the rules differs";
        EXPECT_THAT(replay.verify(*autosaved_run.content()).value_or(rules_changed),
                    testing::AnyOf(HasSubstr(rules_changed), HasSubstr("the mods have changed")));
        play_with_bot(autosaved_run, 20);
        EXPECT_GT(autosaved_run.summary().turn, at_save.turn);
    }
}

} // namespace
} // namespace game::test
