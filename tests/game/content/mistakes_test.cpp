#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"
#include "game/profile/settings.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

/// A mod's text with `§` where the error is to point, and words of its cause.
struct Mistake {
    std::string text;
    std::string cause;
};

/// Each is one more definition in a mod, and no two share a name.
std::vector<Mistake> slips_of_meaning() {
    const std::string rat = "\nextends = 'rat'\n";
    const auto doing = [&](const std::string& name, const std::string& effect) {
        return "[entity." + name + "]" + rat + "on = [{ when = 'hit', do = [" + effect + "] }]";
    };
    const auto asking = [&](const std::string& name, const std::string& formula) {
        return "[entity." + name + "]" + rat + "on = [{ when = 'hit', if = " + formula + ", do = [] }]";
    };
    return {
        {"[entity.a1]" + rat + "§helth = { max = 3 }", "unknown key 'helth'; did you mean 'health'?"},
        {"[entity.a2]" + rat + "§Name = 'x'", "unknown key 'Name'; capitals matter, so write 'name'"},
        {"[entity.a3]" + rat + "health = { §hp = 3 }", "unknown key 'hp'; 'health' has max"},
        {"[entity.a4]\n§extend = 'rat'", "unknown key 'extend'; did you mean 'extends'?"},
        {"§[entity.a5]\nglyph = 'x'", "'a5' needs the key 'name'"},
        {"[§entitty.a6]", "there is no kind of definition called 'entitty'; did you mean 'entity'?"},
        {"[entity.§BigRat]", "'BigRat' cannot be a name"},
        {"[entity.b1]" + rat + "health = §9", "'health' must be a table, as in { max = … }, not a number"},
        {"[entity.b0]" + rat + "§damage = '1d6'", "it goes inside another, as in attack = { damage = … }"},
        {"§[entity.hound]\nglyph = 'x'", "to change 'base:hound', write [patch.entity.hound]"},
        {"[§monster.b00]\nname = 'x'\n[[entity.b00.on]]\nwhen = 'turn'\ndo = []", "they are entity, terrain"},
        {"[entity.b01]" + rat + "on = [{ when = 'turn', do = [{ effect = 'vanish', to = §'other' }] }]",
         "this trigger has no other"},
        {doing("b02", "{ effect = 'say', text = §'It hisses!' }"), "the name of a line, and not the line itself"},
        {"[entity.b2]" + rat + "health.max = §'9'", "'max' must be a whole number, not \"9\""},
        {"[entity.b3]" + rat + "health.max = §1.5", "'max' must be a whole number, not a fraction"},
        {"[entity.b4]" + rat + "light.lit = §'yes'", "'lit' must be true or false"},
        {"[entity.b5]" + rat + "tags = §'beast'", "'tags' must be a list"},
        {"[entity.b6]" + rat + "color = §'green'", "'color' must be a colour"},
        {"[entity.b7]" + rat + "glyph = §'ab'", "'glyph' must be one character"},
        {"[entity.b8]" + rat + "attack.damage = §'2x4'", "'damage' must be a whole number, or up to 100 dice"},
        {"[entity.b9]" + rat + "§[entity.b9.on]\nwhen = 'hit'", "its heading needs [[ ]]"},
        {"[entity.c1]" + rat + "light.radius = §99", "'radius' must be from 0 to 32, not 99"},
        {"[entity.c2]" + rat + "spawn.depths = §[4, 2]", "'depths' must have its lesser number first"},
        {"[entity.c3]" + rat + "health.max.add = §-50", "'max' must be from 1 to 99999, not -44"},
        {"[entity.c4]" + rat + "on = [{ when = §'deth', do = [] }]",
         "'when' cannot be 'deth'; did you mean 'death'?"},
        {"[entity.d1]\nextends = §'rta'", "there is no entity 'rta'; did you mean 'rat'?"},
        {"[entity.d2]\nextends = §'water'",
         "there is no entity 'water'; that is the name of [sprite.water] and [terrain.water]"},
        {"[entity.d3]\nextends = §'d3'", "entity 'd3' ends up extending itself"},
        {"[entity.d4]\nextends = 'd5'\n[entity.d5]\nextends = §'d4'", "entity 'd5' ends up extending itself"},
        {"[entity.d6]\nextends = §['rat']", "'extends' must be an id in quotes, not a list"},
        {"[patch.entity.'base:moth']\nglyph = 'a'\n[patch.entity.moth]\nglyph = §'b'",
         "this mod already patches 'moth.glyph' at"},
        {"[patch.entity.§nobody]", "there is no entity 'nobody'"},
        {"[patch.entity.smoke]\nremove = §true", "entity 'smoke' cannot be removed while"},
        {"[entity.d7]" + rat + "sprite = §'rats'", "there is no sprite 'rats'; did you mean 'rat'?"},
        {"[entity.e1]" + rat + "name.add = §1", "'add' is for a number, a span or dice, and this is a string"},
        {"[entity.e2]" + rat + "tags.append = §'x'", "'append' takes a list"},
        {"[entity.e3]" + rat + "health.max.append = §[1]", "'append' is for a list, and this is a number"},
        {"[entity.e4]" + rat + "tags = §{ apend = ['x'] }", "did you mean 'append'?"},
        {"[entity.e5]\nname = 'x'\nhealth = { max = 1 }\nglyph.scale = §2",
         "there is nothing here for 'scale' to work on"},
        {"[entity.f1]\nname = 'x'\nmind = §{}", "an entity with 'mind' also needs 'actor'"},
        {"[entity.f2]" + rat + "item = §{}", "an item cannot also be an 'actor'"},
        {"[patch.entity.lantern]\nitem.stacks = §true", "a lantern cannot be one that 'stacks'"},
        {doing("g1", "{ effect = §'damge', amount = 1 }"), "'effect' cannot be 'damge'; did you mean 'damage'?"},
        {doing("g2", "§{ effect = 'heal' }"), "'heal' needs the key 'amount'"},
        {doing("g3", "{ effect = 'status', status = §'rat', turns = 1 }"), "this must be an entity with 'status'"},
        {doing("g4", "{ effect = 'spawn', entity = §'monster' }"), "entity 'monster' is abstract"},
        {doing("g5", "§{ effect = 'spawn' }"), "'spawn' needs either 'entity' or 'table'"},
        {doing("g6", "{ effect = 'vanish', shape = §'ring' }"), "a 'shape' needs a 'radius'"},
        {doing("g7", "{ effect = 'heal', amount = §'1d4 - 9' }"), "'amount' must be from 0 to 9999, not -8"},
        {asking("h1", "'1 < §helth'"),
         "'helth' is not a counter, or anything else that a formula knows; did you mean 'health'?"},
        {asking("h2", "'health §= 3'"), "to compare, write =="},
        {asking("h3", "'lit §&& aware'"), "write 'and'"},
        {asking("h4", "'(1 + 2§'"), "a ')' is missing here"},
        {asking("h5", "'health * 1§.5'"), "a formula has only whole numbers"},
        {asking("h6", "'other.is(§beest)'"), "no entity has the tag or name 'beest'; did you mean 'beast'?"},
        {asking("h7", "'§victim.health'"), "before a dot comes one of self, other, this, player"},
        {asking("h8", "§{ chance = 5 }"), "or a formula in quotes"},
        {"[counter.§health]", "a counter cannot be called 'health'"},
        {"[level.i1]\nmap = '''\n#@#\n§##\n'''", "this row has 2 characters, and the first has 3"},
        {"[level.i2]\nmap = '''\n    #@§Q\n'''", "'Q' is not in the legend"},
        {"[level.i8]\nmap = §'''#@Q'''", "'Q' is not in the legend"},
        {"[level.i9]\nmap = §\"#@#\\n#Q#\"", "'Q' is not in the legend"},
        {"[level.i3]\nmap = §'#.#'", "this map needs one '@' for the player, and has 0"},
        {"[level.i4]\nmap = §'@" + std::string(300, '#') + "'", "a drawing is at most 256 by 256"},
        {"[vault.i5]\nmap = §\"###\\n#.#\\n###\"", "a vault needs a way in"},
        {"[table.i6]\ntables = { §i6 = 1 }", "table 'i6' ends up drawing on itself"},
        {"[terrain.i7]\nname = 'x'\nflammable = §5", "needs 'burns_to'"},
        {"[sprite.j1]\nframes = ['''\nk§?\n''']", "'?' is not in the palette"},
        {"[sprite.j2]\nframes = ['kk', §'k']", "this frame is not the size of the first"},
        {"[sprite.j3]\nfile = §'bats.png'", "the mod's folder has no file 'bats.png'; did you mean 'bat.png'?"},
        {"[sprite.j4]\nfile = §'bat.png'", "'bat.png' is not a PNG file"},
        {"[sprite.j5]\nfile = §'../bat.png'", "a mod reads nothing outside its folder"},
        {"[sprite.j9]\nfile = §'stuffed.png'", "the PNG file 'stuffed.png' is damaged"},
        {"[sprite.j10]\nfile = §'apple.png'", "the PNG file 'apple.png' is damaged"},
        {"[sprite.j6]\nfile = §'vast.png'", "an image is at most 4096 by 256 pixels, and this is 9000 by 9000"},
        {"[sound.j7]\nfile = §'bat.png'", "'bat.png' is not a WAV or Ogg Vorbis file"},
        {"[patch.text.hud_oil]\ntext = 'Oil: §{oyl}'", "'hud_oil' has no placeholder 'oyl'; did you mean 'oil'?"},
        {"[patch.text.hud_depth]\ntext = 'Depth §{depth'", "this '{' has no partner"},
        {"[patch.text.hud_more]\ntext = '§{count|a|b|c}'", "a word in English has 2 forms, and this has 3"},
        {"[patch.keys.main.keyboard]\nfight = [§'x']", "the key 'x' is given to both"},
        {"[keys.k0]\nkeyboard.fight = [§'Tabb']", "no key is called 'Tabb'; did you mean 'Tab'?"},
        {"[scenario.k1]\nmap = '@'\nsteps = [{ at = §[1], says = 'x' }]", "'at' is a cell"},
        {"[entity.k2]" + rat + "description = §'" + std::string(5000, 'a') + "'",
         "a text is at most 4000 bytes long"},
        {"[entity.k3]" + rat + "§" + std::string(300, 'k') + " = 1", "a key is at most 200 bytes long"}};
}

