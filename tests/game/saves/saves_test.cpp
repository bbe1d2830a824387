#include "game/profile/discoveries.hpp"
#include "game/profile/settings.hpp"
#include "tests/support/saved_run_testing.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

namespace fs = std::filesystem;

struct Saves : testing::Test {
    TempFolder scratch;
    DataFolder folder{scratch.path()};

    /// Plays a new run, and leaves it.
    std::pair<std::string, std::uint64_t>
    leave_run(std::uint64_t seed, int commands, const AutosavedRun::SharedContent& content = base_content()) const {
        AutosavedRun expedition{content, {seed}, folder};
        play_with_bot(expedition, commands);
        return {expedition.id(), expedition.run().hash()};
    }
    [[nodiscard]] AutosavedRun resume(const std::string& id = {}) const {
        return AutosavedRun::resume(folder, id, base_content());
    }
};

TEST_F(Saves, GoOnFromWhereTheyWereLeftAndNeverTakeAnothersPlace) {
    const auto [first, first_hash] = leave_run(1, 10);
    const auto [second, second_hash] = leave_run(1, 20);
    EXPECT_NE(first, second);
    EXPECT_EQ(resume().run().hash(), second_hash);
    EXPECT_EQ(resume(first).run().hash(), first_hash);
    AutosavedRun last = resume();
    EXPECT_EQ(last.id(), first);
    EXPECT_EQ(drain_notices_as_text(last), "");
    EXPECT_FALSE(last.log().empty());
}

TEST_F(Saves, CannotBePlayedTwiceAtOnce) {
    AutosavedRun playing{base_content(), {1}, folder};
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("being played"));
    playing.close();
    EXPECT_EQ(resume().id(), playing.id());
}

TEST_F(Saves, EndWithTheRunAndLeaveARecordASummaryAndAReplay) {
    const TempFolder mods;
    const auto content =
        load_valid_content({mods.write("m.toml", "[mod]\nid = 'm'\n[patch.rules.main]\nwin = 'turn == 3'")});
    const std::string id = leave_run(7, 50, content).first;
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("no run to continue"));
    const std::vector<RunListEntry> history = list_history(folder);
    ASSERT_EQ(history.size(), 1U);
    const RunSummary summary = history[0].summary.value_or(RunSummary{});
    EXPECT_EQ(summary.ending, RunEnding::won);
    EXPECT_EQ(summary.score, 1139);
    EXPECT_THAT(read_text(folder.history_text(id)),
                testing::AllOf(HasSubstr("Score: 1139"), HasSubstr("Seed: 7"), HasSubstr("lamp pole")));
    EXPECT_EQ(open_replay(folder.replay(id), content).verify(*content), std::nullopt);
    EXPECT_FALSE(fs::exists(folder.run(id)));
}

TEST_F(Saves, OfARehearsalAreNotScored) {
    leave_run(1, 3);
    EXPECT_EQ(resume().submit(command::DebugRevealMap{}).refusal, RefusalReason::no_console);
    AutosavedRun expedition = AutosavedRun::resume(folder, {}, base_content(), {}, true);
    EXPECT_EQ(expedition.submit(command::DebugGoToDepth{2}).perception.depth, 2);
    expedition.abandon();
    const RunSummary summary = list_history(folder).at(0).summary.value_or(RunSummary{});
    EXPECT_TRUE(summary.practice_mode);
    EXPECT_EQ(summary.score, 0);
    EXPECT_EQ(open_replay(folder.replay(expedition.id()), base_content()).verify(*base_content()), std::nullopt);
}

TEST_F(Saves, ThatAreDamagedFallBackSayWhatWasLostAndAreKeptAside) {
    const std::string id = leave_run(1, 10).first;
    const int before = resume().summary().turn;
    std::optional<AutosavedRun> later = resume();
    play_with_bot(*later, 5);
    const int lost = later->summary().turn - before;
    later.reset();
    const std::string save = read_text(folder.run(id) / "save");
    for (const auto& [name, bytes] : read_files_under(folder.run(id))) {
        if (name == "save" || name.starts_with("journal")) {
            scratch.write(folder.run(id) / name, bytes.substr(0, 20));
        }
    }
    later = resume();
    EXPECT_EQ(later->summary().turn, before);
    EXPECT_THAT(drain_notices_as_text(*later), HasSubstr(fmt::format("{} turns were lost", lost)));
    EXPECT_THAT(read_files_under(folder.damaged()),
                Contains(testing::Pair(HasSubstr("-save-"), save.substr(0, 20))));
    play_with_bot(*later, 8);
    later.reset();
    later = resume();
    EXPECT_EQ(drain_notices_as_text(*later), "");
    EXPECT_EQ(open_replay(folder.replay(id), base_content()).verify(*base_content()), std::nullopt);
}

