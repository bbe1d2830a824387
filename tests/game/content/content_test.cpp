#include "game/assist/auto_action.hpp"
#include "game/content/formula_parser.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/messages/event_messages.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

const Prototype& entity(const Catalog& catalog, std::string_view name) {
    return catalog[catalog.all<Prototype>().find(name)];
}

int health_of(const Catalog& catalog, std::string_view name) {
    return entity(catalog, name).find<Health>().value_or(Health{}).max;
}

TEST(Mods, ExtendAndPatchKeyByKey) {
    const Catalog catalog = modded_catalog(
        "[entity.heir]\nextends = 'mire_rat'\n[entity.mire_rat]\nextends = 'base:rat'\nattack = { accuracy = 7 }\n"
        "[patch.entity.rat]\nhealth = { max = 5 }");
    EXPECT_EQ(health_of(catalog, "test:heir"), 5);
    EXPECT_EQ(entity(catalog, "heir").find<Attack>().value_or(Attack{}).accuracy, 7);
    EXPECT_EQ(entity(catalog, "heir").find<Attack>().value_or(Attack{}).damage.sides, 3);
    EXPECT_EQ(entity(catalog, "rat").find<Attack>().value_or(Attack{}).accuracy, 80);
}

TEST(Mods, MeanTheirOwnNamesFirstAndInheritedNamesKeepTheirMeaning) {
    const Catalog catalog = modded_catalog("[entity.oil_flask]\nname = 'mine'\n[entity.cutpurse]\nextends = "
                                           "'thief'\n[entity.copy]\nextends = 'oil_flask'");
    EXPECT_EQ(entity(catalog, "copy").name, "mine");
    EXPECT_EQ(catalog.id(std::get<effect::Spawn>(entity(catalog, "cutpurse").on.at(1).effects.at(0).action).entity),
              "base:oil_flask");
}

TEST(Mods, LoadAfterWhatTheyRequireWhateverTheOrderGiven) {
    const TempFolder scratch;
    const std::string late = scratch.write(
        "late.toml", "[mod]\nid = 'late'\nrequires = ['early']\n[patch.entity.rat]\nhealth = { max = 3 }");
    scratch.write("early/mod.toml", "[mod]\nid = 'early'");
    scratch.write("early/deep/RATS.TOML", "[patch.entity.rat]\nhealth = { max = 2 }");
    scratch.write("early/rats.toml~", "not toml");
    EXPECT_EQ(health_of(load_with_mods({late, scratch.path() + "/early"}).catalog, "rat"), 3);
    EXPECT_THAT(load_with_mods({late}).problems.format_report(),
                HasSubstr("late.toml:3:13: error: this mod requires 'early'"));
}

TEST(Mods, CanMakeAMonsterThatSplitsWhenItDies) {
    TestArena arena{"@q...",
                    "[entity.twin]\nextends = 'rat'\nglyph = 'q'\nhealth = { max = 1 }\nstats = { evasion = -99 }\n"
                    "[[entity.twin.on]]\nwhen = 'death'\ndo = [{ effect = 'spawn', entity = 'rat', count = 2 }]"};
    arena.play("e");
    EXPECT_EQ(arena.count("twin"), 0);
    EXPECT_EQ(arena.count("rat"), 2);
}

TEST(Mods, ReadTheSameFromWindowsAndWhenIndented) {
    const TempFolder scratch;
    const content::LoadedContent content = load_with_mods({scratch.write(
        "é b.toml", "\xEF\xBB\xBF[mod]\r\nid = 'm'\r\n[level.pit]\r\nmap = '''\r\n    #@#  \r\n\t#.#\r\n    '''")});
    EXPECT_EQ(content.problems.format_report(), "");
    EXPECT_EQ(content.catalog[content.catalog.all<DrawnLevel>().find("pit")].map.size(), (Cell{3, 2}));
}