/// toml++ stops at each of these.
std::vector<Mistake> slips_of_syntax() {
    auto next = [n = 0](const std::string& text) mutable {
        return fmt::format("[entity.s{}]\nextends = 'rat'\n{}", ++n, text);
    };
    return {
        {next("name = §“rat”"), "curly quotes"},
        {next("health.max = 1§,5"), "a number cannot have a comma in it"},
        {next("name =§\u00A0'x'"), "no-break"},
        {next("name = §glow worm"), "text, ids, dice and formulas go in quotes"},
        {next("color = §#ff0000"), "a colour goes in quotes"},
        {next("light.lit = §True"), "true and false are written in lower case"},
        {next("name§: 'x'"), "a key is followed by =, not by a colon"},
        {next("§// a note"), "a comment starts with #"},
        {next("§```"), "Markdown's fence"},
        {next("light = { radius = 1,§\n  lit = true,\n  lures = true\n}"), "must close on the line where it opens"},
        {next("light = { radius = 1, §}"), "cannot end with a comma"},
        {next("tags = [\n  'a'\n  §'b',\n]"), "a comma or a closing bracket is missing"},
        {next("§tags = ['a',\nname = 'x'"), "a list or string that starts here is not closed"},
        {next("name = \"x§"), "a string is not closed"},
        {next("name = \"art\\§q\""), "a backslash in double quotes"},
        {next("extends = §'rat'"), "this key is already set"},
        {"[entity.twice]\nextends = 'rat'\n§[entity.twice]\nname = 'x'", "this is already defined in this file"},
        {"[level.open]\n§map = '''\n#@#\n[sprite.swallowed]\nframes = ['''\nkk\n''']",
         "a list or string that starts here is not closed"},
        {"[patch.entity.base§:rat]", "a full id goes in quotes"}};
}

