// Tests for saving and resuming a run, including recovery from damaged files and from changed mods.

#include "tests/game/saves/saves_fixture.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

namespace fs = std::filesystem;

TEST_F(Saves, ResumeTheExactStateAndNeverOverwriteAnotherRun) {
    const auto [first, first_hash] = play_and_close_run(1, 10);
    const auto [second, second_hash] = play_and_close_run(1, 20);
    EXPECT_NE(first, second);
    EXPECT_EQ(resume().run().hash(), second_hash);
    EXPECT_EQ(resume(first).run().hash(), first_hash);
    AutosavedRun last = resume();
    EXPECT_EQ(last.id(), first);
    EXPECT_EQ(drain_notices_as_text(last), "");
    EXPECT_FALSE(last.log().empty());
}

TEST_F(Saves, CannotBeResumedWhileInUse) {
    AutosavedRun playing{base_content(), {1}, folder};
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("being played"));
    playing.close();
    EXPECT_EQ(resume().id(), playing.id());
}

TEST_F(Saves, AreReplacedByAHistoryEntryAndAReplayWhenTheRunEnds) {
    const TempFolder mods;
    const auto content =
        load_valid_content({mods.write("m.toml", "[mod]\nid = 'm'\n[patch.rules.main]\nwin = 'turn == 3'")});
    const std::string id = play_and_close_run(7, 50, content).first;
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("no run to continue"));
    const std::vector<RunListEntry> history = list_history(folder);
    ASSERT_EQ(history.size(), 1U);
    const RunSummary summary = history[0].summary.value_or(RunSummary{});
    EXPECT_EQ(summary.ending, RunEnding::won);
    EXPECT_EQ(summary.score, 1140);
    EXPECT_THAT(read_text(folder.history_text(id)),
                testing::AllOf(HasSubstr("Score: 1140"), HasSubstr("Seed: 7"), HasSubstr("lamp pole")));
    EXPECT_EQ(open_replay(folder.replay(id), content).verify(*content), std::nullopt);
    EXPECT_FALSE(fs::exists(folder.run(id)));
}

TEST_F(Saves, AreCopiedForPracticeModeSoThatTheRunKeepsItsScore) {
    const std::string id = play_and_close_run(1, 3).first;
    EXPECT_EQ(resume().submit(command::DebugRevealMap{}).refusal, CommandRefusalReason::no_console);
    const auto files_before = std::pair{read_files_under(folder.run(id)), read_text(folder.replay(id))};
    const auto resume_for_practice = [&] { return AutosavedRun::resume(folder, {}, base_content(), {}, true); };
    AutosavedRun first_copy = resume_for_practice();
    EXPECT_THAT(drain_notices_as_text(first_copy), testing::AllOf(HasSubstr("practice copy"), HasSubstr(id)));
    EXPECT_EQ(first_copy.submit(command::DebugGoToDepth{2}).perception.depth, 2);
    EXPECT_EQ(first_copy.close(), std::nullopt);
    EXPECT_TRUE(files_before == std::pair(read_files_under(folder.run(id)), read_text(folder.replay(id))));
    EXPECT_EQ(find_run_to_continue(list_runs_in_progress(folder, base_content()->catalog), false)->id, id);

    AutosavedRun autosaved_run = resume_for_practice();
    EXPECT_EQ(autosaved_run.id(), first_copy.id());
    EXPECT_FALSE(resume().summary().practice_mode);
    autosaved_run.abandon();
    const RunSummary summary = list_history(folder).at(0).summary.value_or(RunSummary{});
    EXPECT_TRUE(summary.practice_mode);
    EXPECT_EQ(summary.score, 0);
    EXPECT_EQ(open_replay(folder.replay(autosaved_run.id()), base_content()).verify(*base_content()), std::nullopt);
}

TEST_F(Saves, FallBackToAnOlderSaveReportLostTurnsAndKeepTheDamagedFile) {
    const std::string id = play_and_close_run(1, 10).first;
    const int before = resume().summary().turn;
    std::optional<AutosavedRun> resumed = resume();
    play_with_bot(*resumed, 5);
    const int lost_turns = resumed->summary().turn - before;
    resumed.reset();
    const std::string save = read_text(folder.run(id) / "save");
    for (const auto& [name, bytes] : read_files_under(folder.run(id))) {
        if (name == "save" || name.starts_with("journal")) {
            temp_folder.write(folder.run(id) / name, bytes.substr(0, 20));
        }
    }
    resumed = resume();
    EXPECT_EQ(resumed->summary().turn, before);
    EXPECT_THAT(drain_notices_as_text(*resumed), HasSubstr(fmt::format("{} turns were lost", lost_turns)));
    EXPECT_THAT(read_files_under(folder.damaged_saves()),
                Contains(testing::Pair(HasSubstr("-save-"), save.substr(0, 20))));
    play_with_bot(*resumed, 8);
    resumed.reset();
    resumed = resume();
    EXPECT_EQ(drain_notices_as_text(*resumed), "");
    EXPECT_EQ(open_replay(folder.replay(id), base_content()).verify(*base_content()), std::nullopt);
}

