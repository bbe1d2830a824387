// Tests for situations in which the game could remove, overwrite or mix up a player's runs without being asked to.

#include "game/messages/event_messages.hpp"
#include "game/text_mode/text_mode.hpp"
#include "tests/game/saves/saves_fixture.hpp"

#include <sstream>

namespace game::test {
namespace {

namespace fs = std::filesystem;

/// Test fixture with a run that has been saved and closed. Its level contains an item named "toy", which is defined
/// by a mod that was loaded by its path.
struct ChangedMod : Saves {
    static constexpr const char* toy = "[entity.toy]\nname = 'toy'\nitem = {}\n"
                                       "[level.home]\nmap = '''\n@.!\n###'''\nlegend = { '!' = 'toy' }\n";

    ChangedMod() {
        const auto content = load_valid_content({write_mod(toy)});
        AutosavedRun run{content, {.level = content->catalog.all<HandMadeLevel>().find("home")}, folder};
        run.submit(command::Wait{});
        id = run.id();
        hash = run.run().hash();
    }
    std::string write_mod(const std::string& definitions) const {
        return mods.write("toys.toml", "[mod]\nid = 'toys'\n" + definitions);
    }

    TempFolder mods;
    std::string id;
    std::uint64_t hash = 0;
};

TEST_F(ChangedMod, DropsNothingForGoodUntilTheNextMove) {
    write_mod("");
    for (int visit = 0; visit < 3; ++visit) {
        AutosavedRun without_toy = resume();
        EXPECT_THAT(without_toy.run().perception().entities, IsEmpty());
        EXPECT_THAT(drain_notices_as_text(without_toy), HasSubstr("To get them back"));
        EXPECT_TRUE(without_toy.submit(command::DebugRevealMap{}).refusal);
    }
    EXPECT_EQ(read_files_under(folder.backups()).size(), 1U);
    const auto content = load_valid_content({write_mod(toy)});
    AutosavedRun with_toy = resume();
    EXPECT_EQ(with_toy.run().hash(), hash);
    EXPECT_EQ(drain_notices_as_text(with_toy), "");
    with_toy.close();
    EXPECT_EQ(open_replay(folder.replay(id), content).verify(*content), std::nullopt);
}

TEST_F(ChangedMod, LeavesABackupThatCanReplaceTheRunAfterAMove) {
    const std::string save = read_text(folder.run(id) / "save");
    write_mod("");
    resume().submit(command::Wait{});
    write_mod(toy);
    EXPECT_THAT(resume().run().perception().entities, IsEmpty());

    const fs::path backup = *fs::directory_iterator{folder.backups()};
    EXPECT_EQ(read_text(backup / "save"), save);
    fs::remove_all(folder.run(id));
    fs::rename(backup, folder.run(id));
    EXPECT_EQ(resume().run().hash(), hash);
}

TEST_F(ChangedMod, DoesNotResetATimerThatItRemovesOnlyForAWhile) {
    const std::string with_timer = std::string{toy} + "[patch.entity.toy]\ntimer.turns = 50";
    write_mod(with_timer);
    AutosavedRun run = resume();
    run.submit(command::Wait{});
    run.close();
    write_mod(toy);
    EXPECT_NE(resume().run().hash(), run.run().hash());
    write_mod(with_timer);
    EXPECT_EQ(resume().run().hash(), run.run().hash());
}

TEST_F(ChangedMod, CanBePutBackWhileTheRunIsOpen) {
    AutosavedRun run = resume();
    run.reload(load_valid_content({write_mod("")}));
    EXPECT_THAT(run.run().perception().entities, IsEmpty());
    EXPECT_EQ(read_files_under(folder.backups()).size(), 1U);
    run.reload(load_valid_content({write_mod(toy)}));
    EXPECT_EQ(run.run().hash(), hash);
}

TEST_F(ChangedMod, DoesNotReplaceTheSaveUntilTheBackupIsWritten) {
    write_mod("");
    temp_folder.write("backups", "a file is in the way");
    const auto files_before = read_files_under(temp_folder.path());
    AutosavedRun blocked = resume();
    blocked.submit(command::Wait{});
    EXPECT_THAT(blocked.close().value_or(""), HasSubstr("backups"));
    EXPECT_TRUE(read_files_under(temp_folder.path()) == files_before);

    AutosavedRun run = resume();
    run.submit(command::Wait{});
    fs::remove(folder.backups());
    EXPECT_EQ(run.close(), std::nullopt);
    EXPECT_EQ(read_files_under(folder.backups()).size(), 1U);
    EXPECT_EQ(resume().summary().turn, 2);
}

TEST_F(ChangedMod, ChangesNoFileInAReadOnlyDataFolder) {
    write_mod("");
    temp_folder.write("runs/never-saved/journal-0000000001", "");
    temp_folder.write("runs/ruined/save", "nonsense");
    temp_folder.write(folder.run(id) / "save.old", "nonsense");
    const auto files_before = read_files_under(temp_folder.path());
    folder.read_only = true;
    for (const bool practice_mode : {false, true}) {
        AutosavedRun::resume(folder, id, base_content(), {}, practice_mode).submit(command::Wait{});
    }
    EXPECT_THAT(thrown_message([&] { return resume("ruined"); }), HasSubstr("left as it is"));
    play_and_close_run(1, 1);
    EXPECT_TRUE(read_files_under(temp_folder.path()) == files_before);
}

TEST_F(ChangedMod, IsNotReportedIfOnlyCommentsAndBlankLinesDiffer) {
    write_mod("\n# It's a \"toy.\n  \n" + std::string{toy} + "\n\n# The end");
    AutosavedRun run = resume();
    EXPECT_EQ(drain_notices_as_text(run), "");
}

TEST_F(ChangedMod, IsDetectedInFormat1ByItsWholeText) {
    const auto notices_in_format_1 = [&] {
        change_save_records(id, [](FileRecord& header, RunSummary& summary) {
            header.version = 1;
            std::ranges::for_each(summary.mods, [](ModUsedByRun& mod) { mod.content_digest = 0; });
        });
        AutosavedRun run = resume();
        return drain_notices_as_text(run);
    };
    EXPECT_EQ(notices_in_format_1(), "");
    write_mod(std::string{toy} + "[entity.ball]\nname = 'ball'");
    EXPECT_THAT(notices_in_format_1(), HasSubstr("have changed"));
}

TEST_F(Saves, RestoredFromABackupAfterTheRunEndedContinueAsANewRun) {
    const auto [id, hash] = play_and_close_run(1, 5);
    const TempFolder backup;
    write_files(read_files_under(folder.run(id)), backup);
    AutosavedRun original = resume();
    play_with_bot(original, 5);
    original.abandon();
    const auto first_ending = std::pair{read_text(folder.history_record(id)), read_text(folder.replay(id))};

    fs::copy(backup.path(), folder.run(id));
    const std::vector<RunListEntry> runs = list_runs_in_progress(folder, base_content()->catalog);
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_THAT(describe_run(runs[0], folder, original.localizer()).lines.back().text, HasSubstr("backup"));
    AutosavedRun restored = resume();
    EXPECT_EQ(restored.run().hash(), hash);
    EXPECT_THAT(drain_notices_as_text(restored), HasSubstr("put back from a backup"));
    restored.abandon();

    EXPECT_THAT(list_runs_in_progress(folder, base_content()->catalog), IsEmpty());
    EXPECT_EQ(list_history(folder).size(), 2U);
    EXPECT_TRUE(first_ending == std::pair(read_text(folder.history_record(id)), read_text(folder.replay(id))));
    EXPECT_TRUE(read_files_under(folder.backups() / id) == read_files_under(backup.path()));
    EXPECT_EQ(open_replay(folder.replay(restored.id()), base_content()).verify(*base_content()), std::nullopt);
}

TEST_F(Saves, WithASecondEndingGetTheirOwnHistoryEntry) {
    const std::string id = play_and_close_run(1, 2).first;
    const TempFolder elsewhere;
    write_files(read_files_under(temp_folder.path()), elsewhere);
    resume().abandon();
    // Create a plain file named "history", so that the game cannot create its history folder. The finished run then
    // cannot be moved there, and stays in its save folder.
    elsewhere.write("history", "");
    AutosavedRun other = AutosavedRun::resume({elsewhere.path()}, {}, base_content());
    other.submit(command::Wait{});
    other.abandon();

    fs::copy(DataFolder{elsewhere.path()}.run(id), folder.run(id));
    EXPECT_THAT(list_runs_in_progress(folder, base_content()->catalog), IsEmpty());
    const std::vector<RunListEntry> history = list_history(folder);
    ASSERT_EQ(history.size(), 2U);
    for (const RunListEntry& entry : history) {
        Replay replay = open_replay(folder.replay(entry.id), base_content());
        EXPECT_EQ(replay.verify(*base_content()), std::nullopt);
        EXPECT_EQ(replay.summary().step, entry.summary.value_or(RunSummary{}).step);
    }
}

TEST_F(Saves, KeepThePlayersOwnFilesWhenTheRunEnds) {
    const std::string id = play_and_close_run(1, 1).first;
    temp_folder.write(folder.run(id) / "notes.txt", "mine");
    resume().abandon();
    EXPECT_EQ(read_text(folder.backups() / id / "notes.txt"), "mine");
    EXPECT_FALSE(fs::exists(folder.run(id)));
}

TEST_F(Saves, KeepAJournalThatCannotBeRead) {
    const std::string id = play_and_close_run(1, 1).first;
    temp_folder.write(folder.run(id) / run_file::journal_name(0), "");
    constexpr std::uintmax_t too_large_to_read = 257U << 20U;
    fs::resize_file(folder.run(id) / run_file::journal_name(0), too_large_to_read);
    EXPECT_EQ(resume().close(), std::nullopt);
    EXPECT_EQ(fs::file_size(*fs::directory_iterator{folder.damaged_saves()}), too_large_to_read);
}

TEST_F(Saves, DoNotClaimThatNoTurnWasLostIfTheyCannotCount) {
    const std::string id = play_and_close_run(1, 5).first;
    for (const auto& [name, bytes] : read_files_under(folder.run(id))) {
        temp_folder.write(folder.run(id) / name, name == "save.old" ? bytes : "");
    }
    temp_folder.write(folder.run(id) / "save.old", read_text(folder.run(play_and_close_run(1, 0).first) / "save"));
    AutosavedRun run = resume(id);
    EXPECT_THAT(drain_notices_as_text(run), HasSubstr("on turn 0. Any later turns were lost"));
}

TEST_F(Saves, AreOrderedByPlayEvenAfterTheClockGoesBack) {
    const auto move_into_the_future = [](FileRecord& /*header*/, RunSummary& summary) {
        constexpr std::int64_t year_ms = std::int64_t{365} * 24 * 60 * 60 * 1000;
        summary.last_played_ms += year_ms;
        summary.play_order += year_ms;
    };
    const std::string first = play_and_close_run(9, 1).first;
    change_save_records(first, move_into_the_future);
    const std::string second = play_and_close_run(1, 1).first;
    EXPECT_EQ(resume().id(), second);
    change_save_records(second, move_into_the_future);
    resume(first).submit(command::Wait{});
    EXPECT_EQ(resume().id(), first);

    resume(first).abandon();
    resume(second).abandon();
    AutosavedRun third{base_content(), {2}, folder};
    third.abandon();
    std::vector<std::string> history;
    std::ranges::transform(list_history(folder), std::back_inserter(history), &RunListEntry::id);
    EXPECT_THAT(history, testing::ElementsAre(third.id(), second, first));
}

/// A disk on which no file can grow beyond a given size.
class NearlyFullDisk final : public DiskWriter {
public:
    explicit NearlyFullDisk(std::size_t max_bytes) : max_bytes_{max_bytes} {}