/// All go in one mod, so one pass must report each, at its own line and column, and nothing else.
void expect_reported(const std::vector<Mistake>& mistakes, const TempFolder& scratch, const std::string& name) {
    const std::string mark = "§";
    std::string text = "[mod]\nid = 'm'\n";
    std::map<std::pair<int, int>, std::string> expected;
    for (const auto& [written, cause] : mistakes) {
        text += written + "\n";
        const std::size_t at = text.find(mark);
        const std::string_view before = std::string_view{text}.substr(0, at);
        expected[{std::ranges::count(before, '\n') + 1,
                  content::decode_utf8(before.substr(before.rfind('\n') + 1)).size() + 1}] = cause;
        text.erase(at, mark.size());
    }
    scratch.write(name + "/mod.toml", text);
    std::set<std::pair<int, int>> found;
    for (const content::LoadProblem& problem : load_with_mods({scratch.path() + "/" + name}).problems.list()) {
        const auto wanted = expected.find({problem.line, problem.column});
        EXPECT_THAT(problem.message, HasSubstr(wanted != expected.end() ? wanted->second : "(nothing, here)"))
            << problem.headline() << "\n"
            << problem.excerpt;
        found.insert({problem.line, problem.column});
    }
    for (const auto& [place, cause] : expected) {
        EXPECT_TRUE(found.contains(place)) << place.first << ":" << place.second << ": " << cause;
    }
}