TEST_F(Saves, RewindTheReplayWhenAnOlderSaveIsResumed) {
    const std::string id = play_and_close_run(1, 3).first;
    const std::string early_save = read_text(folder.run(id) / "save");
    std::optional<AutosavedRun> autosaved_run = resume();
    play_with_bot(*autosaved_run, 10);
    autosaved_run.reset();
    fs::remove_all(folder.run(id));
    temp_folder.write("runs/" + id + "/save", early_save);

    // Resume the older save and play different commands. Then simulate a killed process by copying the files while
    // the run is still open, before it writes another full save.
    autosaved_run = resume();
    autosaved_run->submit(command::ToggleFlare{});
    autosaved_run->submit(command::Wait{});
    const TempFolder copy_at_kill;
    write_files(read_files_under(temp_folder.path()), copy_at_kill);
    const DataFolder folder_after_kill{copy_at_kill.path()};
    AutosavedRun::resume(folder_after_kill, {}, base_content()).abandon();
    Replay replay = open_replay(folder_after_kill.replay(id), base_content());
    EXPECT_EQ(replay.verify(*base_content()), std::nullopt);
    EXPECT_EQ(replay.frame_positions().back().turn, autosaved_run->summary().turn);
}

TEST_F(Saves, WorkWithoutTheMarkFileOrTheReplay) {
    const auto [id, hash] = play_and_close_run(1, 3);
    for (const fs::path& optional_file : {folder.run(id) / "mark", folder.replay(id)}) {
        fs::remove(optional_file);
        fs::create_directory(optional_file);
    }
    AutosavedRun autosaved_run = resume();
    EXPECT_EQ(autosaved_run.run().hash(), hash);
    autosaved_run.abandon();
    EXPECT_TRUE(list_runs_in_progress(folder, base_content()->catalog).empty());
    EXPECT_EQ(list_history(folder).at(0).summary.value_or(RunSummary{}).ending, RunEnding::abandoned);
}

TEST_F(Saves, LoseNothingIfAnyOneFileIsTruncatedOrHasABitFlipped) {
    const auto [id, hash] = play_and_close_run(1, 6);
    Random random{1};
    const std::map<std::string, std::string> intact_files = read_files_under(temp_folder.path());
    for (const auto& [name, bytes] : intact_files) {
        for (int n = 0; n < 6; ++n) {
            const TempFolder copy;
            write_files(intact_files, copy);
            std::string corrupted = bytes;
            const auto at = static_cast<std::size_t>(random.below(n < 2 ? 36 : static_cast<int>(bytes.size())));
            corrupted[at] = static_cast<char>(corrupted[at] ^ (1 << random.below(8)));
            copy.write(name, n % 2 == 0 ? corrupted : bytes.substr(0, at));
            EXPECT_EQ(AutosavedRun::resume({copy.path()}, {}, base_content()).run().hash(), hash)
                << name << " at " << at;
        }
    }
}

TEST_F(Saves, AreMovedToTheDamagedFolderIfNoFileIsReadable) {
    const std::uint64_t hash = play_and_close_run(1, 3).second;
    const std::string id = play_and_close_run(2, 3).first;
    for (const auto& [name, bytes] : read_files_under(folder.run(id))) {
        temp_folder.write(folder.run(id) / name, "nonsense");
    }
    EXPECT_THAT(thrown_message([&] { return resume(id); }), HasSubstr("can be read"));
    EXPECT_EQ(read_text(folder.damaged_saves() / id / "save"), "nonsense");
    EXPECT_EQ(resume().run().hash(), hash);
}

TEST_F(Saves, AreDeletedOnlyIfTheirFolderContainsNoData) {
    temp_folder.write("runs/stillborn/journal-0000000001", "");
    temp_folder.write("runs/strange/something_else", "precious");
    ASSERT_EQ(list_runs_in_progress(folder, base_content()->catalog).size(), 1U);
    EXPECT_THAT(read_files_under(folder.runs()), testing::ElementsAre(testing::Key("strange/something_else")));
}