TEST(Mods, ReadUtf16InEitherByteOrder) {
    for (const unsigned first_shift : {0U, 8U}) {
        std::string bytes;
        for (const char16_t unit :
             std::u16string_view{u"\uFEFF[mod]\r\nid = 'm'\r\n[patch.entity.rat]\r\nname = 'крыса 🐀'"}) {
            bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
        }
        const TempFolder scratch;
        const content::LoadedContent content = load_with_mods({scratch.write("m.toml", bytes)});
        ASSERT_EQ(content.problems.format_report(), "");
        EXPECT_EQ(entity(content.catalog, "rat").name, "крыса 🐀");
    }
}

TEST(Mods, ChangeNumbersAndListsThatTheyInheritOrThatAreDefaults) {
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
    const Prototype& rat = entity(catalog, "rat");
    EXPECT_EQ(health_of(catalog, "rat"), 10);
    EXPECT_EQ(rat.find<Attack>().value_or(Attack{}).damage, (Dice{1, 3, 2}));
    EXPECT_EQ(rat.find<Attack>().value_or(Attack{}).reach, 2);
    EXPECT_EQ(rat.find<Stats>().value_or(Stats{}).armor, 2);
    EXPECT_EQ(rat.spawn.value_or(SpawnSettings{}).depths.min, 2);
    EXPECT_THAT(rat.tags, testing::ElementsAre("a", "z"));
    EXPECT_EQ(rat.mind.value_or(MonsterAi{}).habits.size() + 1,
              entity(catalog, "hound").mind.value_or(MonsterAi{}).habits.size());
    EXPECT_EQ(health_of(catalog, "heir"), 20);
    EXPECT_FALSE(entity(catalog, "heir").find<Attack>());
}

TEST(Mods, CanRemoveADefinitionWhichThenLeavesListsAndLegends) {
    const Catalog catalog =
        modded_catalog("[patch.entity.pole]\nremove = true\n[level.rack]\nmap = '@p'\nlegend.p = 'pole'");
    EXPECT_FALSE(catalog.all<Prototype>().find("pole"));
    EXPECT_FALSE(catalog.all<Prototype>().find("monster"));
    EXPECT_EQ(catalog[catalog.rules().default_class].kit.size() + 1,
              base_catalog()[base_catalog().rules().default_class].kit.size());
    const game::Run rack{catalog, {.level = catalog.all<DrawnLevel>().find("rack")}};
    EXPECT_THAT(rack.perception().entities, IsEmpty());
}

TEST(Mods, ThatAreUnrelatedAreWarnedOfSettingTheSameField) {
    const TempFolder scratch;
    const auto mod = [&](const std::string& id, const std::string& needs, const std::string& change) {
        return scratch.write(
            id + ".toml",
            fmt::format("[mod]\nid = '{}'\nrequires = ['{}']\n[patch.entity.rat]\n{}", id, needs, change));
    };
    const std::string first = mod("first", "base", "health.max = 2");
    const content::LoadedContent both = load_with_mods({first, mod("second", "base", "health.max = 3")});
    EXPECT_FALSE(both.problems.has_errors());
    EXPECT_THAT(both.problems.format_report(),
                HasSubstr("second.toml:5:14: warning: the mods 'first' and 'second' both set 'rat.health.max'"));
    EXPECT_THAT(both.problems.format_report(), HasSubstr("first.toml:5"));
    EXPECT_EQ(health_of(both.catalog, "rat"), 3);
    EXPECT_EQ(load_with_mods({first, mod("heir", "first", "health.max = 3")}).problems.format_report(), "");
    EXPECT_EQ(load_with_mods({first, mod("adder", "base", "health.max.add = 3")}).problems.format_report(), "");
    EXPECT_EQ(load_with_mods({first, mod("other", "base", "glyph = 'x'")}).problems.format_report(), "");
}

