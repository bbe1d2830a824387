// Tests for loading mods: inheritance, patches, load order, file encodings and warnings.

#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

const Prototype& prototype_named(const Catalog& catalog, std::string_view name) {
    return catalog[catalog.all<Prototype>().find(name)];
}

int max_health_of(const Catalog& catalog, std::string_view name) {
    return prototype_named(catalog, name).find<Health>().value_or(Health{}).max;
}

TEST(ModLoading, MergesExtendsAndPatchesKeyByKey) {
    const Catalog catalog = modded_catalog(
        "[entity.heir]\nextends = 'mire_rat'\n[entity.mire_rat]\nextends = 'base:rat'\nattack = { accuracy = 7 }\n"
        "[patch.entity.rat]\nhealth = { max = 5 }");
    EXPECT_EQ(max_health_of(catalog, "test:heir"), 5);
    EXPECT_EQ(prototype_named(catalog, "heir").find<Attack>().value_or(Attack{}).accuracy, 7);
    EXPECT_EQ(prototype_named(catalog, "heir").find<Attack>().value_or(Attack{}).damage.sides, 3);
    EXPECT_EQ(prototype_named(catalog, "rat").find<Attack>().value_or(Attack{}).accuracy, 80);
}

TEST(ModLoading, ResolvesANameInTheModThatWroteIt) {
    const Catalog catalog = modded_catalog("[entity.oil_flask]\nname = 'mine'\n[entity.cutpurse]\nextends = "
                                           "'thief'\n[entity.copy]\nextends = 'oil_flask'");
    EXPECT_EQ(prototype_named(catalog, "copy").name, "mine");
    EXPECT_EQ(
        catalog.id(
            std::get<effect::Spawn>(prototype_named(catalog, "cutpurse").on.at(1).effects.at(0).action).entity),
        "base:oil_flask");
}

TEST(ModLoading, LoadsRequiredModsFirstRegardlessOfTheGivenOrder) {
    const TempFolder temp_folder;
    const std::string late = temp_folder.write(
        "late.toml", "[mod]\nid = 'late'\nrequires = ['early']\n[patch.entity.rat]\nhealth = { max = 3 }");
    temp_folder.write("early/mod.toml", "[mod]\nid = 'early'");
    temp_folder.write("early/deep/RATS.TOML", "[patch.entity.rat]\nhealth = { max = 2 }");
    temp_folder.write("early/rats.toml~", "not toml");
    EXPECT_EQ(max_health_of(load_with_mods({late, temp_folder.path() + "/early"}).catalog, "rat"), 3);
    EXPECT_THAT(load_with_mods({late}).problems.format_report(),
                HasSubstr("late.toml:3:13: error: this mod requires 'early'"));
}

TEST(Mods, CanDefineAMonsterThatSplitsWhenItDies) {
    TestArena arena{"@q...",
                    "[entity.twin]\nextends = 'rat'\nglyph = 'q'\nhealth = { max = 1 }\nstats = { evasion = -99 }\n"
                    "[[entity.twin.on]]\nwhen = 'death'\ndo = [{ effect = 'spawn', entity = 'rat', count = 2 }]"};
    arena.play("e");
    EXPECT_EQ(arena.count("twin"), 0);
    EXPECT_EQ(arena.count("rat"), 2);
}

TEST(ModLoading, AcceptsAByteOrderMarkWindowsLineEndsAndIndentedMaps) {
    const TempFolder temp_folder;
    const content::LoadedContent content = load_with_mods({temp_folder.write(
        "é b.toml", "\xEF\xBB\xBF[mod]\r\nid = 'm'\r\n[level.pit]\r\nmap = '''\r\n    #@#  \r\n\t#.#\r\n    '''")});
    EXPECT_EQ(content.problems.format_report(), "");
    EXPECT_EQ(content.catalog[content.catalog.all<HandMadeLevel>().find("pit")].map.size(), (Cell{3, 2}));
}

TEST(ModLoading, ReadsUtf16InEitherByteOrder) {
    for (const unsigned first_shift : {0U, 8U}) {
        std::string bytes;
        for (const char16_t unit :
             std::u16string_view{u"\uFEFF[mod]\r\nid = 'm'\r\n[patch.entity.rat]\r\nname = 'крыса 🐀'"}) {
            bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
        }
        const TempFolder temp_folder;
        const content::LoadedContent content = load_with_mods({temp_folder.write("m.toml", bytes)});
        ASSERT_EQ(content.problems.format_report(), "");
        EXPECT_EQ(prototype_named(content.catalog, "rat").name, "крыса 🐀");
    }
}