TEST_F(Saves, ThatFallBackTakeTheirReplayWithThem) {
    const std::string id = leave_run(1, 3).first;
    const std::string early = read_text(folder.run(id) / "save");
    std::optional<AutosavedRun> expedition = resume();
    play_with_bot(*expedition, 10);
    expedition.reset();
    fs::remove_all(folder.run(id));
    scratch.write("runs/" + id + "/save", early);

    // It is killed on the other branch, before any checkpoint.
    expedition = resume();
    expedition->submit(command::ToggleFlare{});
    expedition->submit(command::Wait{});
    const TempFolder killed;
    write_files(read_files_under(scratch.path()), killed);
    const DataFolder after{killed.path()};
    AutosavedRun::resume(after, {}, base_content()).abandon();
    Replay replay = open_replay(after.replay(id), base_content());
    EXPECT_EQ(replay.verify(*base_content()), std::nullopt);
    EXPECT_EQ(replay.frame_positions().back().turn, expedition->summary().turn);
}

TEST_F(Saves, NeedNeitherTheirSpareFilesNorTheirReplay) {
    const auto [id, hash] = leave_run(1, 3);
    for (const fs::path& spare : {folder.run(id) / "mark", folder.replay(id)}) {
        fs::remove(spare);
        fs::create_directory(spare);
    }
    AutosavedRun expedition = resume();
    EXPECT_EQ(expedition.run().hash(), hash);
    expedition.abandon();
    EXPECT_TRUE(list_runs_in_progress(folder, base_content()->catalog).empty());
    EXPECT_EQ(list_history(folder).at(0).summary.value_or(RunSummary{}).ending, RunEnding::abandoned);
}

TEST_F(Saves, WithAnyOneFileCutOrFlippedLoseNothing) {
    const auto [id, hash] = leave_run(1, 6);
    Random random{1};
    const std::map<std::string, std::string> whole = read_files_under(scratch.path());
    for (const auto& [name, bytes] : whole) {
        for (int n = 0; n < 6; ++n) {
            const TempFolder copy;
            write_files(whole, copy);
            std::string harmed = bytes;
            const auto at = static_cast<std::size_t>(random.below(n < 2 ? 36 : static_cast<int>(bytes.size())));
            harmed[at] = static_cast<char>(harmed[at] ^ (1 << random.below(8)));
            copy.write(name, n % 2 == 0 ? harmed : bytes.substr(0, at));
            EXPECT_EQ(AutosavedRun::resume({copy.path()}, {}, base_content()).run().hash(), hash)
                << name << " at " << at;
        }
    }
}

TEST_F(Saves, ThatAreWhollyRuinedAreMovedAsideSoThatOthersCanBePlayed) {
    const std::uint64_t hash = leave_run(1, 3).second;
    const std::string id = leave_run(2, 3).first;
    for (const auto& [name, bytes] : read_files_under(folder.run(id))) {
        scratch.write(folder.run(id) / name, "nonsense");
    }
    EXPECT_THAT(thrown_message([&] { return resume(id); }), HasSubstr("can be read"));
    EXPECT_EQ(read_text(folder.damaged() / id / "save"), "nonsense");
    EXPECT_EQ(resume().run().hash(), hash);
}

TEST_F(Saves, AreClearedAwayOnlyIfTheyHoldNothing) {
    scratch.write("runs/stillborn/journal-0000000001", "");
    scratch.write("runs/strange/something_else", "precious");
    ASSERT_EQ(list_runs_in_progress(folder, base_content()->catalog).size(), 1U);
    EXPECT_THAT(read_files_under(folder.runs()), testing::ElementsAre(testing::Key("strange/something_else")));
}

TEST_F(Saves, FromANewerVersionAreRefusedAndLeftAlone) {
    const std::string id = leave_run(1, 3).first;
    scratch.write("runs/" + id + "/save",
                  encode_record({FileRecord::RecordKind::save, 99, 3, format_version + 1}, "new"));
    const auto before = read_files_under(scratch.path());
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr(id + " is from a newer version"));
    EXPECT_EQ(read_files_under(scratch.path()), before);
}