TEST(Mods, AreWarnedOfWhatCanNeverAppear) {
    const TempFolder scratch;
    const std::string report = load_with_mods({scratch.write("m.toml", R"([mod]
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

TEST(Mods, WithRulesOfTheirOwnDoWithoutBase) {
    EXPECT_FALSE(load_valid_content({"sounding"})->catalog.all<Prototype>().find("base:rat"));
    const TempFolder scratch;
    EXPECT_TRUE(load_valid_content({scratch.write("m.toml", "[mod]\nid = 'm'\nrequires = []")})
                    ->catalog.all<Prototype>()
                    .find("base:rat"));
}

TEST(Mods, ThatAreBrokenAreLeftOutAndTheRestLoad) {
    const TempFolder scratch;
    const std::string bad = scratch.write("bad.toml", "[mod]\nid = 'bad'\n[patch.entity.rat]\nhelth = 1");
    const std::string early = scratch.write("early.toml", "[mod]\nid = 'early'\nrequires = ['late']");
    const std::string late = scratch.write("elsewhere/late.toml", "[mod]\nid = 'late'");
    const content::PartialLoadResult salvage =
        content::load_skipping_broken_mods({{source_path("assets")}, {bad, early, late, "glowworm"}});
    EXPECT_TRUE(salvage.content->catalog.all<Prototype>().find("glowworm"));
    ASSERT_EQ(salvage.skipped_mods.size(), 1U);
    EXPECT_THAT(salvage.skipped_mods.at(bad).format_report(), HasSubstr("helth"));
}

TEST(Mods, ReadPicturesFromTheirFolderAndNothingOutsideIt) {
    const TempFolder scratch;
    const std::string png = read_text(source_path("tests/fixtures/two_frames.png"));
    const std::string outside = scratch.write("outside.png", png);
    scratch.write("m é/Art/A B.PNG", png);
    std::filesystem::create_symlink(outside, scratch.path() + "/m é/link.png");
    std::filesystem::create_directory_symlink(scratch.path(), scratch.path() + "/m é/up");
    const auto with_image = [&](const std::string& name) {
        scratch.write("m é/mod.toml",
                      fmt::format("[mod]\nid = 'm'\n[patch.sprite.rat]\ncolumns = 2\nfile = '{}'", name));
        return load_with_mods({scratch.path() + "/m é"});
    };
    const content::LoadedContent content = with_image("Art\\A B.PNG");
    ASSERT_FALSE(content.problems.has_errors()) << content.problems.format_report();
    const SpriteArt& art = content.catalog[content.catalog.all<SpriteArt>().find("rat")];
    EXPECT_EQ(art.frame_count(), 2);
    EXPECT_THAT((art.image[{3, 1}]), testing::ElementsAre(10, 20, 30, 40));
    for (const std::string& name :
         {outside, std::string{"../outside.png"}, std::string{"link.png"}, std::string{"up/outside.png"}}) {
        EXPECT_THAT(with_image(name).problems.format_report(),
                    testing::ContainsRegex(
                        "mod.toml:5:8: error: (a mod reads nothing outside|the mod's folder has no file)"));
    }
    EXPECT_THAT(with_image("art/a b.png").problems.format_report(),
                HasSubstr("capitals matter, so write 'Art/A B.PNG'"));
}

TEST(Mods, PassOverBackups) {
    const TempFolder scratch;
    scratch.write("m/mod.toml", "[mod]\nid = 'm'");
    for (const char* name : {"mod.toml~", "mod.toml.bak", "mod.bak.toml", "#mod.toml#", ".#mod.toml", "._mod.toml",
                             "~$mod.toml", ".git/x.toml"}) {
        scratch.write(std::string{"m/"} + name, "[mod]\nid = 'm'");
    }
    EXPECT_EQ(load_with_mods({scratch.path() + "/m"}).problems.format_report(), "");
}

TEST(Formulas, GiveWhatTheyShould) {
    const std::vector<std::pair<std::string, int>> cases{{"1 + 2 * 3 - 4", 3},
                                                         {"(1 + 2) * -3", -9},
                                                         {"10 - 3 - 2", 5},
                                                         {"-7 / 2", -3},
                                                         {"7 % 4", 3},
                                                         {"1 / 0 + 1 % 0", 0},
                                                         {"not 1 == 2", 1},
                                                         {"1 or 0 and 0", 1},
                                                         {"2 and 3", 1},
                                                         {"min(4, max(2, 3))", 3},
                                                         {"3d1 + d1", 4},
                                                         {"chance(0) + chance(100)", 1},
                                                         {"999999999 * 999999999", Formula::max_value},
                                                         {"health + 10 * depth", 40},
                                                         {"count(dummy) + near(dummy, 2)", 3},
                                                         {"has(dart) + on(floor)", 4},
                                                         {"other.distance + 10 * other.is('dummy')", 12},
                                                         {"oil", 400}};
    std::string steps;
    for (const auto& [formula, value] : cases) {
        steps += fmt::format("\"{}\", ", formula);
    }
    const TestArena arena{"@.d.d", fmt::format("[scenario.s]\nmap = '@'\nsteps = [{{ expect = [{}] }}]", steps)};
    const std::vector<Formula>& formulas = arena.catalog()[Ref<TestScenario>{0}].steps.front().expect;
    for (std::size_t n = 0; n < cases.size(); ++n) {
        EXPECT_EQ(arena.run().evaluate_formula(formulas[n], {"dummy"}, {}), cases[n].second) << cases[n].first;
    }
}

TEST(Translations, LoadForTheirLanguageWithItsPluralsAndFallBackToEnglish) {
    const TempFolder scratch;
    scratch.write("mods/ru.toml", "[mod]\nid = 'russian'\nlanguage = 'ru'\n[patch.text]\nhud_oil = '{turns} "
                                  "{turns|ход|хода|ходов}'\n[patch.entity.rat]\nname = 'крыса'");
    scratch.write("mods/ja.toml",
                  "[mod]\nid = 'japanese'\nlanguage = 'ja'\n[patch.text]\nhud_oil = '{turns}{turns|ターン}'");
    const auto words_in = [&](const std::string& code) {
        const content::LoadedContent content =
            content::load_content({{source_path("assets"), scratch.path() + "/mods"}, {}, code});
        EXPECT_EQ(content.problems.format_report(), "");
        return content::Localizer{content.catalog};
    };
    const auto turns = [](const content::Localizer& localizer, int number) {
        return localizer("hud_oil", {{"oil", 5}, {"turns", number}});
    };
    const content::Localizer russian = words_in("ru_RU.UTF-8");
    for (const auto& [number, form] : std::vector<std::pair<int, std::string>>{{0, "ходов"},
                                                                               {1, "ход"},
                                                                               {2, "хода"},
                                                                               {4, "хода"},
                                                                               {5, "ходов"},
                                                                               {11, "ходов"},
                                                                               {12, "ходов"},
                                                                               {14, "ходов"},
                                                                               {21, "ход"},
                                                                               {22, "хода"},
                                                                               {111, "ходов"},
                                                                               {101, "ход"}}) {
        EXPECT_EQ(turns(russian, number), fmt::format("{} {}", number, form));
    }
    EXPECT_EQ(entity(russian.catalog(), "rat").name, "крыса");
    // A line that is not translated keeps the plurals of English, in which 21 is not like 1.
    EXPECT_EQ(russian("attack_shove", {{"shove", 21}}), "shoves 21 cells");
    EXPECT_EQ(turns(words_in("ja"), 1), "1ターン");
    EXPECT_EQ(turns(words_in("de"), 1), "5 oil, 1 turn");
    EXPECT_EQ(turns(words_in(""), 0), "5 oil, 0 turns");
}

TEST(Words, TreatWhatModsWriteAsText) {
    const content::Localizer localizer{modded_catalog("[entity.sly]\nname = \"{name} %s \\u001b[2J\"")};
    EXPECT_EQ(localizer.participant_name({.kind = localizer.catalog().all<Prototype>().find("sly")}),
              "the {name} %s  [2J");
}

TEST(Words, TellOfAnyDeedThoughNobodyInItWasMadeOut) {
    const content::Localizer localizer{base_catalog()};
    Update update;
    for (std::size_t deed = 0; deed < names(EventType{}).size(); ++deed) {
        update.events.push_back({.type = static_cast<EventType>(deed), .who = {.kind = {}, .is_player = true}});
        update.events.push_back({.type = static_cast<EventType>(deed), .whom = {.kind = {}, .is_player = true}});
    }
    const std::vector<content::MessageLine> lines = messages::messages_for_update(localizer, update);
    EXPECT_EQ(std::ranges::count(lines, "You are something.", &content::MessageLine::text), 1);
    for (const content::MessageLine& line : lines) {
        EXPECT_THAT(line.text, Not(HasSubstr("{")));
    }
}

TEST(Words, ExistForEveryRefusalStopAndMood) {
    const content::Localizer localizer{base_catalog()};
    const auto expect_all = [&](std::string_view prefix, auto all) {
        for (const std::string_view name : all) {
            EXPECT_TRUE(localizer.has_text(fmt::format("{}_{}", prefix, name)) || name == "finished" ||
                        name == "disturbed")
                << name;
        }
    };
    expect_all("refused", names(RefusalReason{}));
    expect_all("stop", names(assist::StopReason{}));
    expect_all("mood", names(MonsterMood{}));
}

TEST(Explanations, HaveWordsForAllTheVocabulary) {
    const content::Localizer localizer{base_catalog()};
    std::vector<std::string> keys;
    const auto add = [&](std::string_view prefix, auto all) {
        for (const std::string_view name : all) {
            keys.push_back(
                fmt::format("{}_{}", prefix, name == "NAME" ? "counter" : name.substr(0, name.find('('))));
        }
    };
    add("when", names(TriggerType{}));
    add("act", names(AiAction{}));
    add("aim", names(Subject{}));
    add("shape", names(AreaShape{}));
    add("fact", names(FormulaVariable{}));
    add("effect_mood", names(MonsterMood{}));
    for (const content::InfixOperator& infix : content::infix_operators) {
        add("formula", std::array{infix.name});
    }
    [&]<class... What>(const std::variant<What...>&) {
        add("effect", std::array{What::about.name...});
    }(Effect{}.action);
    std::erase_if(keys, [&](const std::string& key) { return localizer.has_text(key); });
    // The first has a line for each mood, and the others do nothing to the game.
    EXPECT_THAT(keys, testing::ElementsAre("effect_mood", "effect_say", "effect_play"));
}

TEST(Explanations, TellOfConditionsShapesAndFormulas) {
    const content::Localizer localizer{modded_catalog(R"([[patch.entity.rat.on]]
when = "hurt"
if = "not lit and amount > 2"
do = [{ effect = "damage", amount = "(amount + 1) / 2", to = "other" }, { effect = "push", distance = 1, radius = 2, shape = "around" }]
)")};
    EXPECT_EQ(
        messages::build_description(localizer, localizer.catalog().all<Prototype>().find("rat")).lines.back().text,
        "When hurt, if in darkness and the harm done above 2: (the harm done + 1) ÷ 2 damage (the attacker), "
        "pushes 1 cell all around, to radius 2.");
}

TEST(Explanations, SpeakToThePlayerWhoeverTheFormulaCallsThem) {
    const content::Localizer localizer{modded_catalog(R"([[patch.entity.rat.on]]
when = "notice"
if = "other.lit and other.oil > 2 and player.wet"
do = [{ effect = "heal", amount = 1 }]
)")};
    EXPECT_THAT(
        messages::build_description(localizer, localizer.catalog().all<Prototype>().find("rat")).lines.back().text,
        HasSubstr("if you are in light and your oil above 2 and you are in water"));
}

TEST(Explanations, TakeTheirNumbersFromTheData) {
    const content::Localizer localizer{modded_catalog(
        "[patch.entity.tonic]\non = [{ when = 'use', do = [{ effect = 'heal', amount = '2d4' }] }]")};
    EXPECT_EQ(messages::build_description(localizer, localizer.catalog().all<Prototype>().find("tonic"))
                  .lines.back()
                  .text,
              "Used: heals 2–8.");
}

} // namespace
} // namespace game::test