TEST(Mistakes, OfMeaningAreAllReportedInOnePass) {
    const TempFolder scratch;
    std::string vast = read_text(source_path("tests/fixtures/two_frames.png"));
    // Its head, and then far more bytes than so few pixels need, in one block that is not compressed.
    using namespace std::string_literals;
    scratch.write("m/stuffed.png", vast.substr(0, 33) + "\0\0\x40\x07IDAT\x78\x01\x01\x00\x40\xFF\xBF"s +
                                       std::string(0x4004, '\0') + vast.substr(vast.size() - 12));
    scratch.write("m/apple.png", vast.substr(0, 33) + "\0\0\0\0CgBI\0\0\0\0"s + vast.substr(33));
    vast.replace(16, 8, std::string{"\0\0\x23\x28\0\0\x23\x28", 8});
    scratch.write("m/bat.png", "GIF89a");
    scratch.write("m/vast.png", vast);
    expect_reported(slips_of_meaning(), scratch, "m");
}

TEST(Mistakes, OfSyntaxAreAllReportedInOnePass) {
    expect_reported(slips_of_syntax(), TempFolder{}, "m");
}

TEST(Mistakes, OfSyntaxHideNoneOfMeaning) {
    expect_reported({{"[entity.a]\nname = §a\n", "go in quotes"},
                     {"[entity.b]\nextends = 'a'\n§helth = 1", "unknown key"},
                     {"[entity.c§\nname = 'c'\n[entity.d]\nextends = 'c'", "expected ']'"}},
                    TempFolder{}, "m");
}

TEST(Mistakes, AreShownWithTheirLineAndAMark) {
    const TempFolder scratch;
    const std::string file = scratch.write("m.toml", "[mod]\nid = 'm'\n[patch.entity.rat]\nglyph = 12");
    EXPECT_EQ(load_with_mods({file}).problems.format_report(),
              file + ":4:9: error: 'glyph' must be one character in quotes, "
                     "not a number\n    4 | glyph = 12\n      |         ^\n");
}

