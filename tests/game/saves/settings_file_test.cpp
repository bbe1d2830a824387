// Tests that saving the settings changes only the affected lines of settings.toml.

#include "game/profile/discoveries.hpp"
#include "game/profile/settings.hpp"
#include "tests/support/saved_run_testing.hpp"

namespace game::test {
namespace {

/// Test fixture with an empty, temporary data folder for the settings file.
struct SettingsFileTest : testing::Test {
    TempFolder temp_folder;
    DataFolder folder{temp_folder.path()};
};

TEST_F(SettingsFileTest, KeepsManualEditsWhenSaved) {
    const auto save_mod_list = [&](const std::vector<std::string>& mods) {
        Settings new_settings;
        new_settings.mods = mods;
        save_settings(folder, {}, new_settings, source_path("assets/settings.toml"));
    };
    content::ModLoadProblems problems;
    save_mod_list({"a"});
    EXPECT_THAT(load_settings(folder, problems).mods, testing::ElementsAre("a"));
    temp_folder.write("settings.toml", "# mine\r\nmods = [ # [x]\r\n  'a]',\r\n] # end\r\nvolume = 5");
    save_mod_list({"b", "c\""});
    EXPECT_EQ(read_text(folder.settings()), "# mine\r\nmods = [\"b\", \"c\\\"\"] # end\r\nvolume = 5");
    EXPECT_FALSE(problems.has_errors());

    temp_folder.write("settings.toml", "volume = 500\nlanguage = 'ru'");
    const Settings settings = load_settings(folder, problems);
    EXPECT_EQ(settings.volume, Settings{}.volume);
    EXPECT_EQ(settings.language, "ru");
    EXPECT_THAT(problems.format_report(), HasSubstr("settings.toml:1:10: error: 'volume' must be from 0 to 100"));
    EXPECT_THAT(thrown_message([&] { save_mod_list({"a"}); }), HasSubstr("'volume'"));
    EXPECT_EQ(read_text(folder.settings()), "volume = 500\nlanguage = 'ru'");
}

TEST_F(SettingsFileTest, KeepsItsLinksAndPermissions) {
    namespace fs = std::filesystem;
    const auto save_volume = [&](int volume) {
        Settings new_settings;
        new_settings.volume = volume;
        save_settings(folder, {}, new_settings, {});
    };
    const fs::path target = folder.path / "dotfiles/undergleam.toml";
    fs::create_directory(target.parent_path());
    fs::create_symlink("undergleam.toml", folder.path / "dotfiles/link");
    fs::create_symlink("dotfiles/link", folder.settings());
    save_volume(1);
    const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(target, private_file);
    save_volume(22);
    EXPECT_TRUE(fs::is_symlink(folder.settings()));
    EXPECT_EQ(read_text(target), "volume = 22\n");
    EXPECT_EQ(fs::status(target).permissions(), private_file);

    fs::remove(folder.settings());
    fs::create_hard_link(target, folder.settings());
    save_volume(3);
    EXPECT_EQ(read_text(target), "volume = 3\n");

    fs::permissions(target, fs::perms::owner_read);
    EXPECT_THAT(thrown_message([&] { save_volume(4); }), HasSubstr("Permission denied"));
    EXPECT_THAT(read_files_under(folder.path), testing::Each(testing::Pair(testing::_, "volume = 3\n")));
}

TEST(DiscoveriesFile, IsReportedOnceIfItCannotBeWritten) {
    const TempFolder temp_folder;
    PlayerDiscoveries discoveries{DataFolder{temp_folder.path()}};
    temp_folder.write("lore.txt/in_the_way", "");
    const AutosavedRun run{base_content(), {1}, std::nullopt};
    int warnings = 0;
    for (int n = 0; n < 20; ++n) {
        const auto line = discoveries.record_and_pick_hint(run.localizer(), run.run().update());
        warnings += line && line->text.find("cannot be saved") != std::string::npos ? 1 : 0;
    }
    EXPECT_EQ(warnings, 1);
}

TEST_F(SettingsFileTest, UpdatesKeyBindingsInAnyTomlTableSyntax) {
    Settings new_settings;
    new_settings.volume = 7;
    new_settings.glyphs = true;
    new_settings.keyboard = {{InputAction::wait, {"\\", "#"}}};
    for (const std::string keys :
         {"[keyboard]\nrest = ['5'] # old\nget = [\n']',\n]\n", "keyboard.rest = ['5']\nkeyboard.get = []\n",
          "keyboard = { rest = ['5'], get = [] }\n"}) {
        temp_folder.write("settings.toml", "volume=100 # loud\n" + keys + "[pad]\nwait = ['A']");
        save_settings(folder, {}, new_settings, {});
        EXPECT_EQ(read_text(folder.settings()),
                  "volume=7 # loud\nglyphs = true\nkeyboard.wait = [\"\\\\\", \"#\"]\n[pad]\nwait = ['A']");
    }
    content::ModLoadProblems problems;
    temp_folder.write("settings.toml", "pad.wait = ['Starts']");
    EXPECT_THAT(load_settings(folder, problems).pad, IsEmpty());
    EXPECT_THAT(problems.format_report(),
                HasSubstr("settings.toml:1:13: error: no button is called 'Starts'; did you mean 'Start'?"));
}

} // namespace
} // namespace game::test
