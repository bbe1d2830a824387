#include "game/platform/zip_archive.hpp"
#include "game/run/run_link.hpp"
#include "game/saves/player_archive.hpp"
#include "tests/game/saves/saves_fixture.hpp"

namespace game::test {
namespace {

using testing::HasSubstr;

/// The fixture's own data folder is at home, and `away` is on another device.
struct PlayerArchive : Saves {
    TempFolder away_folder;
    TempFolder downloads;
    DataFolder away{away_folder.path()};
    content::Localizer localizer{base_content()->catalog};

    [[nodiscard]] std::string import_bytes(const std::string& bytes, const DataFolder& into) const {
        downloads.write("files.zip", bytes);
        return import_player_files(into, downloads.path() + "/files.zip", localizer);
    }
    [[nodiscard]] std::string carry(const DataFolder& from, const DataFolder& into) const {
        return import_bytes(export_player_files(from), into);
    }
    /// Checks that each of the earlier files is still at home, unchanged.
    void expect_kept(const std::map<std::string, std::string>& before) const {
        std::map<std::string, std::string> after = read_files_under(folder.path);
        std::erase_if(after, [&](const auto& file) { return !before.contains(file.first); });
        EXPECT_TRUE(after == before);
    }
};

TEST_F(PlayerArchive, ARunGoesAwayAndComesBackBesideItsOldSelf) {
    const auto [id, hash] = play_and_close_run(5, 10);
    EXPECT_THAT(carry(folder, away), HasSubstr("1 new run."));
    AutosavedRun continued = AutosavedRun::resume(away, "", base_content());
    EXPECT_EQ(continued.run().hash(), hash);
    const std::uint64_t later_hash = play_with_bot(continued, 10).back();
    continued.close();

    const std::map<std::string, std::string> before = read_files_under(folder.path);
    EXPECT_THAT(carry(away, folder), HasSubstr("1 new run."));
    EXPECT_THAT(carry(away, folder), HasSubstr("0 new runs."));
    expect_kept(before);
    AutosavedRun back = resume();
    EXPECT_EQ(back.run().hash(), later_hash);
    back.abandon();
    EXPECT_EQ(open_replay(folder.replay(back.id()), base_content()).verify(*base_content()), std::nullopt);
    EXPECT_EQ(resume(id).run().hash(), hash);
}

TEST_F(PlayerArchive, AnEndedRunIsCountedOnce) {
    play_and_close_run(5, 3);
    resume().abandon();
    EXPECT_THAT(carry(folder, away), HasSubstr("1 new run."));
    EXPECT_THAT(carry(away, folder), HasSubstr("0 new runs."));
    EXPECT_EQ(list_history(folder).size(), 1);
    EXPECT_EQ(list_history(away).size(), 1);
}

TEST_F(PlayerArchive, SettingsAndModsThatDifferAreSetAsideAndDiscoveriesAddUp) {
    write_files({{"settings.toml", "volume = 1"}, {"mods/a/mod.toml", "mine"}}, temp_folder);
    const std::map<std::string, std::string> before = read_files_under(folder.path);
    temp_folder.write("lore.txt", "hint a\r\nhint b");
    write_files({{"settings.toml", "volume = 2"},
                 {"mods/a/mod.toml", "theirs"},
                 {"mods/a/more.toml", ""},
                 {"mods/b.zip", "new"},
                 {"lore.txt", "hint a\nhint c\n"},
                 {"mod_paths", "private"}},
                away_folder);
    EXPECT_THAT(carry(away, folder), HasSubstr("mods/a, settings.toml"));
    expect_kept(before);
    const std::map<std::string, std::string> after = read_files_under(folder.path);
    EXPECT_EQ(after.at("lore.txt"), "hint a\r\nhint b\nhint c\n");
    EXPECT_EQ(after.at("mods/b.zip"), "new");
    EXPECT_FALSE(after.contains("mods/a/more.toml") || after.contains("mod_paths"));
    EXPECT_EQ(read_files_under(folder.backups()).size(), 3);
}

TEST_F(PlayerArchive, ARepackedArchiveWorksAndNoNameLeadsOutOfTheFolder) {
    const DataFolder inner{away.path / "inner"};
    std::map<std::string, std::string> files{{"top/undergleam-files.txt", "format 1\r\n"},
                                             {"top\\lore.txt", "hint a"},
                                             {"__MACOSX/top/._lore.txt", "x"}};
    for (const std::string name : {"../x", "/x", "mods/../../x", "mods/C:x", "mods/.git/x", "other", "runs/x"}) {
        files["top/" + name] = "x";
    }
    EXPECT_THAT(import_bytes(make_zip(files), inner), HasSubstr("0 new runs."));
    EXPECT_THAT(read_files_under(away.path), testing::ElementsAre(testing::Pair("inner/lore.txt", "hint a\n")));
}

TEST_F(PlayerArchive, OtherFilesAreRefusedWithTheirCause) {
    for (const auto& [bytes, cause] : std::map<std::string, std::string>{
             {"not a zip", "files.zip was not imported"},
             {make_zip({{"lore.txt", "hint a"}}), "not a file that the game exported"},
             {make_zip({{"lore.txt", "hint a"}, {"undergleam-files.txt", "format 12"}}), "a newer version"}}) {
        EXPECT_THAT(thrown_message([&, &archive = bytes] { return import_bytes(archive, folder); }),
                    HasSubstr(cause));
    }
    EXPECT_TRUE(read_files_under(folder.path).empty());
}

TEST_F(PlayerArchive, TheFirstFormatStillOpens) {
    EXPECT_THAT(import_player_files(folder, source_path("tests/fixtures/format_2/undergleam-files.zip"), localizer),
                HasSubstr("2 new runs."));
    EXPECT_EQ(list_history(folder).size(), 1);
    EXPECT_EQ(resume().summary().turn, 3);
}

TEST(RunLinks, ALinkStartsTheRunThatItWasMadeFrom) {
    const Catalog& catalog = base_content()->catalog;
    const LinkQuery query{
        {"seed", "42"}, {"class", "prowler"}, {"rank", "2"}, {"option", "gentle"}, {"utm_source", "x"}};
    const NewRunOptions options = parse_run_link(query, {}, content::Localizer{catalog}).value_or(NewRunOptions{});
    const AutosavedRun run{base_content(), options.to_start_options(catalog), std::nullopt};
    EXPECT_EQ(format_run_link("http://host/a/", run.summary(), catalog),
              "http://host/a/?seed=42&class=prowler&rank=2&option=gentle");
    EXPECT_EQ(format_run_link("", run.summary(), catalog),
              "undergleam --seed 42 --class prowler --rank 2 --option gentle");
}

TEST(RunLinks, AValueThatTheGameLacksIsNamed) {
    const content::Localizer localizer{base_content()->catalog};
    EXPECT_FALSE(parse_run_link({{"fbclid", "1"}}, {}, localizer));
    for (const auto& wrong :
         LinkQuery{{"seed", "-1"}, {"rank", "11"}, {"class", "{shutter}"}, {"option", ""}, {"level", "../x"}}) {
        EXPECT_THAT(thrown_message([&] { return parse_run_link({wrong}, {}, localizer); }),
                    HasSubstr(wrong.first + " '" + wrong.second + "'"));
    }
}

} // namespace
} // namespace game::test
