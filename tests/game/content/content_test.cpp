#include "game/assist/errand.hpp"
#include "game/content/explain.hpp"
#include "tests/support/arena.hpp"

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
    const Catalog catalog = modded(
        "[entity.heir]\nextends = 'mire_rat'\n[entity.mire_rat]\nextends = 'base:rat'\nattack = { accuracy = 7 }\n"
        "[patch.entity.rat]\nhealth = { max = 5 }");
    EXPECT_EQ(health_of(catalog, "test:heir"), 5);
    EXPECT_EQ(entity(catalog, "heir").find<Attack>().value_or(Attack{}).accuracy, 7);
    EXPECT_EQ(entity(catalog, "heir").find<Attack>().value_or(Attack{}).damage.sides, 3);
    EXPECT_EQ(entity(catalog, "rat").find<Attack>().value_or(Attack{}).accuracy, 80);
}

TEST(Mods, MeanTheirOwnNamesFirstAndInheritedNamesKeepTheirMeaning) {
    const Catalog catalog = modded("[entity.oil_flask]\nname = 'mine'\n[entity.cutpurse]\nextends = "
                                   "'thief'\n[entity.copy]\nextends = 'oil_flask'");
    EXPECT_EQ(entity(catalog, "copy").name, "mine");
    EXPECT_EQ(catalog.id(std::get<effect::Spawn>(entity(catalog, "cutpurse").on.at(1).effects.at(0).what).entity),
              "base:oil_flask");
}

TEST(Mods, LoadAfterWhatTheyRequireWhateverTheOrderGiven) {
    const Scratch scratch;
    const std::string late = scratch.write(
        "late.toml", "[mod]\nid = 'late'\nrequires = ['early']\n[patch.entity.rat]\nhealth = { max = 3 }");
    scratch.write("early/mod.toml", "[mod]\nid = 'early'");
    scratch.write("early/deep/RATS.TOML", "[patch.entity.rat]\nhealth = { max = 2 }");
    scratch.write("early/rats.toml~", "not toml");
    EXPECT_EQ(health_of(load_with({late, scratch.path() + "/early"}).catalog, "rat"), 3);
    EXPECT_THAT(load_with({late}).problems.report(), HasSubstr("late.toml:1:1: error: this mod requires 'early'"));
}

TEST(Mods, CanMakeAMonsterThatSplitsWhenItDies) {
    Arena arena{"@q...",
                "[entity.twin]\nextends = 'rat'\nglyph = 'q'\nhealth = { max = 1 }\nstats = { evasion = -99 }\n"
                "[[entity.twin.on]]\nwhen = 'death'\ndo = [{ effect = 'spawn', entity = 'rat', count = 2 }]"};
    arena.play("e");
    EXPECT_EQ(arena.count("twin"), 0);
    EXPECT_EQ(arena.count("rat"), 2);
}

TEST(Mods, ReadTheSameFromWindowsAndWhenIndented) {
    const Scratch scratch;
    const content::Content content = load_with({scratch.write(
        "é b.toml", "\xEF\xBB\xBF[mod]\r\nid = 'm'\r\n[level.pit]\r\nmap = '''\r\n    #@#  \r\n\t#.#\r\n    '''")});
    EXPECT_EQ(content.problems.report(), "");
    EXPECT_EQ(content.catalog[content.catalog.all<DrawnLevel>().find("pit")].map.size(), (Cell{3, 2}));
}

TEST(Mods, ReadUtf16InEitherByteOrder) {
    for (const unsigned first_shift : {0U, 8U}) {
        std::string bytes;
        for (const char16_t unit :
             std::u16string_view{u"\uFEFF[mod]\r\nid = 'm'\r\n[patch.entity.rat]\r\nname = 'крыса 🐀'"}) {
            bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
        }
        const Scratch scratch;
        const content::Content content = load_with({scratch.write("m.toml", bytes)});
        ASSERT_EQ(content.problems.report(), "");
        EXPECT_EQ(entity(content.catalog, "rat").name, "крыса 🐀");
    }
}