TEST(Mistakes, AcrossFilesNameBoth) {
    const TempFolder scratch;
    scratch.write("m/mod.toml", "[mod]\nid = 'm'\n[entity.a]\nextends = 'rat'");
    scratch.write("m/more.toml", "\n[entity.a]\nextends = 'rat'");
    EXPECT_THAT(load_with_mods({scratch.path() + "/m"}).problems.format_report(),
                testing::ContainsRegex("more.toml:2:9: error: entity 'a' is already defined at .*mod.toml:3"));
    const std::string one = scratch.write("one.toml", "[mod]\nid = 'one'\nrequires = ['two']");
    EXPECT_THAT(load_with_mods({one, scratch.write("two.toml", "[mod]\nid = 'two'\nrequires = ['one']")})
                    .problems.format_report(),
                HasSubstr("two.toml:3:13: error: 'two' and 'one' require each other"));
    EXPECT_THAT(
        load_with_mods({"glowworm", scratch.write("three.toml", "[mod]\nid = 'three'\n[patch.entity.glowworm]")})
            .problems.format_report(),
        HasSubstr("belongs to the mod 'glowworm': add that to 'requires'"));
}

TEST(Mistakes, DoNotIncludeAReplacementCharacter) {
    const TempFolder scratch;
    EXPECT_EQ(load_with_mods({scratch.write("m.toml", "# \uFFFD\n[mod]\nid = 'm'")}).problems.format_report(), "");
}

TEST(Mistakes, InSettingsLeaveTheDefaults) {
    const TempFolder scratch;
    scratch.write("settings.toml", "animation = 'fats'\nkeyboard.fihgt = ['x']\nkeyboard.wait = 'z'");
    content::LoadProblems problems;
    const Settings settings = load_settings(DataFolder{scratch.path()}, problems);
    EXPECT_EQ(problems.list().size(), 3U) << problems.format_report();
    EXPECT_EQ(settings.animation, Settings{}.animation);
    EXPECT_THAT(settings.keyboard, IsEmpty());
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (; times > 0; --times) {
        all += text;
    }
    return all;
}

TEST(Mistakes, InTheFileItselfNameTheirCause) {
    const std::string mod = "[mod]\nid = 'm'\n";
    std::string heirs = mod + "[entity.e0]\nextends = 'rat'\n";
    for (int n = 1; n < 70; ++n) {
        heirs += fmt::format("[entity.e{}]\nextends = 'e{}'\n", n, n - 1);
    }
    for (const auto& [text, cause] : std::vector<Mistake>{
             {repeated("a.", 200'000) + "a = 1", "1:1: error: a line may hold at most"},
             {mod + "[entity.a]\ntags = " + repeated("[", 40) + repeated("]", 40),
              "error: this is nested too deeply"},
             {mod + "[entity.a]\ntags = " + repeated("[", 100'000), "error: this is nested too deeply"},
             {mod + "[patch.entity.rat]\ntags = [" + repeated("'a', ", 1001) + "]",
              "4:8: error: a list holds at most 1000"},
             {heirs, "error: a line of 'extends' is at most 64 long"},
             {std::string(content::limits::file_bytes + 1, '#'), "error: the file is larger than 16 MiB"},
             {std::string{"[\0m\0", 4}, "UTF-16 with no byte order mark"},
             {"\nname = 'caf\xE9'", "2:12: error: this character is not UTF-8, and may be Latin-1"},
             {"a = 1\rb = 2", "carriage return"},
             {"[Mod]\nid = 'm'", "1:2: error: capitals matter, so write [mod]"},
             {"[mod]\nid = 'My Mod'", "2:6: error: an id is made of lower-case letters"},
             {"[entity.a]", "there is no [mod] table"}}) {
        const TempFolder scratch;
        EXPECT_THAT(load_with_mods({scratch.write("m.toml", text)}).problems.format_report(), HasSubstr(cause));
    }
}

} // namespace
} // namespace game::test