TEST_F(Saves, FromANewerVersionAreRefusedAndNotModified) {
    const std::string id = play_and_close_run(1, 3).first;
    temp_folder.write("runs/" + id + "/save",
                      encode_record({FileRecord::FileRecordKind::save, 99, 3, format_version + 1}, "new"));
    const auto before = read_files_under(temp_folder.path());
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr(id + " is from a newer version"));
    EXPECT_EQ(read_files_under(temp_folder.path()), before);
}

TEST_F(Saves, RequireTheirModsAndAdaptWhenTheModsChange) {
    const TempFolder mods;
    const auto write_mod = [&](const std::string& extra_toml) {
        return mods.write("pets.toml",
                          "[mod]\nid = 'pets'\n[entity.cat]\nname = 'cat'\nactor = {}\nhealth = { max = 9 }\n" +
                              extra_toml);
    };
    const std::string level =
        "[entity.toy]\nname = 'toy'\nitem = {}\n[terrain.rug]\nname = 'rug'\n"
        "[level.home]\nmap = '@_c!'\nlegend = { c = 'cat', '!' = 'toy' }\nterrain = { _ = 'rug' }";
    const std::string path = write_mod(level);
    const auto content = load_valid_content({path});
    AutosavedRun{content, {.level = content->catalog.all<HandMadeLevel>().find("home")}, folder}.submit(
        command::Wait{});
    EXPECT_EQ(resume().run().perception().entities.size(), 2U);

    fs::remove(path);
    const auto before = read_files_under(temp_folder.path());
    EXPECT_THAT(thrown_message([&] { return resume(); }), HasSubstr("needs the mod 'pets'"));
    EXPECT_EQ(read_files_under(temp_folder.path()), before);

    write_mod("mind = {}\n[entity.ant]\nname = 'ant'\n[patch.entity.cat]\nhealth.max = 20");
    AutosavedRun changed = resume();
    EXPECT_THAT(drain_notices_as_text(changed),
                testing::AllOf(HasSubstr("have changed"), HasSubstr("dropped: pets:rug, pets:toy.")));
    const Perception& now = changed.submit(command::Wait{}).perception;
    ASSERT_EQ(now.entities.size(), 1U);
    EXPECT_EQ(changed.content()->catalog.id(now.entities[0].kind), "pets:cat");
    EXPECT_EQ(now.entities[0].info.value_or(CreatureInfo{}).max_health, 20);
    EXPECT_TRUE(now.entities[0].is_monster());
}

TEST_F(Saves, WarnWhileWritingFailsAndCatchUpAfterwards) {
    temp_folder.write("runs", "a file is in the way");
    AutosavedRun autosaved_run{base_content(), {1}, folder};
    play_with_bot(autosaved_run, 5);
    EXPECT_THAT(drain_notices_as_text(autosaved_run), HasSubstr("cannot be saved"));
    fs::remove(folder.runs());
    EXPECT_THAT(drain_notices_as_text(autosaved_run), HasSubstr("being saved again"));
    EXPECT_EQ(autosaved_run.close(), std::nullopt);
    EXPECT_EQ(resume().run().hash(), autosaved_run.run().hash());
    EXPECT_EQ(open_replay(folder.replay(autosaved_run.id()), base_content()).verify(*base_content()), std::nullopt);
}

TEST(Seeds, GiveTheSameLevelRegardlessOfPlayOnEarlierLevels) {
    const auto depth_2_after = [](int commands) {
        AutosavedRun autosaved_run{base_content(), {.seed = 4, .practice_mode = true}, std::nullopt};
        play_with_bot(autosaved_run, commands);
        autosaved_run.submit(command::DebugGoToDepth{2});
        std::set<std::tuple<int, int, std::string>> entities_found;
        for (const KnownEntity& entity : autosaved_run.submit(command::DebugRevealMap{}).perception.entities) {
            // Whether a trap is seen depends on the lantern.
            if (!entity.is_monster() && !base_content()->catalog[entity.kind].is_hidden_in_dark()) {
                // An item looks different once it is identified.
                const Prototype& kind = base_content()->catalog[entity.kind];
                entities_found.emplace(entity.cell.x, entity.cell.y,
                                       kind.is("flask") || kind.find<UnidentifiedItemLook>() ? "flask" : kind.key);
            }
        }
        return entities_found;
    };
    EXPECT_GT(depth_2_after(0).size(), 20U);
    EXPECT_EQ(depth_2_after(0), depth_2_after(60));
}

} // namespace
} // namespace game::test