TEST(Mistakes, AreAllReportedInOnePassEachAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> lines{
        {"[mod]", ""},
        {"id = 'm'", ""},
        {"[entity.a]", ""},
        {"extends = 'rta'", "there is no entity 'rta'"},
        {"helth = { max = 3 }", "unknown key 'helth'; did you mean 'health'?"},
        {"light = { radius = 99 }", "'radius' must be from 0 to 32, not 99"},
        {"color = 'green'", "'color' must be a colour"},
        {"glyph = 'ab'", "'glyph' must be one character"},
        {"attack = { damage = '2x4' }", "'damage' must be a whole number, or up to 100 dice"},
        {"timer = { turns = 1.5 }", "'turns' must be a whole number, not a fraction"},
        {"spawn = { depths = [4, 2] }", "'depths' must have its lesser number first"},
        {"on = [{ when = 'deth', do = [] }]", "'when' cannot be 'deth'; did you mean 'death'?"},
        {"[entity.b]", ""},
        {"extends = 'b'", "entity 'b' ends up extending itself"},
        {"[entity.c]", "'c' needs the key 'name'"},
        {"on = [{ when = 'use', do = [{ effect = 'status', status = 'rat', turns = 1 }] }]",
         "this must be an entity with 'status'"},
        {"mind = {}", "an entity with 'mind' also needs 'actor'"},
        {"[patch.entity.lantern]", ""},
        {"item = { stacks = true }", "a lantern cannot be one that 'stacks'"},
        {"[patch.entity.nobody]", "there is no entity 'nobody'"},
        {"[entitty.d]", "there is no kind of definition called 'entitty'; did you mean 'entity'?"},
        {"[level.ragged]", ""},
        {"map = '''", ""},
        {"#@#", ""},
        {"##", "this row has 2 characters, and the first has 3"},
        {"'''", ""},
        {"[level.strange]", ""},
        {"map = '''", ""},
        {"#@Q", "'Q' is not in the legend"},
        {"'''", ""}};
    std::string text;
    for (const auto& [line, cause] : lines) {
        text += line + "\n";
    }
    const Scratch scratch;
    const std::string report = load_with({scratch.write("m.toml", text)}).problems.report();
    std::istringstream reported{report};
    for (std::size_t n = 0; n < lines.size(); ++n) {
        if (std::string error, excerpt; !lines[n].second.empty()) {
            std::getline(std::getline(reported, error), excerpt);
            EXPECT_THAT(error, testing::AllOf(HasSubstr(fmt::format("m.toml:{}:", n + 1)),
                                              HasSubstr("error: " + lines[n].second)));
            EXPECT_THAT(excerpt, testing::EndsWith(lines[n].first));
        }
    }
    EXPECT_EQ(reported.peek(), EOF) << report;
}

TEST(Mistakes, InTheFileItselfNameTheirCause) {
    std::string dotted;
    for (int n = 0; n < 200'000; ++n) {
        dotted += "a.";
    }
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {dotted + "a = 1", "1:1: error: a line may hold at most"},
             {std::string{"[\0m\0", 4}, "UTF-16 with no byte order mark"},
             {"\nname = 'caf\xE9'", "2:12: error: this character is not UTF-8"},
             {"name = “rat”", "curly quotes"},
             {"a = 1\rb = 2", "carriage return"},
             {"a =\u00A01", "no-break"},
             {"```toml", "fence"},
             {"a = { b = 1,\n c = 2 }", "must close on the line"},
             {"[entity.a]", "there is no [mod] table"}}) {
        const Scratch scratch;
        EXPECT_THAT(load_with({scratch.write("m.toml", text)}).problems.report(), HasSubstr(cause));
    }
}

TEST(Words, TreatWhatModsWriteAsText) {
    const content::Words words{modded("[entity.sly]\nname = \"{name} %s \\u001b[2J\"")};
    EXPECT_EQ(words.the({.kind = words.catalog().all<Prototype>().find("sly")}), "the {name} %s  [2J");
}

TEST(Words, ExistForEveryRefusalStopAndMood) {
    const content::Words words{base()};
    const auto expect_all = [&](std::string_view prefix, auto all) {
        for (const std::string_view name : all) {
            EXPECT_TRUE(words.has(fmt::format("{}_{}", prefix, name)) || name == "finished" || name == "disturbed")
                << name;
        }
    };
    expect_all("refused", names(Refusal{}));
    expect_all("stop", names(assist::Reason{}));
    expect_all("mood", names(Mood{}));
}

TEST(Explanations, TakeTheirNumbersFromTheData) {
    const content::Words words{
        modded("[patch.entity.tonic]\non = [{ when = 'use', do = [{ effect = 'heal', amount = '2d4' }] }]")};
    EXPECT_EQ(content::explain(words, words.catalog().all<Prototype>().find("tonic")).lines.back().text,
              "Used: heals 2–8.");
}

} // namespace
} // namespace game::test
