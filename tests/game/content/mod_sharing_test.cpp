// Tests for mods in zip archives, and for the keys of `[mod]` that relate one mod to another.

#include "game/platform/zip_archive.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

constexpr std::string_view strong_rats = "[mod]\nid = 'strong'\n[patch.entity.rat]\nhealth = { max = 77 }\n";

int rat_health(const content::LoadedContent& content) {
    return content.catalog[content.catalog.all<Prototype>().find("rat")].find<Health>().value_or(Health{}).max;
}

TEST(ZippedMods, LoadAsPeopleZipThem) {
    const TempFolder folder;
    const std::string text{strong_rats};
    for (const std::map<std::string, std::string>& files :
         std::vector<std::map<std::string, std::string>>{{{"mod.toml", text}},
                                                         {{"Strong Rats/mod.toml", text}},
                                                         {{"strong\\mod.toml", text}},
                                                         {{"strong/mod.toml", text},
                                                          {"__MACOSX/strong/._mod.toml", "\x01\x02"},
                                                          {"strong/.DS_Store", "\x01"}}}) {
        const content::LoadedContent content = load_with_mods({folder.write("Strong.ZIP", make_zip(files))});
        ASSERT_EQ(content.problems.format_report(), "") << files.begin()->first;
        EXPECT_EQ(rat_health(content), 77);
    }
}

TEST(ZippedMods, NameTheFileAndLineOfAMistake) {
    const TempFolder folder;
    const std::string file = folder.write(
        "m.zip",
        make_zip({{"mod.toml", std::string{strong_rats}}, {"more/bad.toml", "\n[patch.entity.hound]\nhelth = 1"}}));
    EXPECT_THAT(load_with_mods({file}).problems.format_report(), HasSubstr("m.zip/more/bad.toml:3:1: error"));
}

TEST(ZippedMods, AreRefusedIfDamagedOrTooLarge) {
    const TempFolder folder;
    const std::string archive = make_zip({{"mod.toml", std::string{strong_rats}}});
    EXPECT_THAT(
        load_with_mods({folder.write("cut.zip", archive.substr(0, archive.size() / 2))}).problems.format_report(),
        HasSubstr("this zip file cannot be used"));
    // Claim an unpacked size of 1 GiB, in the local header and in the central directory.
    std::string huge = archive;
    huge[huge.find("PK\x03\x04") + 25] = huge[huge.find("PK\x01\x02") + 27] = '\x40';
    EXPECT_THAT(load_with_mods({folder.write("huge.zip", huge)}).problems.format_report(), HasSubstr("256 MiB"));
}

TEST(ModVersions, AreComparedByTheirNumbers) {
    const TempFolder folder;
    const std::string spells = folder.write("spells.toml", "[mod]\nid = 'spells'\nversion = '1.10'");
    const auto report_for = [&](const std::string& line) {
        return load_with_mods({spells, folder.write("m.toml", "[mod]\nid = 'm'\n" + line)})
            .problems.format_report();
    };
    for (const char* line : {"requires = ['spells >= 1.9']", "requires = ['spells==1.10.0']",
                             "conflicts = ['spells < 1.2', 'absent']", "after = ['absent']"}) {
        EXPECT_EQ(report_for(line), "") << line;
    }
    EXPECT_THAT(report_for("requires = ['spells >= 2']"),
                HasSubstr("m.toml:3:13: error: this mod requires 'spells' >= 2"));
    EXPECT_THAT(report_for("conflicts = ['spells']"), HasSubstr("'m' cannot be loaded with 'spells'"));
    EXPECT_THAT(report_for("requires = ['spells ~ 1']"), HasSubstr("an id and a version"));
}

TEST(ModOrder, AfterLetsAPatchWinWithNoWarning) {
    const TempFolder folder;
    const content::LoadedContent content = load_with_mods(
        {folder.write("a.toml", "[mod]\nid = 'a'\nafter = ['strong']\n[patch.entity.rat]\nhealth = { max = 5 }"),
         folder.write("strong.toml", strong_rats)});
    EXPECT_EQ(content.problems.format_report(), "");
    EXPECT_EQ(rat_health(content), 5);
}

} // namespace
} // namespace game::test