TEST(Mods, CanAdjustInheritedAndDefaultNumbersAndLists) {
    const Catalog catalog = modded_catalog(R"(
[patch.entity.rat]
health.max = { scale = 1.5, add = 1 }
attack = { damage = { add = 2 }, reach = { add = 1 } }
stats.armor = { add = 2 }
spawn.depths = { add = 1 }
tags = { remove = ["beast"], append = ["z"], prepend = ["a"] }
mind.habits = { remove = [{ act = "wander" }] }
[entity.heir]
extends = "rat"
health.max = { scale = 2 }
attack = { remove = true }
)");
    const Prototype& rat = prototype_named(catalog, "rat");
    EXPECT_EQ(max_health_of(catalog, "rat"), 10);
    EXPECT_EQ(rat.find<Attack>().value_or(Attack{}).damage, (Dice{1, 3, 2}));
    EXPECT_EQ(rat.find<Attack>().value_or(Attack{}).reach, 2);
    EXPECT_EQ(rat.find<Stats>().value_or(Stats{}).armor, 2);
    EXPECT_EQ(rat.spawn.value_or(SpawnSettings{}).depths.min, 2);
    EXPECT_THAT(rat.tags, testing::ElementsAre("a", "z"));
    EXPECT_EQ(rat.mind.value_or(MonsterAi{}).habits.size() + 1,
              prototype_named(catalog, "hound").mind.value_or(MonsterAi{}).habits.size());
    EXPECT_EQ(max_health_of(catalog, "heir"), 20);
    EXPECT_FALSE(prototype_named(catalog, "heir").find<Attack>());
}

TEST(ModLoading, DropsARemovedDefinitionFromListsAndLegends) {
    const Catalog catalog =
        modded_catalog("[patch.entity.pole]\nremove = true\n[level.rack]\nmap = '@p'\nlegend.p = 'pole'");
    EXPECT_FALSE(catalog.all<Prototype>().find("pole"));
    EXPECT_FALSE(catalog.all<Prototype>().find("monster"));
    EXPECT_EQ(catalog[catalog.rules().default_class].kit.size() + 1,
              base_catalog()[base_catalog().rules().default_class].kit.size());
    const game::Run rack{catalog, {.level = catalog.all<HandMadeLevel>().find("rack")}};
    EXPECT_THAT(rack.perception().entities, IsEmpty());
}

TEST(ModLoading, WarnsWhenUnrelatedModsSetTheSameField) {
    const TempFolder temp_folder;
    const auto write_mod = [&](const std::string& id, const std::string& required_mod, const std::string& change) {
        return temp_folder.write(
            id + ".toml",
            fmt::format("[mod]\nid = '{}'\nrequires = ['{}']\n[patch.entity.rat]\n{}", id, required_mod, change));
    };
    const std::string first = write_mod("first", "base", "health.max = 2");
    const content::LoadedContent both = load_with_mods({first, write_mod("second", "base", "health.max = 3")});
    EXPECT_FALSE(both.problems.has_errors());
    EXPECT_THAT(both.problems.format_report(),
                HasSubstr("second.toml:5:14: warning: the mods 'first' and 'second' both set 'rat.health.max'"));
    EXPECT_THAT(both.problems.format_report(), HasSubstr("first.toml:5"));
    EXPECT_EQ(max_health_of(both.catalog, "rat"), 3);
    EXPECT_EQ(load_with_mods({first, write_mod("heir", "first", "health.max = 3")}).problems.format_report(), "");
    EXPECT_EQ(load_with_mods({first, write_mod("adder", "base", "health.max.add = 3")}).problems.format_report(),
              "");
    EXPECT_EQ(load_with_mods({first, write_mod("other", "base", "glyph = 'x'")}).problems.format_report(), "");
}