TEST_F(Saves, RememberTheirModsAndFollowThemAsTheyChange) {
    const TempFolder mods;
    const auto write_mod = [&](const std::string& more) {
        return mods.write("pets.toml",
                          "[mod]\nid = 'pets'\n[entity.cat]\nname = 'cat'\nactor = {}\nhealth = { max = 9 }\n" +
                              more);
    };
    const std::string level =
        "[entity.toy]\nname = 'toy'\nitem = {}\n[terrain.rug]\nname = 'rug'\n"
        "[level.home]\nmap = '@_c!'\nlegend = { c = 'cat', '!' = 'toy' }\nterrain = { _ = 'rug' }";
    const std::string path = write_mod(level);
    const auto content = load_valid_content({path});
    AutosavedRun{content, {.level = content->catalog.all<DrawnLevel>().find("home")}, folder}.submit(
        command::Wait{});
    EXPECT_EQ(resume().run().perception().entities.size(), 2U);

    fs::remove(path);
    const auto before = read_files_under(scratch.path());
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("needs the mod 'pets'"));
    EXPECT_EQ(read_files_under(scratch.path()), before);

    write_mod("mind = {}\n[entity.ant]\nname = 'ant'\n[patch.entity.cat]\nhealth.max = 20");
    AutosavedRun changed = resume();
    EXPECT_THAT(drain_notices_as_text(changed),
                testing::AllOf(HasSubstr("have changed"), HasSubstr("dropped: pets:rug, pets:toy.")));
    const Perception& now = changed.submit(command::Wait{}).perception;
    ASSERT_EQ(now.entities.size(), 1U);
    EXPECT_EQ(changed.content()->catalog.id(now.entities[0].kind), "pets:cat");
    EXPECT_EQ(now.entities[0].vitals.value_or(CreatureInfo{}).max_health, 20);
    EXPECT_TRUE(now.entities[0].is_monster());
}

TEST_F(Saves, WarnWhileTheyCannotBeWrittenAndCatchUpWhenTheyCan) {
    scratch.write("runs", "a file is in the way");
    AutosavedRun expedition{base_content(), {1}, folder};
    play_with_bot(expedition, 5);
    EXPECT_THAT(drain_notices_as_text(expedition), HasSubstr("cannot be saved"));
    fs::remove(folder.runs());
    EXPECT_THAT(drain_notices_as_text(expedition), HasSubstr("being saved again"));
    EXPECT_EQ(expedition.close(), std::nullopt);
    EXPECT_EQ(resume().run().hash(), expedition.run().hash());
    EXPECT_EQ(open_replay(folder.replay(expedition.id()), base_content()).verify(*base_content()), std::nullopt);
}

TEST_F(Saves, OfSettingsKeepWhatWasWrittenByHand) {
    const auto store_mods = [&](const std::vector<std::string>& mods) {
        Settings next;
        next.mods = mods;
        save_settings(folder, {}, next, source_path("assets/settings.toml"));
    };
    content::LoadProblems problems;
    store_mods({"a"});
    EXPECT_THAT(load_settings(folder, problems).mods, testing::ElementsAre("a"));
    scratch.write("settings.toml", "# mine\r\nmods = [ # [x]\r\n  'a]',\r\n] # end\r\nvolume = 5");
    store_mods({"b", "c\""});
    EXPECT_EQ(read_text(folder.settings()), "# mine\r\nmods = [\"b\", \"c\\\"\"] # end\r\nvolume = 5");
    EXPECT_FALSE(problems.has_errors());

    scratch.write("settings.toml", "volume = 500\nlanguage = 'ru'");
    const Settings settings = load_settings(folder, problems);
    EXPECT_EQ(settings.volume, Settings{}.volume);
    EXPECT_EQ(settings.language, "ru");
    EXPECT_THAT(problems.format_report(), HasSubstr("settings.toml:1:10: error: 'volume' must be from 0 to 100"));
    EXPECT_THAT(thrown_message([&] { store_mods({"a"}); }), HasSubstr("'volume'"));
    EXPECT_EQ(read_text(folder.settings()), "volume = 500\nlanguage = 'ru'");
}

TEST_F(Saves, OfSettingsChangeKeysHoweverTheirTableWasWritten) {
    Settings next;
    next.volume = 7;
    next.glyphs = true;
    next.keyboard = {{InputAction::wait, {"\\", "#"}}};
    for (const std::string keys :
         {"[keyboard]\nrest = ['5'] # old\nget = [\n']',\n]\n", "keyboard.rest = ['5']\nkeyboard.get = []\n",
          "keyboard = { rest = ['5'], get = [] }\n"}) {
        scratch.write("settings.toml", "volume=100 # loud\n" + keys + "[pad]\nwait = ['A']");
        save_settings(folder, {}, next, {});
        EXPECT_EQ(read_text(folder.settings()),
                  "volume=7 # loud\nglyphs = true\nkeyboard.wait = [\"\\\\\", \"#\"]\n[pad]\nwait = ['A']");
    }
    content::LoadProblems problems;
    scratch.write("settings.toml", "pad.wait = ['Starts']");
    EXPECT_THAT(load_settings(folder, problems).pad, IsEmpty());
    EXPECT_THAT(problems.format_report(),
                HasSubstr("settings.toml:1:13: error: no button is called 'Starts'; did you mean 'Start'?"));
}

