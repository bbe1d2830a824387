// Tests that saving the settings changes only the affected lines of settings.toml.

#include "game/profile/settings.hpp"
#include "tests/support/saved_run_testing.hpp"

namespace game::test {
namespace {

/// Test fixture with an empty, temporary data folder for the settings file.
struct SettingsFile : testing::Test {
    TempFolder temp_folder;
    DataFolder folder{temp_folder.path()};
};

TEST_F(SettingsFile, KeepsManualEditsWhenSaved) {
    const auto save_mod_list = [&](const std::vector<std::string>& mods) {
        Settings new_settings;
        new_settings.mods = mods;
        save_settings(folder, {}, new_settings, source_path("assets/settings.toml"));
    };
    content::LoadProblems problems;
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

TEST_F(SettingsFile, UpdatesKeyBindingsInAnyTomlTableSyntax) {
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
    content::LoadProblems problems;
    temp_folder.write("settings.toml", "pad.wait = ['Starts']");
    EXPECT_THAT(load_settings(folder, problems).pad, IsEmpty());
    EXPECT_THAT(problems.format_report(),
                HasSubstr("settings.toml:1:13: error: no button is called 'Starts'; did you mean 'Start'?"));
}

} // namespace
} // namespace game::test