TEST(ModLoading, WarnsAboutDefinitionsThatCanNeverAppear) {
    const TempFolder temp_folder;
    const std::string report = load_with_mods({temp_folder.write("m.toml", R"([mod]
id = "m"
[entity.lost]
name = "lost"
on = [{ when = "use", do = [{ effect = "spawn", entity = "its_child" }] }]
[entity.its_child]
name = "child"
[entity.too_deep]
extends = "rat"
spawn.depths = [90, 99]
[entity.found]
extends = "rat"
ward.against = ["fier"]
[entity.untagged]
name = "untagged"
item = {}
spawn = {}
[region.beyond]
extends = "cellars"
depths = 50
[vault.hoard]
map = "#.#\n#.#\n###"
depths = 70
[text]
menu_quit = "Leave"
hud_oil = "{oil}"
)")})
                                   .problems.format_report();
    for (const char* unused : {"entity 'lost'", "entity 'its_child'", "entity 'too_deep'", "region 'beyond'",
                               "vault 'hoard'", "text 'menu_quit'"}) {
        EXPECT_THAT(report, HasSubstr(fmt::format("warning: {} can never appear", unused)));
    }
    EXPECT_THAT(report, Not(HasSubstr("'found'")));
    EXPECT_THAT(report,
                HasSubstr("no damage has the type 'fier', and no status has that tag; did you mean 'fire'?"));
    EXPECT_THAT(report, HasSubstr("draw items by: gear, supply"));
    EXPECT_THAT(report, HasSubstr("write [patch.text.menu_quit]"));
}

TEST(ModLoading, OmitsTheBaseGameOnlyForAModWithItsOwnRules) {
    EXPECT_FALSE(load_valid_content({"sounding"})->catalog.all<Prototype>().find("base:rat"));
    const TempFolder temp_folder;
    EXPECT_TRUE(load_valid_content({temp_folder.write("m.toml", "[mod]\nid = 'm'\nrequires = []")})
                    ->catalog.all<Prototype>()
                    .find("base:rat"));
}

TEST(ModLoading, SkipsBrokenModsAndLoadsTheRest) {
    const TempFolder temp_folder;
    const std::string bad = temp_folder.write("bad.toml", "[mod]\nid = 'bad'\n[patch.entity.rat]\nhelth = 1");
    const std::string early = temp_folder.write("early.toml", "[mod]\nid = 'early'\nrequires = ['late']");
    const std::string late = temp_folder.write("elsewhere/late.toml", "[mod]\nid = 'late'");
    const content::PartialLoadResult result =
        content::load_skipping_broken_mods({{source_path("assets")}, {bad, early, late, "glowworm"}});
    EXPECT_TRUE(result.content->catalog.all<Prototype>().find("glowworm"));
    ASSERT_EQ(result.skipped_mods.size(), 1U);
    EXPECT_THAT(result.skipped_mods.at(bad).format_report(), HasSubstr("helth"));
}

TEST(ModLoading, ReadsImagesOnlyFromInsideTheModFolder) {
    const TempFolder temp_folder;
    const std::string png = read_text(source_path("tests/fixtures/two_frames.png"));
    const std::string outside = temp_folder.write("outside.png", png);
    temp_folder.write("m é/Art/A B.PNG", png);
    std::filesystem::create_symlink(outside, temp_folder.path() + "/m é/link.png");
    std::filesystem::create_directory_symlink(temp_folder.path(), temp_folder.path() + "/m é/up");
    const auto load_with_image = [&](const std::string& name) {
        temp_folder.write("m é/mod.toml",
                          fmt::format("[mod]\nid = 'm'\n[patch.sprite.rat]\ncolumns = 2\nfile = '{}'", name));
        return load_with_mods({temp_folder.path() + "/m é"});
    };
    const content::LoadedContent content = load_with_image("Art\\A B.PNG");
    ASSERT_FALSE(content.problems.has_errors()) << content.problems.format_report();
    const SpriteArt& art = content.catalog[content.catalog.all<SpriteArt>().find("rat")];
    EXPECT_EQ(art.frame_count(), 2);
    EXPECT_THAT(((*art.image.pixels)[{3, 1}]), testing::ElementsAre(10, 20, 30, 40));
    for (const std::string& name :
         {outside, std::string{"../outside.png"}, std::string{"link.png"}, std::string{"up/outside.png"}}) {
        EXPECT_THAT(load_with_image(name).problems.format_report(),
                    testing::ContainsRegex(
                        "mod.toml:5:8: error: (a mod reads nothing outside|the mod's folder has no file)"));
    }
    EXPECT_THAT(load_with_image("art/a b.png").problems.format_report(),
                HasSubstr("capitals matter, so write 'Art/A B.PNG'"));
}

TEST(ModLoading, IgnoresBackupAndHiddenFiles) {
    const TempFolder temp_folder;
    temp_folder.write("m/mod.toml", "[mod]\nid = 'm'");
    for (const char* name : {"mod.toml~", "mod.toml.bak", "mod.bak.toml", "#mod.toml#", ".#mod.toml", "._mod.toml",
                             "~$mod.toml", ".git/x.toml"}) {
        temp_folder.write(std::string{"m/"} + name, "[mod]\nid = 'm'");
    }
    EXPECT_EQ(load_with_mods({temp_folder.path() + "/m"}).problems.format_report(), "");
}

} // namespace
} // namespace game::test