TEST(Seeds, GiveTheSameLevelWhateverWasDoneAboveIt) {
    const auto depth_2_after = [](int commands) {
        AutosavedRun expedition{base_content(), {.seed = 4, .practice_mode = true}, std::nullopt};
        play_with_bot(expedition, commands);
        expedition.submit(command::DebugGoToDepth{2});
        std::set<std::pair<Cell, Ref<Prototype>>> things;
        for (const KnownEntity& thing : expedition.submit(command::DebugRevealMap{}).perception.entities) {
            if (!thing.is_monster()) {
                things.emplace(thing.cell, thing.kind);
            }
        }
        return things;
    };
    EXPECT_GT(depth_2_after(0).size(), 20U);
    EXPECT_TRUE(depth_2_after(0) == depth_2_after(60));
}

/// Each release's files, as it wrote them. They are never made again: a new format adds a folder.
/// A copy of a player's folder, as the release that brought in this version of the format left it.
class Fixtures : public testing::TestWithParam<int> {
protected:
    Fixtures() {
        write_files(read_files_under(source_path(fmt::format("tests/fixtures/format_{}", GetParam()))), scratch);
    }

    TempFolder scratch;
    DataFolder folder{scratch.path()};
    AutosavedRun::SharedContent installed =
        std::make_shared<content::LoadedContent>(content::load_content({{source_path("assets"), folder.mods()}}));
};

INSTANTIATE_TEST_SUITE_P(OfEachFormat, Fixtures, testing::Range(1, format_version + 1));

TEST_P(Fixtures, KeepEverySetting) {
    content::LoadProblems problems;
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

TEST_P(Fixtures, KeepTheCodex) {
    EXPECT_THAT(Discoveries{folder}.codex_entries(installed->catalog),
                Contains(installed->catalog.all<Prototype>().find("rat")));
}

TEST_P(Fixtures, KeepTheHistoryAndItsReplays) {
    std::set<RunEnding> endings;
    for (const RunListEntry& entry : list_history(folder)) {
        const RunSummary summary = entry.summary.value_or(RunSummary{});
        endings.insert(summary.ending);
        Replay replay = open_replay(folder.replay(entry.id), installed);
        EXPECT_FALSE(replay.is_damaged());
        const Perception end = replay.decode_frame(replay.frame_positions().size() - 1).update.perception;
        EXPECT_EQ(std::tuple(end.turn, end.depth), std::tuple(summary.turn, summary.depth));
        EXPECT_GT(summary.score, 0);
    }
    EXPECT_THAT(endings, testing::UnorderedElementsAre(RunEnding::died, RunEnding::won));
}

TEST_P(Fixtures, KeepTheRunsInProgress) {
    const std::vector<RunListEntry> runs = list_runs_in_progress(folder, installed->catalog);
    EXPECT_EQ(runs.size(), 2U);
    for (const RunListEntry& entry : runs) {
        {
            // One of them was killed, and its last frames reach the replay only when it has been taken up and left.
            AutosavedRun first = AutosavedRun::resume(folder, entry.id, installed);
            EXPECT_THAT(drain_notices_as_text(first),
                        Not(testing::AnyOf(HasSubstr("dropped"), HasSubstr("damaged"))));
            EXPECT_EQ(first.close(), std::nullopt);
        }
        AutosavedRun expedition = AutosavedRun::resume(folder, entry.id, installed);
        const Perception now = expedition.run().perception();
        // The last frame of its replay is what the player saw when it was saved.
        Replay replay = open_replay(folder.replay(entry.id), installed);
        const Perception then = replay.decode_frame(replay.frame_positions().size() - 1).update.perception;
        EXPECT_GT(then.depth, 1);
        EXPECT_EQ(std::tuple(now.turn, now.depth, now.player.cell, now.lantern.oil, now.inventory),
                  std::tuple(then.turn, then.depth, then.player.cell, then.lantern.oil, then.inventory));
        // If it no longer plays the same with the same mods, `rules::version` should have been raised.
        const std::string excuse = "The version of the rules differs";
        EXPECT_THAT(replay.verify(*expedition.content()).value_or(excuse), HasSubstr(excuse));
        play_with_bot(expedition, 20);
        EXPECT_GT(expedition.summary().turn, then.turn);
    }
}

} // namespace
} // namespace game::test