    void write(const Path& file, std::string_view bytes, WriteMode mode) override {
        DiskWriter::write(file, bytes.substr(0, max_bytes_), mode);
        if (bytes.size() > max_bytes_) {
            throw std::system_error{std::make_error_code(std::errc::no_space_on_device)};
        }
    }

private:
    std::size_t max_bytes_;
};

TEST_F(Saves, BegunOnAFullDiskDoNotHideTheRunBefore) {
    const std::string id = play_and_close_run(1, 1).first;
    for (const std::size_t max_bytes : {0U, 20U, 100U}) {
        NearlyFullDisk disk{max_bytes};
        AutosavedRun unsaved{base_content(), {2}, DataFolder{folder.path, &disk}};
        unsaved.submit(command::Wait{});
        EXPECT_NE(unsaved.close(), std::nullopt);
        EXPECT_EQ(resume().id(), id) << max_bytes;
    }
    // Simulate a game that was killed while it wrote a run's first save record, by writing only part of a record.
    temp_folder.write(folder.run("killed") / run_file::journal_name(1),
                      read_text(folder.run(id) / "save").substr(0, 100));
    EXPECT_EQ(list_runs_in_progress(folder, base_content()->catalog).size(), 1U);
}

TEST_F(Saves, GiveBackTheWholeLogAlsoAfterACrash) {
    const auto content =
        load_valid_content({temp_folder.write("m.toml", "[mod]\nid = 'm'\n[level.cell]\nmap = '@.'")});
    std::vector<std::string> expected;
    const auto texts_of = [](const std::vector<content::MessageLine>& lines) {
        std::vector<std::string> texts;
        std::ranges::transform(lines, std::back_inserter(texts), &content::MessageLine::text);
        return texts;
    };
    const auto play = [&](AutosavedRun& run, std::size_t commands) {
        for (std::size_t n = 0; n < commands; ++n) {
            const Update& update = run.submit(command::ToggleShutter{});
            std::ranges::copy(texts_of(messages::messages_for_update(run.localizer(), update)),
                              std::back_inserter(expected));
        }
    };
    AutosavedRun first{content, {.level = content->catalog.all<HandMadeLevel>().find("cell")}, folder};
    expected = texts_of(first.log());
    play(first, frames_per_chunk + 5);
    first.close();
    AutosavedRun second = AutosavedRun::resume(folder, {}, content);
    play(second, 20);
    const TempFolder copy_at_kill;
    write_files(read_files_under(temp_folder.path()), copy_at_kill);
    ASSERT_GT(expected.size(), frames_per_chunk);

    AutosavedRun third = AutosavedRun::resume({copy_at_kill.path()}, {}, content);
    const std::vector<std::string> recent = texts_of(third.log());
    third.submit(command::ToggleShutter{});
    std::vector<std::string> log = texts_of(third.take_earlier_log());
    log.insert(log.end(), recent.begin(), recent.end());
    EXPECT_EQ(log, expected);
    EXPECT_THAT(third.take_earlier_log(), IsEmpty());
}

TEST_F(Saves, GiveTheTextModeItsLogBack) {
    const auto type = [](AutosavedRun run, const std::string& input) {
        std::istringstream in{input};
        std::ostringstream out;
        text_mode::play_in_text_mode(run, PlayerDiscoveries{}, text_mode::OutputFormat::json, false, in, out);
        return out.str().substr(out.str().rfind('\n', out.str().size() - 2));
    };
    std::string input;
    for (int n = 0; n < 20; ++n) {
        input += "shutter\n";
    }
    const std::string log = type({base_content(), {1}, folder}, input + "log\n");
    EXPECT_THAT(log, HasSubstr("The Cellars, depth 1."));
    EXPECT_EQ(type(resume(), "log\n"), log);
}

} // namespace
} // namespace game::test
